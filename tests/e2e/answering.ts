import { learnerSeed } from '../../src/lib/classroom/model.ts';
import { catalogue } from '../../src/lib/exercise/catalogue.ts';
import { workedAnswer } from '../../src/lib/exercise/replay.ts';
import { ROUNDS_A_SERIES, seedOfRound } from '../../src/lib/progress/record.ts';
import { button, expect } from './support.ts';

export const CODE = 'cutting-write-sweep';
/** A prediction that is answered with the frame's own buttons. */
export const PREDICT = 'cutting-what-melts';

/** Answers every question, missing the first once if asked to. Returns the score that earns. */
export async function answerPrediction(root, { learnerSeed = 0, round = 0, slip = false } = {}) {
  const exercise = catalogue.get(PREDICT);
  const instance = exercise.generate(seedOfRound(learnerSeed, PREDICT, round));
  const choose = (done, move) =>
    button(
      root.getByRole('group', { name: 'Answers' }),
      exercise.describe(instance, done, move),
    ).click();
  if (slip)
    await choose(
      [],
      exercise.choices(instance, []).find((move) => !exercise.judge(instance, [], move).right),
    );
  const worked = workedAnswer(exercise, instance);
  for (const { done, move } of worked) await choose(done, move);
  await expect(root).toHaveAttribute('data-finished');
  return (worked.length - Number(slip)) / worked.length;
}

/** Whose questions the student who is working on this page gets, for `answerPrediction`. */
export async function questionsOn(page) {
  const {
    assignment,
    seedName,
    series = 0,
  } = await page.evaluate(() => {
    const id = sessionStorage.getItem('solvable:active-learner');
    const key = Object.keys(localStorage).find(
      (each) => /:learner/.test(each) && each.endsWith(`:${id}`),
    );
    return JSON.parse(localStorage.getItem(key)).value;
  });
  return { learnerSeed: learnerSeed(assignment.id, seedName), round: series * ROUNDS_A_SERIES };
}

export async function typeProgram(root, source) {
  if (await button(root, 'Edit the code').count()) await button(root, 'Edit the code').click();
  await root.getByRole('textbox', { name: 'Your code' }).fill(source);
}

export async function runProgram(root, source = catalogue.get(CODE).languages.javascript.solution) {
  await typeProgram(root, source);
  await button(root, 'Run the tests').click();
  await expect(verdict(root)).toBeVisible({ timeout: 40_000 });
  await expect(button(root, 'Run the tests')).toBeEnabled({ timeout: 40_000 });
}

export const verdict = (root) => root.locator('[role=status][data-tone]').first();
