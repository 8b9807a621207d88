import { readFileSync } from 'node:fs';
import { fewestCuts } from '../../src/lib/index.ts';
import {
  cutByKeyboard,
  cutByMouse,
  levelIn,
  placeOf,
  sentenceOf,
  useLevel,
  wireOf,
} from './cutting-support.ts';
import { button, copiedLink, expect, open, pressByKeyboard, test, wake } from './support.ts';

const openGame = (page) => open(page, 'cutting/', 'cutting-game');

test('the game is won by keyboard alone, and the next lesson carries the level on', async ({
  page,
}) => {
  const game = await openGame(page);
  for (const at of [5, 11, 16]) await cutByKeyboard(page, game, at);
  await expect(game).toContainText('Every segment melted');
  await pressByKeyboard(page, button(game, 'Next level'));
  await expect(game).toContainText('7 segments to melt');
  const level = await levelIn(game);

  const sweep = await open(page, 'cutting/sort-then-sweep/', 'cutting-sweep');
  await expect.poll(() => levelIn(sweep)).toEqual(level);
  await sweep.getByRole('slider', { name: 'Step' }).press('End');
  const { cuts } = fewestCuts(level);
  await expect(sentenceOf(sweep)).toContainText(`at ${cuts[0]}, ${cuts[1]} and ${cuts[2]}`);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test('the game is won by touch alone, with a preview before each cut', async ({ page }) => {
    const game = await openGame(page);
    for (const [at, hit] of [
      [6, '1–8, 3–6 and 5–10'],
      [13, '9–15 and 11–13'],
      [18, '16–20'],
    ]) {
      await game.locator('.stage > svg').tap({ position: await placeOf(game, at - 1) });
      await button(game, 'Aim right').tap();
      await expect(wireOf(game)).toHaveAttribute('aria-valuetext', `${at}, hits ${hit}`);
      await button(game, `Cut at ${at}`).tap();
    }
    await expect(game).toContainText('Every segment melted');
  });

  test('segments are changed without dragging', async ({ page }) => {
    const figure = await open(page, 'cutting/sort-then-sweep/', 'cutting-drag');
    await figure.locator('[data-draggable]').nth(3).tap();
    await button(figure, 'Move end left').tap();
    await expect(figure).toContainText('3 cuts: at 5, 13 and 20.');
    await button(figure, 'Move end left').tap();
    await expect(figure).toContainText('4 cuts: at 4, 10, 13 and 20.');
  });
});

test('a lost game marks the fatal cut, survives a reload and can be undone', async ({ page }) => {
  const game = await openGame(page);
  await cutByMouse(game, 6, 10, 12);
  await expect(game).toContainText('Cut 2, at 10, lost the level');
  await expect(game.locator('.cut.fatal')).toHaveText('×10');
  await page.reload();
  await wake(page, 'cutting-game');
  await button(game, 'Undo').click();
  await button(game, 'Undo').click();
  await cutByMouse(game, 12, 20);
  await expect(game).toContainText('Every segment melted');
});

test('a game saved by version 1 gives the exchange argument the reader’s own cuts', async ({
  page,
}) => {
  const saved = readFileSync('tests/samples/cutting/game-v1.json', 'utf8');
  await page.addInitScript(
    (text) => localStorage.setItem('solvable:game:cutting-game', text),
    saved,
  );
  const figure = await open(page, 'cutting/why-nobody-does-better/', 'cutting-slide');
  await expect(figure.locator('.variables')).toContainText('5 and 12');
  await button(figure, 'Place your own cuts').click();
  for (const at of [2, 4, 11]) await cutByKeyboard(page, figure, at);
  await page.keyboard.press('End');
  await expect(sentenceOf(figure)).toContainText('We began with 3, added none, and have 2');
});

test('one cut fewer always leaves a star', async ({ page }) => {
  const figure = await open(page, 'cutting/why-nobody-does-better/', 'cutting-one-fewer');
  await cutByMouse(figure, 6, 13);
  await expect(figure).toContainText('the starred 16–20 survived');
  await button(figure, 'Try again').click();
  await expect(figure.locator('[data-mark=star]')).toHaveCount(3);
});

test('the cuts follow a drag, and a link restores the edited level', async ({ page }) => {
  const figure = await open(page, 'cutting/sort-then-sweep/', 'cutting-drag');
  const ribbon = figure.locator('[data-draggable]').nth(2);
  await ribbon.hover();
  const { x, y, width, height } = await ribbon.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 900, y + height / 2, { steps: 3 });
  await expect(figure).toContainText('3 cuts: at 6, 13 and 28.');
  await page.mouse.up();
  const link = await copiedLink(figure);
  await page.goto('cutting/');
  await page.goto(link);
  await expect(figure).toContainText('3 cuts: at 6, 13 and 28.');
});

test('a figure explains bad input, and names its limit', async ({ page }) => {
  const figure = await open(page, 'cutting/sort-then-sweep/', 'cutting-sweep');
  await useLevel(figure, '1 5\n8 3');
  await expect(figure).toContainText('Line 2: The end, 3, comes before the start, 8.');
  for (const [lines, outcome] of [
    [201, 'at most 200 segments'],
    [200, '/403'],
  ]) {
    await figure.getByRole('textbox', { name: 'Segments' }).fill('1 5\n'.repeat(lines));
    await button(figure, 'Use this').click();
    await expect(figure).toContainText(outcome);
  }
});

test('the race gives the lesson’s figures, and a bar opens its smallest loss', async ({ page }) => {
  const figure = await open(page, 'cutting/greedy-rules-that-lose/', 'cutting-race');
  await button(figure, 'Race 10,000 levels').click();
  await expect(figure).toContainText('out of 10,000');
  const bar = figure.getByRole('button', { name: /^Earliest start/ });
  const [share] = /\d+%/.exec(await bar.textContent());
  await expect(page.locator('main')).toContainText(`loses ${share} of the levels`);
  await bar.click();
  await expect(figure).toContainText('“Earliest start” lost has 2 segments');
  await expect(sentenceOf(figure)).toContainText('used 2 cuts, but 1 would do');
});
