import { beforeEach, describe, expect, test } from 'vitest';
import { catalogue } from '../../../src/lib/exercise/catalogue.ts';
import { replaySteps } from '../../../src/lib/exercise/replay.ts';
import { right, wrong } from '../../../src/lib/exercise/types.ts';
import { createRandom } from '../../../src/lib/random.ts';
import { wholeNumber } from '../../../src/lib/schema.ts';
import { describeRow, isOverLimit, playBlind, tableOf } from '../../support/blind-play.ts';
import { isDraft } from '../../support/exercises-of.ts';
import { findEven, summing } from '../../support/toy-exercises.ts';

const chapters = Object.values(import.meta.glob('../*/blind-strategies.ts', { eager: true }));
const plans = Object.assign({}, ...chapters.map((chapter) => chapter.plans));
const stillWeak = chapters.flatMap((chapter) => chapter.stillWeak ?? []);

describe('no blind strategy beats chance by much', () => {
  let wasPicked;
  beforeEach(({ task }) => {
    wasPicked ??= task.suite.tasks.some(({ mode }) => mode === 'skip');
  });

  test.for([...catalogue.keys()])('%s', (id, { skip }) => {
    skip(!wasPicked && isDraft(id), 'A draft is played only when -t picks it.');
    const rows = playBlind(catalogue.get(id), plans[id]);
    if (wasPicked) process.stdout.write(`\n${id}\n${tableOf(rows)}\n`);

    const excused = Object.keys(plans[id]?.excused ?? {}).map((number) => `question ${number}`);
    const over = rows.filter(isOverLimit);
    const faults = over.filter(({ measure }) => !excused.includes(measure)).map(describeRow);
    if (stillWeak.includes(id)) expect(faults, 'Take it off stillWeak').not.toEqual([]);
    else expect(faults).toEqual([]);
    const needless = excused.filter((each) => !over.some(({ measure }) => measure === each));
    expect(needless, 'These need no excuse').toEqual([]);
  });
});

test('the chapters’ files name only exercises that exist', () => {
  expect([...Object.keys(plans), ...stillWeak].filter((id) => !catalogue.has(id))).toEqual([]);
});

describe('the harness', () => {
  /** An instance is its own list of answers, each one of four buttons. */
  const quiz = (deal, changes = {}) => ({
    id: 'quiz',
    kind: 'predict',
    move: wholeNumber(0, 3),
    generate: (seed) => deal(createRandom(seed)),
    choices: () => [0, 1, 2, 3],
    judge: (answers, done, move) => (move === answers[done.length] ? right('') : wrong('no', '')),
    modelMove: (answers, done) => answers[done.length],
    describe: (_answers, _done, move) => String(move),
    ...changes,
  });
  const fair = (random, length = 4) => Array.from({ length }, () => random.int(0, 3));
  const faultsOf = (exercise, plan) =>
    playBlind(exercise, plan)
      .filter(isOverLimit)
      .map(({ strategy, measure }) => `${measure}: ${strategy}`);

  test('passes a fair quiz, whatever the seeds', () => {
    for (const id of 'abcdef') {
      expect(faultsOf(quiz((random) => fair(random, 1), { id }))).toEqual([]);
    }
  });

  test.for([
    ['question 2: for each question, a fixed answer', (random) => fair(random).with(1, 2)],
    ['score: any answer not yet given', (random) => random.shuffled([0, 1, 2, 3])],
    ['score: repeat the last answer', (random) => Array(4).fill(random.int(0, 3))],
    [
      'full marks: one fixed sequence',
      (random) => (random.float() < 0.4 ? [3, 0, 2, 2] : fair(random)),
    ],
  ])('catches %s', ([fault, deal]) => expect(faultsOf(quiz(deal))).toContain(fault));

  test('fails an exercise that a guess does well on, or whose moves are not listed', () => {
    const lenient = {
      judge: ([first], _, move) => (move === (first + 1) % 4 ? wrong('no', '') : right('')),
    };
    expect(faultsOf(quiz(fair, lenient))).toContain('score: chance');
    expect(() => playBlind(quiz(fair, { choices: undefined }))).toThrow('List its moves');
  });

  test('scores as the page does', () => {
    const exercise = quiz(() => [1, 2, 1, 3]);
    const tries = [1, 1, 2, 1, 1, 3].map((move) => ({ move }));
    const rows = playBlind(exercise, { tricks: { ones: () => 1 } });
    expect(rows.find(({ strategy }) => strategy === 'ones').value).toBe(
      replaySteps(exercise, exercise.generate(0), tries).score,
    );
  });

  test('catches one build that always passes, and tests that a constant passes', () => {
    const even = { ...findEven, generate: () => 0, start: () => 1, modelBuild: () => 2 };
    expect(faultsOf(even)).toEqual(['builds: one fixed build']);
    expect(faultsOf(even, { randomBuild: ({ random }) => random.int(0, 9) })).toContain(
      'builds: chance',
    );
    const threes = { ...summing, cases: () => [[3], [1, 2]], modelAnswer: () => 3 };
    expect(faultsOf(threes)).toEqual(['programs: a constant answer']);
  });
});
