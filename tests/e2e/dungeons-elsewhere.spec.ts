import { JUG_MOVES } from '../../src/lib/dungeons/elsewhere/jugs.ts';
import { doubtTheNo } from '../../src/lib/dungeons/exercises/doubt-the-no.ts';
import { hasRoom, listTheStates } from '../../src/lib/dungeons/exercises/list-the-states.ts';
import { measureTheWater } from '../../src/lib/dungeons/exercises/measure-the-water.ts';
import { mowTheMaze } from '../../src/lib/dungeons/exercises/mow-the-maze.ts';
import { searchTheStates } from '../../src/lib/dungeons/exercises/search-the-states.ts';
import { describeState } from '../../src/lib/dungeons/exercises/shared/copies.ts';
import { trustTheSample } from '../../src/lib/dungeons/exercises/trust-the-sample.ts';
import { workedAnswer } from '../../src/lib/exercise/replay.ts';
import { seedOfRound } from '../../src/lib/progress/record.ts';
import { button, expect, open, test, wake } from './support.ts';

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

const press = (root, name) => button(root, name).press('Enter');

async function answer(root, exercise, give) {
  const instance = exercise.generate(seedOfRound(0, exercise.id, 0));
  for (const { done, move } of workedAnswer(exercise, instance)) await give(move, instance, done);
  await expect(root).toHaveAttribute('data-finished');
  await expect(root).toContainText('Best 100%');
}

test('states, samples, the proof and the problems elsewhere are answered on their boards', async ({
  page,
}) => {
  const maze = await open(page, 'dungeons/elsewhere/', mowTheMaze.id);
  await answer(maze, mowTheMaze, async (route) => {
    for (const move of route) {
      await expect(button(maze, 'This is my answer')).toBeDisabled();
      await button(maze, move === 'S' ? 'The square ahead' : 'The square on the right').tap();
    }
    // Asking for a hint must not wipe a route that has not been given yet.
    await press(maze, 'Hint');
    await press(maze, 'This is my answer');
  });

  const jugs = await wake(page, measureTheWater.id);
  await press(jugs, 'Fill big');
  await press(jugs, 'Undo');
  await answer(jugs, measureTheWater, async (route) => {
    for (const move of route) await press(jugs, JUG_MOVES[move]);
    await press(jugs, 'This is my answer');
  });
  await press(jugs, 'Another one');
  await expect(jugs).toContainText('0 moves.');

  const frog = await wake(page, 'dungeons-frog');
  for (const stone of [3, 6, 10]) await press(frog, `Jump to ${stone}`);
  await expect(frog).toContainText('no stone is there');
  await expect(button(frog, 'Undo')).toBeFocused();

  const list = await open(page, 'dungeons/one-way-doors/', listTheStates.id);
  await answer(list, listTheStates, async (rooms, plan, done) => {
    for (const room of [...plan.rooms.keys()].filter((each) => hasRoom(rooms, each)))
      await press(list, `Mark ${describeState(plan, done.length * 6 + room)}`);
    await press(list, rooms === 0 ? 'In no room' : 'In these rooms');
  });
  const search = await wake(page, searchTheStates.id);
  await answer(search, searchTheStates, (state, { plan }) =>
    press(search, `Mark ${describeState(plan, state)}`),
  );

  const sample = await open(page, `embed/${trustTheSample.id}/`, trustTheSample.id);
  await answer(sample, trustTheSample, (move, instance, done) =>
    press(sample, trustTheSample.describe(instance, done, move)),
  );
  await expect(sample.locator('.truth')).toHaveCount(3);

  const proof = await open(page, `embed/${doubtTheNo.id}/`, doubtTheNo.id);
  await answer(proof, doubtTheNo, (line) =>
    proof
      .locator('.proof button')
      .nth(line - 1)
      .tap(),
  );
});
