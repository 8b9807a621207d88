import * as fc from 'fast-check';
import * as v from 'valibot';
import { afterAll, describe, expect, test } from 'vitest';
import { endNodeInterpreter, runInNode } from '../../../src/interpreter/in-node.ts';
import { everyRevision } from '../../../src/lib/exercise/every-revision.ts';
import { gradeProgram, shrinkFailure } from '../../../src/lib/exercise/grade-program.ts';
import { replaySteps, workedAnswer } from '../../../src/lib/exercise/replay.ts';
import { seedOfRound } from '../../../src/lib/progress/record.ts';
import { sample } from '../../support/sample.ts';

afterAll(endNodeInterpreter);
const nameOf = ({ id, revision }) => (revision > 1 ? `${id}@${revision}` : id);
const ofKind = (...kinds) =>
  [...everyRevision.values()]
    .flat()
    .filter(({ kind }) => kinds.includes(kind))
    .map((exercise) => [nameOf(exercise), exercise]);
const seedsOf = (id, length = 50) =>
  Array.from({ length }, (_, round) => seedOfRound(0, id, round));
const made = new Map();
/** Made once, since some generators search for their instances. */
function fiftyOf(id, exercise) {
  if (!made.has(id))
    made.set(
      id,
      seedsOf(id).map((seed) => exercise.generate(seed)),
    );
  return made.get(id);
}
const asStored = (value) => JSON.parse(JSON.stringify(value));

describe.each(ofKind('predict', 'perform', 'break'))('%s', (id, exercise) => {
  test('fifty presses of "Another one" give different instances, and a seed always the same', () => {
    const generate = (seed) => JSON.stringify(exercise.generate(seed));
    const instances = fiftyOf(id, exercise).map((instance) => JSON.stringify(instance));
    expect(new Set(instances).size).toBeGreaterThanOrEqual(exercise.kind === 'break' ? 10 : 40);
    expect(seedsOf(id, 3).map(generate)).toEqual(instances.slice(0, 3));
  });
});

describe.each(ofKind('predict', 'perform'))('%s', (id, exercise) => {
  test('the model answer scores in full, and each step has a hint and a wrong choice', () => {
    for (const instance of sample(fiftyOf(id, exercise), 2)) {
      const worked = workedAnswer(exercise, instance);
      const tries = asStored(worked.map(({ move }) => ({ move })));
      expect(replaySteps(exercise, instance, [])).toMatchObject({ finished: false, score: 0 });
      expect(replaySteps(exercise, instance, tries)).toMatchObject({ finished: true, score: 1 });
      for (const { done } of worked) {
        expect(exercise.hints(instance, done).length).toBeGreaterThan(0);
        const verdicts = exercise
          .choices?.(instance, done)
          .map((move) => exercise.judge(instance, done, move));
        if (!verdicts) continue;
        expect(verdicts.some((verdict) => verdict.right)).toBe(true);
        for (const { mistake } of verdicts.filter((verdict) => !verdict.right)) {
          expect(Object.keys(exercise.mistakes)).toContain(mistake);
        }
      }
    }
  });

  test('a neighbour’s moves are judged without a crash, and seldom score in full', () => {
    const instances = sample(fiftyOf(id, exercise), 2, 1);
    const scores = instances.slice(1).map((instance, neighbour) => {
      const { judged, score } = replaySteps(
        exercise,
        instance,
        workedAnswer(exercise, instances[neighbour]),
      );
      for (const { done, move } of judged)
        expect(exercise.describe(instance, done, move)).not.toBe('');
      return score;
    });
    expect(scores.filter((score) => score === 1).length).toBeLessThan(scores.length * 0.6);
  });
});

describe.each(ofKind('break'))('%s', (id, exercise) => {
  test('the model passes and the starting build does not', () => {
    for (const instance of fiftyOf(id, exercise).slice(0, 25)) {
      const judge = (build) => exercise.judge(instance, v.parse(exercise.build, asStored(build)));
      expect(judge(exercise.modelBuild(instance)).right).toBe(true);
      expect(Object.keys(exercise.mistakes)).toContain(judge(exercise.start(instance)).mistake);
    }
  });
});

describe.each(ofKind('code'))('%s', (id, exercise) => {
  test('the solution passes in the interpreter and the starter does not', async () => {
    for (const seed of sample(seedsOf(id, 4), 2)) {
      const solved = await gradeProgram(
        exercise,
        seed,
        exercise.languages.javascript.solution,
        runInNode,
      );
      expect(solved.verdict).toMatchObject({ right: true });
      const started = await gradeProgram(
        exercise,
        seed,
        exercise.languages.javascript.starter,
        runInNode,
      );
      expect(started.verdict.right).toBe(false);
    }
  });

  test('the starter’s failure shrinks to a valid input that still fails', async () => {
    const grade = await gradeProgram(exercise, 1, exercise.languages.javascript.starter, runInNode);
    const { verdict, failure } = await shrinkFailure(
      exercise,
      exercise.languages.javascript.starter,
      grade,
      runInNode,
    );
    expect(verdict.right).toBe(false);
    expect(exercise.judge(failure.input, exercise.modelAnswer(failure.input)).right).toBe(true);
  });

  test('an answer of any shape gets a verdict', async () => {
    const [input] = exercise.cases(1).slice(-1);
    await fc.assert(
      fc.property(fc.option(fc.jsonValue(), { nil: undefined }), (answer) => {
        expect(exercise.judge(input, answer).message).not.toBe('');
      }),
    );
  });
});
