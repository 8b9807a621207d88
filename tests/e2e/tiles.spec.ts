import { cyclesOf, inOrder } from '../../src/lib/tiles/algorithms/cycles.ts';
import { cyclesPuzzle, firstPuzzle } from '../../src/lib/tiles/examples/puzzles.ts';
import { findLookAlikes } from '../../src/lib/tiles/algorithms/look-alikes.ts';
import { PICTURE_NAMES } from '../../src/lib/tiles/examples/pictures.ts';
import { makePuzzle } from '../../src/lib/tiles/puzzle.ts';
import { splitPicture } from '../../src/lib/tiles/algorithms/split.ts';
import { button, copiedLink, expect, open, pressByKeyboard, test, wake } from './support.ts';
import { makeSwaps, pixelsOf, shownPieces, solve, tile } from './tiles-support.ts';

test('the game is won by keyboard alone, on the puzzle that Node deals', async ({ page }) => {
  const game = await open(page, 'tiles/', 'tiles-game');
  expect(await shownPieces(game)).toEqual(firstPuzzle().shows);
  await pressByKeyboard(page, tile(game, 0), 'ArrowRight');
  await expect(tile(game, 1)).toBeFocused();
  await solve(game, (control) => pressByKeyboard(page, control));
  await expect(game).toContainText('Nobody can do it in fewer');
  await pressByKeyboard(page, button(game, 'Next level'));
  expect(await shownPieces(game)).toHaveLength(9);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test('the game is won by touch alone, after a peek, a hint and an undo', async ({ page }) => {
    const game = await open(page, 'tiles/', 'tiles-game');
    await button(game, 'Peek').tap();
    await expect(game.locator('[data-peek]')).toHaveCSS('opacity', '1');
    await button(game, 'Peek').tap();
    await button(game, 'Hint').tap();
    await expect(game).toContainText('the piece in tile A belongs in');
    await makeSwaps(game, [[0, 1]], (control) => control.tap());
    await button(game, 'Undo').tap();
    await solve(game, (control) => control.tap());
    await expect(game).toContainText('Nobody can do it in fewer');
  });

  test('a touch beside a node of the tree picks it, and a crowded tree says what to do', async ({
    page,
  }) => {
    const figure = await open(page, 'tiles/split-and-split-again/', 'tiles-split');
    await figure.getByRole('slider', { name: 'Tiles' }).fill('60');
    await expect(figure).toContainText('set fewer Tiles');
    await figure.getByRole('slider', { name: 'Tiles' }).fill('20');
    for (const name of [/^Node 1,/, /^Node 2,/]) {
      const node = figure.getByRole('button', { name });
      await node.evaluate((element) => element.scrollIntoView({ block: 'center' }));
      const { x, y, height } = await node.boundingBox();
      await page.touchscreen.tap(x - 18, y + height / 2 - 4);
      await expect(figure.locator('rect.lit')).toHaveAccessibleName(name);
    }
  });
});

test('"Show me" in the first lesson gives nothing away about cycles', async ({ page }) => {
  const game = await open(page, 'tiles/', 'tiles-game');
  await button(game, 'Show me').click();
  const slider = game.getByRole('slider', { name: 'Step' });
  const last = Number(await slider.getAttribute('max'));
  for (const step of inOrder(last + 1)) {
    await slider.fill(String(step));
    expect(await game.ariaSnapshot()).not.toMatch(/cycle/i);
    expect(await game.locator('[data-mark=rings]').count()).toBe(0);
  }
  await expect(game).toContainText('Every piece is home after 4 swaps.');
});

test('a phrase shows what it says, whatever the reader has set', async ({ page }) => {
  const follow = (name) => page.getByRole('link', { name }).click();
  const split = await open(page, 'tiles/split-and-split-again/', 'tiles-split');
  await split.getByRole('radio', { name: 'Newest' }).check();
  await follow('Take the largest');
  await expect(split).toContainText('Take the largest tile that can be split');
  await split.getByLabel('Band').fill('0');
  await follow('stay in the middle 60%');
  await expect(split).toContainText('The middle 60% runs from');

  const tooSmall = await wake(page, 'tiles-too-small');
  for (const [phrase, sentence] of [
    ['is never split again', 'It will not be split again'],
    ['there is nothing left to split', 'Every tile is now under'],
  ]) {
    await tooSmall.getByRole('slider', { name: 'Border' }).fill('1');
    await follow(phrase);
    await expect(tooSmall).toContainText(sentence);
  }

  const magnifier = await wake(page, 'tiles-one-pixel');
  await magnifier.getByRole('radio', { name: 'cut', exact: true }).check();
  await follow('a column is lost');
  await expect(magnifier.locator('[data-mark=fault][data-lit]')).toHaveCount(2);
});

test('the board just played is solved by "Show me", then cut up in the next lesson', async ({
  page,
}) => {
  const game = await open(page, 'tiles/', 'tiles-game');
  await game.getByLabel('Level').selectOption({ label: '7. Confetti (60 tiles)' });
  await button(game, 'Show me').click();
  await game.getByRole('slider', { name: 'Step' }).press('End');
  await expect(game).toContainText('Every piece is home');

  const figure = await open(page, 'tiles/split-and-split-again/', 'tiles-split');
  await expect(figure).toContainText('59 of 60');
});

test('a tile and its node light up together, and a link keeps the settings', async ({ page }) => {
  const figure = await open(page, 'tiles/split-and-split-again/', 'tiles-split');
  await figure.getByRole('radio', { name: 'Newest' }).check();
  await figure.getByLabel('Band').fill('0');
  await figure.getByRole('button', { name: /^Tile, node 2,/ }).click();
  await expect(figure.locator('rect.lit')).toHaveAccessibleName(/^Node 2, 300.×.600/);
  const link = await copiedLink(figure);
  await page.goto('about:blank');
  await page.goto(link);
  await expect(await wake(page, 'tiles-split')).toContainText('A band of 0% leaves no choice');

  const magnifier = await wake(page, 'tiles-one-pixel');
  await expect(magnifier.locator('[data-mark=fault]')).toHaveCount(2);
  await magnifier.getByRole('radio', { name: 'cut', exact: true }).check();
  await expect(magnifier.locator('[data-mark=fault]')).toHaveCount(0);
});

test('the survey runs in a worker, and its result stays until the input changes', async ({
  page,
}) => {
  const figure = await open(page, 'tiles/how-distorted/', 'tiles-many-boards');
  await figure.getByRole('slider', { name: 'Tiles' }).fill('4');
  await button(figure, 'Cut 10,000 boards').click();
  await expect(figure).toContainText('10,000 boards for each rule');
  for (const [phrase, title] of [
    ['the smallest tile', 'Smallest tile, against an equal share'],
    ['the top one stops', 'Worst aspect ratio on the board'],
  ]) {
    await page.getByRole('link', { name: phrase }).click();
    await expect(figure).toContainText(title);
    await expect(figure).toContainText('10,000 boards for each rule');
  }
  await figure.getByRole('slider', { name: 'Tiles' }).fill('5');
  await expect(figure).toContainText('30 boards for each rule');
});

test('a swap splits a cycle or joins two, on a typed shuffle too', async ({ page }) => {
  const figure = await open(page, 'tiles/fewest-swaps/', 'tiles-cycles');
  const [first, second] = cyclesOf(cyclesPuzzle().shows);
  await makeSwaps(figure, [[first[0], second[0]]]);
  await expect(figure).toContainText('9 tiles − 2 cycles = 7 swaps');
  await button(figure, 'Your own input').click();
  await figure.getByRole('textbox').fill('b b a');
  await button(figure, 'Use this').click();
  await expect(figure).toContainText('Piece B is there twice');
  await figure.getByRole('textbox').fill('b c d a');
  await button(figure, 'Use this').click();
  await expect.poll(() => shownPieces(figure)).toEqual([1, 2, 3, 0]);
  await makeSwaps(figure, [[0, 2]]);
  await expect(figure).toContainText('split into cycles of 2 and 2');
});

test('the built-in pictures have no look-alikes, even on the hardest level', async ({ page }) => {
  await page.goto('tiles/');
  for (const name of PICTURE_NAMES) {
    const pixels = await pixelsOf(page, `../pictures/${name}.svg`);
    for (const seed of inOrder(25)) {
      const { settings } = makePuzzle(name, 60, seed);
      expect(findLookAlikes(pixels, splitPicture(settings), settings.border)).toEqual(inOrder(60));
    }
  }
});
