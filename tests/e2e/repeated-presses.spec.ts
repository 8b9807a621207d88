import { catalogue } from '../../src/lib/exercise/catalogue.ts';
import { seedOfRound } from '../../src/lib/progress/record.ts';
import { sample } from '../support/sample.ts';
import { button, expect, open, test } from './support.ts';

const openAlone = (page, id) => open(page, `embed/${id}/`, id);
const attemptIn = (page, id) =>
  page.evaluate(
    (key) => JSON.parse(localStorage.getItem(key))?.record.attempts.at(-1) ?? { tries: [] },
    `solvable:progress:practice:${id}`,
  );

/** The middle of each control on the board, or each point along a wire. */
const placesIn = (root) =>
  root.evaluate((exercise) =>
    [...exercise.querySelectorAll('button, [role=button], [role=slider]')]
      .filter((control) => !control.closest('.panel-head, .settings'))
      .flatMap((control) => {
        const isWire = control.role === 'slider';
        const length = isWire ? control.ariaValueMax - control.ariaValueMin + 1 : 1;
        const { x, y, width, height } = (
          isWire ? control.closest('svg') : control
        ).getBoundingClientRect();
        return Array.from({ length }, (_, at) => [
          x + (width * (at + 0.5)) / length,
          y + height / 2,
        ]);
      }),
  );

test.use({ viewport: { width: 900, height: 1400 } });

/** On these boards an answer is built up or typed, and then handed in with an ordinary button. */
const BUILT_UP = [
  'cutting-be-the-search',
  'dungeons-list-the-states',
  'dungeons-mow-the-maze',
  'dungeons-measure-the-water',
  'tiles-share-the-chocolate',
];
const pressed = [...catalogue.values()].filter(
  (each) => 'modelMove' in each && !BUILT_UP.includes(each.id),
);

for (const { id } of sample(pressed, 8)) {
  test(`${id}: a double click gives one answer`, async ({ page }) => {
    const root = await openAlone(page, id);
    const { length } = await placesIn(root);
    const place = async (at) => (await placesIn(root))[at % length];
    let tries = [];
    // Every control in turn, and then every pair, for a board whose move takes two picks.
    for (let turn = 0; tries.every(({ mistake }) => mistake); turn++) {
      expect(turn).toBeLessThan(length * length);
      if (turn >= length)
        await page.mouse.click(...(await place(turn + Math.floor(turn / length))));
      const before = (await attemptIn(page, id)).tries.length;
      await page.mouse.dblclick(...(await place(turn)));
      ({ tries } = await attemptIn(page, id));
      expect(tries.length).toBeLessThanOrEqual(before + 1);
    }
    expect(tries.at(-1).mistake).toBeUndefined();
  });
}

const SWAP = catalogue.get('layering-spot-the-swap');
const instance = SWAP.generate(seedOfRound(0, SWAP.id, 0));
const rightChoice = (root) =>
  button(root, SWAP.describe(instance, [], SWAP.modelMove(instance, [])));

test('a held Enter key answers once, and a fresh press answers at once', async ({ page }) => {
  await rightChoice(await openAlone(page, SWAP.id)).focus();
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  expect((await attemptIn(page, SWAP.id)).tries).toHaveLength(1);
  await page.keyboard.press('Enter');
  expect((await attemptIn(page, SWAP.id)).tries).toHaveLength(2);
});

test('a double tap answers once', async ({ page, context }) => {
  const { x, y } = await rightChoice(await openAlone(page, SWAP.id)).boundingBox();
  const input = await context.newCDPSession(page);
  await input.send('Emulation.setTouchEmulationEnabled', { enabled: true });
  await page.evaluate(() =>
    addEventListener('pointerup', () => (window.taps = (window.taps ?? 0) + 1)),
  );
  const start = Date.now() / 1000;
  for (const [step, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
    const touchPoints = type === 'touchStart' ? [{ x: x + 20, y: y + 20 }] : [];
    await input.send('Input.dispatchTouchEvent', {
      type,
      touchPoints,
      timestamp: start + step * 0.06,
    });
  }
  await page.waitForFunction(() => window.taps === 2);
  await page.waitForTimeout(400);
  expect((await attemptIn(page, SWAP.id)).tries).toHaveLength(1);
});

test('holding or doubling Hint never shows the answer, and “Another one” deals once', async ({
  page,
}) => {
  const root = await openAlone(page, SWAP.id);
  await button(root, 'Hint').focus();
  for (let repeat = 0; repeat < 9; repeat++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  expect((await attemptIn(page, SWAP.id)).hints).toEqual([1]);
  while (await button(root, 'Hint').count()) await button(root, 'Hint').dblclick();
  expect((await attemptIn(page, SWAP.id)).revealed).toBeUndefined();
  await button(root, 'Another one').dblclick();
  await button(root, 'Another one').dblclick();
  expect((await attemptIn(page, SWAP.id)).round).toBe(2);
});
