import { readFileSync } from 'node:fs';
import { button, copiedLink, expect, open, pressByKeyboard, test, wake } from './support.ts';

const openGame = (page) => open(page, 'layering/', 'layering-game');
const status = (game) => game.locator('.game-status');
const sentence = (figure) => figure.locator('.narration p').first();

async function pick(root, ...names) {
  for (const name of names) await button(root, name).click();
}

async function type(figure, text) {
  if ((await figure.getByRole('textbox').count()) === 0)
    await button(figure, 'Your own input').click();
  await figure.getByRole('textbox').fill(text);
  await button(figure, 'Use this').click();
}

test('the game is won by keyboard alone', async ({ page }) => {
  const game = await openGame(page);
  for (const name of ['Frame 2', 'Star 1', 'Tulips 6'])
    await pressByKeyboard(page, button(game, name));
  await expect(status(game)).toContainText('A match, with the same sequence');
  await pressByKeyboard(page, button(game, 'Next level'));
  await expect(status(game)).toContainText('a stack of 4 patterns');
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test('the game is won by touch alone, with another sequence', async ({ page }) => {
    const game = await openGame(page);
    for (const name of ['Star 1', 'Frame 2', 'Tulips 6', 'Pull apart'])
      await button(game, name).tap();
    await expect(status(game)).toContainText('with another sequence');
    await expect(game).toContainText('Yours, side view');
  });

  test('"Show me" holds its height while it loads', async ({ page }) => {
    const game = await openGame(page);
    const { promise: arrival, resolve: arrive } = Promise.withResolvers();
    await page.route('**/*.js', (route) => arrival.then(() => route.continue()));
    await button(game, 'Show me').tap();
    await expect(button(game, 'Back to the game')).toBeVisible();
    const waiting = await game.boundingBox();
    arrive();
    await expect(game.getByRole('slider', { name: 'Step' })).toBeVisible();
    expect(Math.abs((await game.boundingBox()).height - waiting.height)).toBeLessThan(30);
  });

  test('small controls are tall enough for a finger', async ({ page }) => {
    for (const [path, id, role, name] of [
      ['', 'game', 'button', 'Pull apart'],
      ['when-the-rule-says-no/', 'sameness', 'radio', 'B'],
      ['how-many-ways/', 'orders', 'button', 'Go to 7 1 3 2 8'],
    ]) {
      const figure = await open(page, `layering/${path}`, `layering-${id}`);
      const { height } = await figure.getByRole(role, { name, exact: true }).boundingBox();
      expect(height, name).toBeGreaterThanOrEqual(36);
    }
  });

  test('a square of the sandbox is painted and rubbed out by touch', async ({ page }) => {
    const sandbox = await open(page, 'layering/sandbox/', 'layering-sandbox');
    await button(sandbox, 'Row 1, column 1: empty').tap();
    await button(sandbox, 'Row 12, column 12: full').tap();
    await expect(button(sandbox, 'Row 1, column 1: empty')).toBeVisible();
  });
});

test('undo checks for a win, and the verdict follows the stack', async ({ page }) => {
  const game = await openGame(page);
  await pick(game, 'Tulips 6', 'Frame 2', 'Star 1');
  await expect(status(game)).toContainText('Not the same yet');
  await pick(game, 'Tulips 6');
  await expect(status(game)).toContainText('covered up');
  await pick(game, 'Restart');
  await expect(status(game)).not.toContainText('A match');
  await pick(game, 'Undo');
  await expect(status(game)).toContainText('A match');
});

test('a hint names the mistake, and "Show me" peels this very puzzle', async ({ page }) => {
  const game = await openGame(page);
  await pick(game, 'Diamond 3', 'Hint');
  await expect(status(game)).toContainText('Diamond 3 is not in the target');
  await pick(game, 'Show me');
  await game.getByRole('slider', { name: 'Step' }).press('End');
  await expect(sentence(game)).toContainText('Pick 2, 1, 6 to win');
});

test('the next lesson carries on with the puzzle just played', async ({ page }) => {
  await pick(await openGame(page), 'Star 1', 'Frame 2', 'Lattice 0');
  const judge = await open(page, 'layering/from-sequence-to-layers/', 'layering-judge');
  await judge.getByRole('slider', { name: 'Step' }).press('End');
  await expect(sentence(judge)).toContainText('the target has 6 and yours has 0');
});

test('a game with no picks is not called yours, and a cue finds its step', async ({ page }) => {
  const game = await openGame(page);
  await game.getByRole('combobox', { name: 'Level' }).selectOption('2. Over and under');
  await pick(game, 'Lattice 0', 'Undo');
  const judge = await open(page, 'layering/from-sequence-to-layers/', 'layering-judge');
  await expect(button(judge, 'Your last game')).toHaveAttribute('aria-pressed', 'true');
  await expect(judge).toContainText('Other');
  await expect(judge).not.toContainText('Yours');
  await type(judge, '0 3\n3 0');
  await expect(sentence(judge)).toContainText('0, 3');
  await page.getByRole('link', { name: 'joins the top layer' }).click();
  await expect(sentence(judge)).toContainText('so it joins layer');
});

test('a mistake in a typed pair is explained, and a link restores the input and step', async ({
  page,
}) => {
  const judge = await open(page, 'layering/from-sequence-to-layers/', 'layering-judge');
  await type(judge, '1 1 2\n1 2 14');
  await expect(judge).toContainText('Line 2: There is no pattern “14”');
  await type(judge, 'bbc\n1,2,1');
  await judge.getByRole('slider', { name: 'Step' }).press('End');
  const link = await copiedLink(judge);
  await page.goto('layering/');
  await page.goto(link);
  await expect(sentence(judge)).toContainText('And yet the pictures match');
});

test('the table answers to the mouse and to the arrow keys', async ({ page }) => {
  const table = await open(page, 'layering/from-sequence-to-layers/', 'layering-table');
  await button(table, 'Arrows 5 and Tulips 6: clear').hover();
  await expect(table).toContainText('table[5] is [6]');
  await pressByKeyboard(page, button(table, 'Arrows 5 and Tulips 6: clear'), 'ArrowUp');
  await expect(table).toContainText('Windmill 4 and Tulips 6 overlap');
});

test('the chart counts further on request, and starts afresh for other patterns', async ({
  page,
}) => {
  const chart = await open(page, 'layering/when-the-rule-says-no/', 'layering-errors');
  await expect(chart).toContainText('736 pairs that make the same stack. The rule rejects 236');
  await pick(chart, 'Count the longer ones');
  await expect(chart.getByRole('img')).toHaveAccessibleName(/37% at length 5/);
  await type(chart, '0 3 4');
  await expect(chart).toContainText('the rule cannot go wrong');
});

test('a harmless swap shakes layer-on-top but not falling', async ({ page }) => {
  const proof = await open(page, 'layering/when-the-rule-says-no/', 'layering-proof');
  await pick(proof, 'Swap 1 and 7', 'Swap 3 and 7');
  await expect(proof).toContainText('Layer-on-top says no. Falling says yes.');
});

test('the map of orders can be walked, and gives way to a count', async ({ page }) => {
  const orders = await open(page, 'layering/how-many-ways/', 'layering-orders');
  await pick(orders, 'Swap 3 and 7', 'Go to 7 1 3 2 8');
  await expect(orders).toContainText('visited 3 of the 11 sequences');
  await type(orders, '7 7 7 7 1 1 1 1');
  await expect(orders).toContainText('This stack has 70 sequences');
});

test.describe('the sandbox', () => {
  const openSandbox = (page) => open(page, 'layering/sandbox/', 'layering-sandbox');
  const picker = (sandbox) => sandbox.getByRole('group', { name: 'Patterns', exact: true });

  async function typeStacks(sandbox, text) {
    await pick(sandbox, 'Type the sequences');
    await sandbox.getByRole('textbox', { name: 'Two sequences' }).fill(text);
    await pick(sandbox, 'Use this');
  }

  test('derives the table from a drawing made by keyboard, and keeps it', async ({ page }) => {
    const sandbox = await openSandbox(page);
    await expect(sandbox).toContainText('these stacks are the same');
    await pressByKeyboard(page, button(sandbox, 'Row 1, column 1: empty'), 'ArrowDown');
    await page.keyboard.press('Space');
    await expect(sandbox).toContainText('Pattern 1 and Frame 2 overlap');
    await expect(sandbox).toContainText('these stacks are different');
    await page.reload();
    await wake(page, 'layering-sandbox');
    await expect(sandbox).toContainText('Pattern 1 and Frame 2 overlap');
  });

  test('undoes a dragged stroke in one step', async ({ page }) => {
    const sandbox = await openSandbox(page);
    await button(sandbox, 'Row 1, column 1: empty').dragTo(
      button(sandbox, 'Row 1, column 2: empty'),
    );
    await expect(button(sandbox, 'Row 1, column 2: full')).toBeVisible();
    await pick(sandbox, 'Undo');
    await expect(button(sandbox, 'Row 1, column 1: empty')).toBeVisible();
  });

  test('shares a drawn puzzle that can be won', async ({ page }) => {
    const sandbox = await openSandbox(page);
    await pick(
      sandbox,
      'Start from nothing',
      'Row 2, column 3: empty',
      'New pattern',
      'Row 6, column 6: empty',
    );
    await pick(picker(sandbox), 'Pattern 0', 'Pattern 0', 'Pattern 1');
    await pick(sandbox, 'Share A as a puzzle');
    await sandbox.getByRole('link', { name: 'Play it yourself' }).click();
    const game = await wake(page, 'layering-game');
    await pick(game, 'Pattern 1', 'Pattern 0');
    await expect(status(game)).toContainText('The target was 0, 1.');
  });

  test('counts orders that it cannot draw, and names its limit', async ({ page }) => {
    const sandbox = await openSandbox(page);
    await pick(sandbox, 'Start from nothing', ...Array(11).fill('New pattern'));
    await expect(button(sandbox, 'New pattern')).toBeDisabled();
    await typeStacks(sandbox, 'abcdefghijkl\na');
    await expect(sandbox).toContainText('479,001,600 sequences');
    await pick(sandbox, 'Type the sequences');
    await typeStacks(sandbox, 'abcdefghijkl abcdefghijkl\na');
    await expect(sandbox).toContainText('the limit of 20,000');
  });

  test('opens saved work, and runs its cells on it', async ({ page }) => {
    const saved = readFileSync('tests/samples/layering/sandbox-1.json', 'utf8');
    await page.addInitScript(
      (text) => localStorage.setItem('solvable:layering-sandbox', text),
      saved,
    );
    const sandbox = await openSandbox(page);
    await expect(sandbox).toContainText('and yet layer-on-top says no');
    const cell = page.locator('#cell-answer');
    await pick(cell, 'Run');
    await expect(cell.getByRole('img', { name: /layers \[0,\s2\] \[1\]/ })).toBeVisible();
  });

  test('says so when its link was cut short', async ({ page }) => {
    const link = await copiedLink(await openSandbox(page));
    await page.goto('layering/');
    await page.goto(link.slice(0, -9));
    await expect(await wake(page, 'layering-sandbox')).toContainText('cut short');
  });
});
