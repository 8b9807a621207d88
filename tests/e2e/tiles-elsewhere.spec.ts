import { workedAnswer } from '../../src/lib/exercise/replay.ts';
import { seedOfRound } from '../../src/lib/progress/record.ts';
import { checkTheProof } from '../../src/lib/tiles/exercises/check-the-proof.ts';
import { passTheGifts } from '../../src/lib/tiles/exercises/pass-the-gifts.ts';
import { predictDrift } from '../../src/lib/tiles/exercises/predict-drift.ts';
import { readTheTree } from '../../src/lib/tiles/exercises/read-the-tree.ts';
import { shareTheChocolate } from '../../src/lib/tiles/exercises/share-the-chocolate.ts';
import { sortTheShelf } from '../../src/lib/tiles/exercises/sort-the-shelf.ts';
import { runProgram, verdict } from './answering.ts';
import { button, expect, open, test, wake } from './support.ts';

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

/** Gives the model’s answers. It uses keys, since a quick second tap on one spot is ignored. */
async function answer(root, exercise, give = (_move, name) => button(root, name).press('Enter')) {
  const instance = exercise.generate(seedOfRound(0, exercise.id, 0));
  for (const { done, move } of workedAnswer(exercise, instance)) {
    await give(move, exercise.describe(instance, done, move));
  }
  await expect(root).toHaveAttribute('data-finished');
}

test('the new settings, the tree, drift and the proof are answered on a phone', async ({
  page,
}) => {
  await answer(await open(page, 'tiles/elsewhere/', sortTheShelf.id), sortTheShelf);

  const chocolate = await wake(page, shareTheChocolate.id);
  const type = async (number) => {
    await chocolate.getByRole('spinbutton').fill(String(number));
    await page.keyboard.press('Enter');
  };
  await type(2);
  await expect(verdict(chocolate)).toContainText('It cannot be done in 2.');
  await answer(chocolate, shareTheChocolate, type);

  const gifts = await wake(page, passTheGifts.id);
  await runProgram(gifts, passTheGifts.languages.javascript.solution);
  await expect(gifts).toHaveAttribute('data-finished');

  const tree = await open(page, 'tiles/split-and-split-again/', readTheTree.id);
  await expect(tree.locator('svg text', { hasText: '★' })).toHaveCount(1);
  await answer(tree, readTheTree);
  await answer(await open(page, 'tiles/how-distorted/', predictDrift.id), predictDrift);

  const proof = await open(page, 'tiles/fewest-swaps/', checkTheProof.id);
  const lines = proof.getByRole('list', { name: 'The proof' }).getByRole('button');
  await answer(proof, checkTheProof, (line) => lines.nth(line - 1).tap());
});
