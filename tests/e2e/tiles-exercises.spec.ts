import { seedOfRound } from '../../src/lib/progress/record.ts';
import { beTheSplitter } from '../../src/lib/tiles/exercises/be-the-splitter.ts';
import { mendTheCut } from '../../src/lib/tiles/exercises/mend-the-cut.ts';
import { predictStretch } from '../../src/lib/tiles/exercises/predict-stretch.ts';
import { wasteASwap } from '../../src/lib/tiles/exercises/waste-a-swap.ts';
import { fewestSwaps } from '../../src/lib/tiles/algorithms/fewest-swaps.ts';
import { button, expect, open, pressByKeyboard, test } from './support.ts';
import { makeSwaps, tile } from './tiles-support.ts';

const firstInstance = (exercise) => exercise.generate(seedOfRound(0, exercise.id, 0));
const expectFinished = (root) => expect(root).toHaveAttribute('data-finished');

function modelMoves(exercise) {
  const [instance, done] = [firstInstance(exercise), []];
  for (let move; (move = exercise.modelMove(instance, done)) !== undefined;) done.push(move);
  return done;
}

test('predict, by keyboard', async ({ page }) => {
  const root = await open(page, 'tiles/', predictStretch.id);
  for (const move of modelMoves(predictStretch)) {
    await pressByKeyboard(page, button(root, predictStretch.describe(undefined, [], move)));
  }
  await expectFinished(root);
});

test('perform, by keyboard, with a wrong line explained', async ({ page }) => {
  const root = await open(page, 'tiles/split-and-split-again/', beTheSplitter.id);
  const moves = modelMoves(beTheSplitter);
  while (moves.length > 0) {
    const [place, side, at] = moves.splice(0, 3);
    await pressByKeyboard(page, tile(root, place));
    await pressByKeyboard(page, root.getByRole('button', { name: `The ${side}` }));
    await pressByKeyboard(page, button(root, 'Cut here'));
    await expect(root).toContainText('The line belongs at');
    for (let line = 1; line < at; line++)
      await pressByKeyboard(page, root.getByRole('slider'), 'ArrowRight');
    await pressByKeyboard(page, button(root, 'Cut here'));
  }
  await expectFinished(root);
});

test('break it, by keyboard, and the verdict goes when the board changes', async ({ page }) => {
  const root = await open(page, 'tiles/fewest-swaps/', wasteASwap.id);
  const press = (control) => pressByKeyboard(page, control);
  await makeSwaps(
    root,
    fewestSwaps(wasteASwap.modelBuild(firstInstance(wasteASwap))).reverse(),
    press,
  );
  await press(button(root, 'Check'));
  await expect(root).toContainText('Trapped.');
  await expectFinished(root);
  await makeSwaps(root, [[0, 1]], press);
  await expect(root).not.toContainText('Trapped.');
});

test('code it, by keyboard, with the bug drawn first', async ({ page }) => {
  const root = await open(page, 'tiles/split-and-split-again/', mendTheCut.id);
  await pressByKeyboard(page, button(root, 'Run the tests'));
  await pressByKeyboard(page, root.getByText('Draw both answers side by side'));
  await expect(
    root.locator('.both-answers').getByRole('img', { name: /tile in parts of/ }),
  ).toHaveCount(2);
  await pressByKeyboard(page, button(root, 'Edit the code'));
  await pressByKeyboard(page, root.getByRole('textbox', { name: 'Your code' }), 'ControlOrMeta+a');
  await page.keyboard.insertText(mendTheCut.languages.javascript.solution);
  await page.keyboard.press('Escape');
  await pressByKeyboard(page, button(root, 'Run the tests'));
  await expectFinished(root);
});
