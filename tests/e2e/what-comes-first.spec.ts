import { workedAnswer } from '../../src/lib/exercise/replay.ts';
import { FIRST_STACK } from '../../src/lib/layering/examples/arrow-graphs.ts';
import { obeyTheArrows } from '../../src/lib/layering/exercises/obey-the-arrows.ts';
import { oneMoreArrow } from '../../src/lib/layering/exercises/one-more-arrow.ts';
import { named } from '../../src/lib/layering/narrate/arrows.ts';
import { seedOfRound } from '../../src/lib/progress/record.ts';
import { button, expect, open, test, wake } from './support.ts';

const firstInstance = (exercise) => exercise.generate(seedOfRound(0, exercise.id, 0));

async function pick(root, patterns) {
  for (const pattern of patterns) await button(root, named(pattern)).press('Enter');
}

test('the quilt is rebuilt from its arrows, and a walk backwards finds a cycle', async ({
  page,
}) => {
  const game = await open(page, 'layering/what-comes-first/', 'layering-arrow-game');
  await button(game, named(2)).dblclick();
  await expect(game).toContainText('Too soon: Corners 7 must come before Frame 2.');
  await button(game, 'Undo').click();
  await pick(game, FIRST_STACK);
  await expect(game).toContainText('the quilt is whole again');

  const obey = await wake(page, obeyTheArrows.id);
  const moves = workedAnswer(obeyTheArrows, firstInstance(obeyTheArrows)).map(({ move }) => move);
  await pick(obey, moves);
  await expect(obey).toContainText('Best 100%');

  const walk = await wake(page, 'layering-walk-back');
  await pick(walk, [6, 2, 7, 6]);
  await expect(walk).toContainText('the cycle 6 → 7 → 2 → 6');

  const layers = await wake(page, 'layering-all-at-once');
  await pick(layers, [1, 7]);
  await expect(layers).toContainText('6 layers.');

  const stretch = await wake(page, oneMoreArrow.id);
  await pick(stretch, firstInstance(oneMoreArrow).answer);
  await button(stretch, 'Check').click();
  await expect(stretch).toHaveAttribute('data-finished');
});
