import { button, expect, open, test } from './support.ts';
import { middleOf, swipe } from './touch.ts';

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

const BOOKINGS = '# Hall\nBooking #\tName\tStart\tEnd\n1\tJo\t9:00\t11:00\n2\tAl\t13:00\t16:00';
const scrolled = (page) => page.evaluate(() => scrollY);

async function expectScroll(page, mark) {
  const from = await middleOf(mark);
  const before = await scrolled(page);
  await swipe(page, from, [-40, -150]);
  await expect.poll(() => scrolled(page)).toBeGreaterThan(before + 60);
}

test('a swipe over a booking scrolls, and a drag changes only its times', async ({ page }) => {
  const sandbox = await open(page, 'cutting/sandbox/', 'cutting-sandbox');
  const text = sandbox.getByRole('textbox', { name: 'Segments' });
  await text.fill(BOOKINGS);
  await text.blur();
  const [ribbon, , emptyRow] = await sandbox.locator('[data-draggable]').all();
  await expectScroll(page, ribbon);
  await expectScroll(page, emptyRow);
  await expect(text).toHaveValue(BOOKINGS);

  // The ruler runs from 8:00 to 17:00.
  const hour = (await emptyRow.boundingBox()).width / 9.25;
  const from = await middleOf(ribbon);
  const before = await scrolled(page);
  await swipe(page, from, [hour * 1.5, -20]);
  const moved = BOOKINGS.replace('9:00\t11:00', '10:30\t12:30');
  await expect(text).toHaveValue(moved);
  await expect(sandbox).toContainText('2 cuts: at 12:30 and 16:00.');
  expect(await scrolled(page)).toBe(before);

  // Now it runs from 9:00, so its middle is 13:00.
  await swipe(page, await middleOf(emptyRow), [hour, 0]);
  await expect(text).toHaveValue(`${moved}\n\t\t13:00\t14:15`);
});

test('a swipe over the hot wire scrolls', async ({ page }) => {
  const game = await open(page, 'cutting/', 'cutting-game');
  await expectScroll(page, game.locator('[data-draggable]'));
  await expect(button(game, 'Cut at 1')).toBeVisible();
});

test('a swipe over a room scrolls, and after a rest it drags', async ({ page }) => {
  const editor = await open(page, 'dungeons/sandbox/', 'dungeons-editor');
  const room = editor.locator('[data-draggable]');
  await expectScroll(page, room);
  await expect(button(editor, 'Undo')).toBeDisabled();
  await swipe(page, await middleOf(room), [0, -(await room.boundingBox()).height - 16], {
    rest: 400,
  });
  await expect(button(editor, 'Undo')).toBeEnabled();
});

test('after your last cut, the proof is in sight', async ({ page }) => {
  const figure = await open(page, 'cutting/why-nobody-does-better/', 'cutting-slide');
  await button(figure, 'Place your own cuts').tap();
  for (const at of [6, 13, 20]) {
    const cut = button(figure, `Cut at ${at}`);
    while (!(await cut.isVisible())) await button(figure, 'Aim right').tap();
    await cut.tap();
  }
  await expect(figure.locator('.stage')).toBeInViewport({ ratio: 1 });
  await expect(button(figure, 'Step forward')).toBeInViewport();
});
