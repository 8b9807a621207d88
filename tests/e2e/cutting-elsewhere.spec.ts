import { checkProof } from '../../src/lib/cutting/exercises/check-proof.ts';
import { countSteps } from '../../src/lib/cutting/exercises/count-steps.ts';
import { frogJumps } from '../../src/lib/cutting/exercises/frog-jumps.ts';
import { mostTalks } from '../../src/lib/cutting/exercises/most-talks.ts';
import { placeSensors } from '../../src/lib/cutting/exercises/place-sensors.ts';
import { workedAnswer } from '../../src/lib/exercise/replay.ts';
import { seedOfRound } from '../../src/lib/progress/record.ts';
import { runProgram, verdict } from './answering.ts';
import { button, expect, open, test, wake } from './support.ts';

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

/** One wrong tap, then the right answers by keyboard. */
async function answer(root, exercise, controlFor) {
  const instance = exercise.generate(seedOfRound(0, exercise.id, 0));
  const slip = (exercise.choices ?? exercise.candidates)(instance, []).findLast(
    (move) => !exercise.judge(instance, [], move).right,
  );
  await controlFor(root, exercise.describe(instance, [], slip), slip).tap();
  await expect(verdict(root)).toContainText(exercise.judge(instance, [], slip).message);
  for (const { done, move } of workedAnswer(exercise, instance)) {
    await controlFor(root, exercise.describe(instance, done, move), move).press('Enter');
  }
  await expect(root).toHaveAttribute('data-finished');
}

test('the new settings, the proof and the costs are answered on their boards', async ({ page }) => {
  await answer(await open(page, 'cutting/elsewhere/', mostTalks.id), mostTalks, button);
  await answer(await wake(page, frogJumps.id), frogJumps, (root, name) =>
    root.getByRole('button', { name: `${name},` }),
  );

  const sensors = await wake(page, placeSensors.id);
  await button(sensors, 'Run the tests').click();
  await expect(sensors.locator('[data-mark=missed]')).toBeVisible();
  await runProgram(sensors, placeSensors.languages.javascript.solution);
  await expect(sensors).toHaveAttribute('data-finished');

  const proof = await open(page, 'cutting/why-nobody-does-better/', checkProof.id);
  await answer(proof, checkProof, (root, _, line) =>
    root
      .getByRole('list', { name: 'The proof' })
      .getByRole('button')
      .nth(line - 1),
  );

  await page.goto(`cutting/sort-then-sweep/#${countSteps.id}`);
  await expect(page.locator(`#${countSteps.id}`)).toBeInViewport();
  await answer(await wake(page, countSteps.id), countSteps, button);

  const costs = await wake(page, 'cutting-comparisons');
  await costs.getByText('Draw how the counts grow').click();
  await expect(costs.getByRole('img', { name: /from 0 to 100 segments/ })).toBeVisible();
});
