import { afterAll, expect, test } from 'vitest';
import { endNodeInterpreter, runInNode } from '../../../src/interpreter/in-node.ts';
import { gradeProgram, shrinkFailure } from '../../../src/lib/exercise/grade-program.ts';
import { withProgram } from '../../../src/lib/exercise/program-tries.ts';
import { replayBuilds, replaySteps, withTry } from '../../../src/lib/exercise/replay.ts';
import { right, wrong } from '../../../src/lib/exercise/types.ts';
import { counting, findEven, summing } from '../../support/toy-exercises.ts';

afterAll(endNodeInterpreter);
const tries = (...moves) => moves.map((move) => ({ move }));
const revealed = (...moves) => moves.map((move) => ({ move, afterReveal: true }));

test.each([
  ['all right', tries(1, 2, 3, 4), 1, true],
  ['one step missed twice', tries(1, 7, 8, 2, 3, 4), 0.75, true],
  ['half done', tries(1, 2), 0.5, false],
  ['after the worked answer', revealed(1, 2, 3, 4), 0, true],
  ['the worked answer seen part of the way', [...tries(1), ...revealed(2, 3, 4)], 0.25, true],
  ['moves past the end', tries(1, 2, 3, 4, 5, 6), 1, true],
  ['something that is no move', tries('x', 1, 2, 3, 4), 0.75, true],
])('steps: %s', (_, given, score, finished) => {
  expect(replaySteps(counting, null, given)).toMatchObject({ score, finished });
});

test('a counterexample scores when it passes, unless the answer was seen first', () => {
  expect(replayBuilds(findEven, null, tries(1, 3)).score).toBe(0);
  expect(replayBuilds(findEven, null, tries(1, 'x', 4, 5)).score).toBe(1);
  expect(replayBuilds(findEven, null, [...tries(1), ...revealed(4)])).toMatchObject({
    score: 0,
    finished: true,
  });
});

test('a long run of wrong tries stays short, and still costs its step', () => {
  let attempt = { tries: tries(1) };
  for (let miss = 0; miss < 500; miss++)
    attempt = { tries: withTry(attempt, 9, wrong('skipped', '')) };
  expect(attempt.tries).toHaveLength(11);
  expect(replaySteps(counting, null, withTry(attempt, 2, right(''))).score).toBe(0.25);
});

test('a failing program after a pass keeps the pass, and each mistake’s kind', () => {
  let attempt = { tries: [] };
  for (const [source, verdict] of [
    ['a', wrong('syntax', '')],
    ['b', right('')],
    ['c', wrong('total', '')],
    ['d', wrong('steps', '')],
  ]) {
    attempt = withProgram(attempt, source, verdict);
  }
  expect(attempt.score).toBe(1);
  expect(attempt.tries).toEqual([
    { move: null, mistake: 'syntax' },
    { move: 'b' },
    { move: null, mistake: 'total' },
    { move: 'd', mistake: 'steps' },
  ]);
});

test('a failure is shrunk, and shows the logs of the small input alone', async () => {
  const source =
    'function sum(items) { console.log(items); return items.reduce((a, b) => a + Math.abs(b), 0); }';
  const grade = await gradeProgram(summing, 0, source, runInNode);
  const { failure, logs } = await shrinkFailure(summing, source, grade, runInNode);
  expect([failure, logs]).toEqual([{ input: [-8], answer: 8 }, ['[-8]']]);
});
