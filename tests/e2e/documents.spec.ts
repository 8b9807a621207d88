import { packToken } from '../../src/lib/token.ts';
import { sample } from '../support/sample.ts';
import { button, copiedLink, expect, open, test, wake } from './support.ts';

const list = (figure) => figure.getByRole('combobox', { name: 'Saved work' }).first();
const names = (figure) => list(figure).locator('option').allTextContents();
const segments = (figure) => figure.getByRole('textbox', { name: 'Segments' });
const manage = async (figure, action) => {
  await button(figure, 'Name, copy or delete').first().click();
  await button(figure, action).click();
};
const goTo = (figure, room) => figure.getByRole('button', { name: `Go to ${room}` }).click();

/** For each: a change that can be made twice, and something on show that tells the states apart. */
const KEEPERS = [
  {
    id: 'cutting-sandbox',
    path: 'cutting/sandbox/',
    change: (figure) => button(figure, 'New example').click(),
    shown: (figure) => segments(figure).inputValue(),
  },
  {
    id: 'layering-sandbox',
    path: 'layering/sandbox/',
    change: (figure) => button(figure, 'New pattern').click(),
    shown: (figure) => figure.getByText(/of at most \d+ patterns/).textContent(),
  },
  {
    id: 'dungeons-editor',
    path: 'dungeons/sandbox/',
    async change(figure) {
      const name = figure.getByRole('group', { name: 'The selected room' }).getByLabel('Name');
      await name.fill(`${await name.inputValue()}s`);
      await name.press('Enter');
    },
    shown: (figure) =>
      figure.getByRole('group', { name: 'The selected room' }).getByLabel('Name').inputValue(),
  },
  {
    id: 'tiles-sandbox',
    path: 'tiles/sandbox/',
    async change(figure) {
      const seed = figure.getByLabel('Seed');
      const next = String(Number(await seed.inputValue()) + 1);
      await seed.fill(next);
      await seed.press('Enter');
      await expect(button(figure, 'Undo')).toBeEnabled();
    },
    shown: (figure) => figure.getByLabel('Seed').inputValue(),
  },
  {
    id: 'cutting-game',
    path: 'embed/cutting-game/',
    change: (figure) => button(figure, 'New puzzle').click(),
    shown: (figure) => figure.locator('.game-board').textContent(),
  },
];

for (const { id, path, change, shown } of sample(KEEPERS, 2)) {
  test(`${id}: a friend's link and a reload leave my work whole`, async ({ page, browser }) => {
    const friend = await browser.newPage();
    const theirs = await open(friend, new URL(path, test.info().project.use.baseURL).href, id);
    await change(theirs);
    await change(theirs);
    const [link, theirWork] = [await copiedLink(theirs), await shown(theirs)];
    await friend.close();

    const figure = await open(page, path, id);
    await change(figure);
    const mine = await shown(figure);
    await page.goto(link);
    await expect.poll(() => shown(figure)).toBe(theirWork);
    await expect(figure).toContainText('Your own work is kept.');
    await page.reload();
    await wake(page, id);
    await expect.poll(() => shown(figure)).toBe(theirWork);
    expect(await names(figure)).toHaveLength(2);

    // A new visit is mine again. A change to the link's document outlasts a reload.
    await open(page, path, id);
    await expect.poll(() => shown(figure)).toBe(mine);
    await page.goto(link);
    await expect.poll(() => shown(figure)).toBe(theirWork);
    await change(figure);
    await expect.poll(() => page.url()).not.toContain('=');
    const changed = await shown(figure);
    await page.reload();
    await wake(page, id);
    await expect.poll(() => shown(figure)).toBe(changed);
    await button(figure, 'Undo').click();
    await expect.poll(() => shown(figure)).toBe(theirWork);
    await list(figure).selectOption({ index: 1 });
    await expect.poll(() => shown(figure)).toBe(mine);
  });

  test(`${id}: two tabs stay in step`, async ({ page, context }) => {
    const first = await open(page, path, id);
    const second = await open(await context.newPage(), path, id);
    const example = await shown(first);
    await change(first);
    await expect.poll(() => shown(second)).toBe(await shown(first));
    await change(second);
    await expect.poll(() => shown(first)).toBe(await shown(second));
    await button(first, 'Undo').click();
    await button(first, 'Undo').click();
    await expect.poll(() => shown(second)).toBe(example);
  });
}

test('a tab that missed a change keeps both versions, in a sandbox and in its code cell', async ({
  page,
  context,
}) => {
  const asleep = await context.newPage();
  await asleep.addInitScript(() => {
    for (const type of ['storage', 'focus'])
      addEventListener(type, (event) => event.stopImmediatePropagation());
  });
  const codeOf = (figure) => figure.page().locator('#cell-mine');
  const old = await open(asleep, 'cutting/sandbox/', 'cutting-sandbox');
  const fresh = await open(page, 'cutting/sandbox/', 'cutting-sandbox');
  for (const [figure, text] of [
    [fresh, '1 2'],
    [old, '8 9'],
  ]) {
    await button(codeOf(figure), 'Edit: Your rule').click();
    await codeOf(figure).getByRole('textbox').fill(`// ${text}`);
    await segments(figure).fill(text);
  }
  await expect(asleep.getByText('was changed in another tab too')).toHaveCount(2);
  await expect(segments(fresh)).toHaveValue('1 2');
  await expect(segments(old)).toHaveValue('8 9');
  await button(codeOf(old), 'Open the other').click();
  await expect(codeOf(old).getByRole('textbox')).toHaveText('// 1 2');
  await list(fresh).selectOption('My segments 2');
  await expect(segments(fresh)).toHaveValue('8 9');
});

test('documents can be named, copied, deleted and brought back', async ({ page }) => {
  const figure = await open(page, 'cutting/sandbox/', 'cutting-sandbox');
  await segments(figure).fill('1 2');
  await button(figure, 'Name, copy or delete').click();
  await figure.getByLabel('Name', { exact: true }).fill('<b>図書館</b>');
  await button(figure, 'Make a copy').dblclick();
  await expect.poll(() => names(figure)).toEqual(['<b>図書館</b>', '<b>図書館</b> 2']);
  await segments(figure).fill('5 6');
  await manage(figure, 'Delete');
  await expect(segments(figure)).toHaveValue('1 2');
  await button(figure, 'Bring it back').click();
  await expect(segments(figure)).toHaveValue('5 6');
  await manage(figure, 'New');
  await page.reload();
  await wake(page, 'cutting-sandbox');
  await expect(list(figure).locator(':checked')).toHaveText('My segments');
  expect(await names(figure)).toHaveLength(3);
});

test('a link opens with storage blocked, and after a reload', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', { get: () => JSON.parse('blocked') });
  });
  const workings = { text: '2 9', ends: 'inclusive', rule: 'shortest' };
  const token = packToken({ workings, showsStars: false, isStepping: false, step: 0 });
  const figure = await open(page, `cutting/sandbox/#cutting-sandbox=${token}`, 'cutting-sandbox');
  await expect(segments(figure)).toHaveValue('2 9');
  await page.reload();
  await expect(segments(await wake(page, 'cutting-sandbox'))).toHaveValue('2 9');
});

test('a nudge of a tile setting can be undone, even after a reload', async ({ page }) => {
  const figure = await open(page, 'tiles/sandbox/', 'tiles-sandbox');
  const tiles = figure.locator('.game-board [role=button]');
  for (const at of [0, 1]) await tiles.nth(at).press('Enter');
  const status = await figure.locator('.game-status').textContent();
  for (const count of [17, 18]) {
    await figure.getByRole('slider', { name: 'Tiles' }).press('ArrowRight');
    await expect(tiles).toHaveCount(count);
  }
  await page.reload();
  await wake(page, 'tiles-sandbox');
  await expect(tiles).toHaveCount(18);
  await button(figure, 'Undo').click();
  await expect(tiles).toHaveCount(16);
  await expect(figure.locator('.game-status')).toHaveText(status);
  await expect(button(figure, 'Restart')).toBeEnabled();
});

test('typed text outlasts a form button, and closing its box', async ({ page }) => {
  const figure = await open(page, 'dungeons/sandbox/', 'dungeons-editor');
  const text = figure.getByRole('textbox', { name: 'Your dungeon' });
  await button(figure, 'Edit as text').click();
  await text.fill('{ half: ');
  await KEEPERS[2].change(figure);
  await button(figure, 'Edit as text').dblclick();
  await expect(text).toHaveValue('{ half: ');
  await button(figure, 'Replace my text with the figure’s').click();
  await expect(text).toHaveValue(/"porchs"/);
});

test('in the editor’s Play mode, Undo takes back a move and not an edit', async ({ page }) => {
  const figure = await open(page, 'dungeons/sandbox/', 'dungeons-editor');
  await KEEPERS[2].change(figure);
  await figure.getByRole('radio', { name: 'Play' }).check();
  const status = figure.locator('.game-status');
  await expect(status).toContainText('porchs');
  for (const undo of [
    () => button(figure, 'Undo').click(),
    () => page.keyboard.press('Control+z'),
  ]) {
    await goTo(figure, 'nave');
    await expect(status).toContainText('nave');
    await undo();
    await expect(status).toContainText('You are in the porchs');
  }
});

test('the lesson’s house comes back after a new level and a reload', async ({ page }) => {
  const figure = await open(page, 'dungeons/', 'dungeons-game');
  const board = figure.locator('.game-board');
  const house = await board.textContent();
  await figure.getByRole('combobox', { name: 'Level' }).selectOption({ index: 1 });
  const mine = await board.textContent();
  await page.reload();
  await wake(page, 'dungeons-game');
  await button(figure, 'Back to the lesson’s example').click();
  await expect(board).toHaveText(house);
  await expect(button(figure, 'Back to mine')).toBeFocused();
  await button(figure, 'Back to mine').click();
  await expect(board).toHaveText(mine);
});

test('a cue that resets a figure can be undone', async ({ page }) => {
  const figure = await open(page, 'dungeons/search-instead/', 'dungeons-flood-fill');
  const cue = page.locator('[data-cue=dungeons-flood-fill][data-reset]').first();
  await button(figure, 'Step forward').click();
  await cue.click();
  await expect(button(figure, 'Back to mine')).toHaveCount(0);
  await button(figure, 'New example').click();
  await button(figure, 'Step forward').click();
  const mine = await figure.locator('.player-drawing').textContent();
  await cue.click();
  await button(figure, 'Back to mine').click();
  await expect(figure.locator('.player-drawing')).toHaveText(mine);
});

test('the share box follows the figure, and says “Copied.” only of what was copied', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const figure = await open(page, 'embed/cutting-sweep/', 'cutting-sweep');
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  const first = await copiedLink(figure);
  await expect(figure.getByText('Copied.')).toBeVisible();
  await button(figure, 'Step forward').click();
  await expect(figure.getByRole('textbox', { name: 'Link' })).not.toHaveValue(first);
  await expect(figure.getByText('Copied.')).toHaveCount(0);
  await expect(button(figure, 'Step forward')).toBeFocused();
  expect(await clipboard()).toBe(first);
  const second = await copiedLink(figure);
  await expect.poll(clipboard).toBe(second);
});

test('“Next level” hands the keyboard to the new board', async ({ page }) => {
  const token = packToken({ level: 0, puzzle: [{ start: 1, end: 4 }], moves: [2] });
  const figure = await open(page, `embed/cutting-game/#cutting-game=${token}`, 'cutting-game');
  await button(figure, 'Next level').press('Enter');
  await expect(figure.locator('.game-board :focus')).toHaveCount(1);
});
