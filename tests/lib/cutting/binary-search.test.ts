import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { runInNode } from '../../../src/interpreter/in-node.ts';
import {
  binarySearch,
  boundsAfter,
  halvings,
  middleOf,
  questionsNeeded,
  suspectsIn,
  wholeGame,
} from '../../../src/lib/cutting/algorithms/binary-search.ts';
import { canStillWin } from '../../../src/lib/cutting/algorithms/can-still-win.ts';
import { findFatalCut } from '../../../src/lib/cutting/algorithms/fatal-cut.ts';
import { cutsNeeded } from '../../../src/lib/cutting/algorithms/fewest-cuts.ts';
import { matchSchema, opponentAnswers } from '../../../src/lib/cutting/algorithms/opponent.ts';
import { FIRST_LOSS, lostGame } from '../../../src/lib/cutting/examples/lost-games.ts';
import { breakTheSearch } from '../../../src/lib/cutting/exercises/break-the-search.ts';
import { writeTheSearch } from '../../../src/lib/cutting/exercises/write-the-search.ts';
import { searchWorld } from '../../../src/lib/cutting/follow/search.ts';
import { binarySearchListing } from '../../../src/lib/cutting/programs/listings/binary-search.ts';
import { parseTwoNumbers } from '../../../src/lib/cutting/read/two-numbers.ts';
import { searchGame, searchSteps } from '../../../src/lib/cutting/search-game.ts';
import { gradeProgram } from '../../../src/lib/exercise/grade-program.ts';
import { LANGUAGES } from '../../../src/lib/exercise/language.ts';
import { record } from '../../../src/lib/trace.ts';
import { follow, guessesIn } from '../../support/followed.ts';
import { expectListing } from '../../support/run-program.ts';
import { samplePrograms } from '../../support/sample-programs.ts';

const anyLoss = (most) =>
  fc
    .integer({ min: 2, max: most })
    .chain((count) =>
      fc.record({ count: fc.constant(count), fatal: fc.integer({ min: 1, max: count }) }),
    );

test('a lost game needs all its cuts, and is lost at the cut that it names', async () => {
  await fc.assert(
    fc.property(anyLoss(30), (loss) => {
      const game = lostGame(loss);
      expect([cutsNeeded(game.segments), game.cuts.length]).toEqual([loss.count, loss.count]);
      expect(findFatalCut(game.segments, game.cuts).index).toBe(loss.fatal - 1);
      for (let made = 0; made <= loss.count; made++) {
        expect(canStillWin(game, made)).toBe(made < loss.fatal);
      }
    }),
  );
});

test('the lesson’s game has 1,000 real cuts, and ten questions find the fatal one', () => {
  const { segments, cuts } = lostGame(FIRST_LOSS);
  expect([cutsNeeded(segments), cuts.length]).toEqual([1000, 1000]);
  const { high, answers } = searchSteps(FIRST_LOSS).at(-1);
  expect([high, answers.length]).toEqual([FIRST_LOSS.fatal, 10]);
  const asked = answers.map(({ cut }) => cut);
  expect(searchGame.status(FIRST_LOSS, asked).outcome).toBe('won');
  expect(searchGame.status(FIRST_LOSS, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]).outcome).toBe('lost');
  expect(searchGame.hint(FIRST_LOSS, [400])).toContain('only luck');
  expect(() => searchGame.status(FIRST_LOSS, [500, 400])).toThrow('already known');
});

test('the search keeps its invariant, and its worst case is the logarithm rounded up', () => {
  for (const count of [1, 2, 3, 7, 8, 9, 100, 1000]) {
    let worst = 0;
    for (let fatal = 1; fatal <= count; fatal++) {
      const { steps, result } = record(binarySearch(count, (cut) => cut < fatal));
      expect([result, steps.every(({ low, high }) => low < fatal && fatal <= high)]).toEqual([
        fatal,
        true,
      ]);
      worst = Math.max(worst, steps.at(-1).answers.length);
    }
    expect([worst, questionsNeeded(count)]).toEqual([Math.ceil(Math.log2(count)), worst]);
  }
  expect(halvings(1000)[9]).toBe(2);
});

describe('the opponent', () => {
  function play(count, allowed, choose) {
    const asked = [];
    for (;;) {
      const answers = opponentAnswers({ count, allowed, asked });
      const bounds = boundsAfter(wholeGame(count), answers);
      if (asked.length === allowed || suspectsIn(bounds) === 1) return { answers, bounds };
      asked.push(choose(bounds, asked.length));
    }
  }

  test('beats any nine questions with two real games that give the same answers', async () => {
    const nudges = fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 9, maxLength: 9 });
    const property = fc.property(nudges, (by) => {
      const { answers, bounds } = play(1000, 9, (now, at) =>
        Math.max(now.low + 1, Math.min(now.high - 1, middleOf(now) + by[at])),
      );
      expect(suspectsIn(bounds)).toBeGreaterThan(1);
      for (const fatal of [bounds.low + 1, bounds.high]) {
        const game = lostGame({ count: 1000, fatal });
        expect(answers.map(({ cut }) => ({ cut, yes: canStillWin(game, cut) }))).toEqual(answers);
      }
    });
    await fc.assert(property, { numRuns: 8 });
  });

  test('loses to nine questions at 512 cuts, and not at 513', () => {
    expect([512, 513].map((count) => suspectsIn(play(count, 9, middleOf).bounds))).toEqual([1, 2]);
  });

  test('a link cannot hold a question whose answer was known, or one too many', () => {
    const fits = (asked) => v.is(matchSchema, { count: 100, allowed: 2, asked });
    expect([[10, 20], [10, 5], [10, 20, 30], [100]].map(fits)).toEqual([true, false, false, false]);
  });
});

test('a faulty search is broken by each cut that its slip skips at that question', () => {
  const breaking = (slip) =>
    [...Array(65).keys()].filter(
      (fatal) => fatal > 0 && breakTheSearch.judge({ count: 64, slip, target: 2 }, fatal).right,
    );
  expect([breaking('high'), breaking('low')]).toEqual([
    [15, 48],
    [17, 49],
  ]);
});

test('two numbers are read as people type them', () => {
  for (const text of [
    '1000 683',
    '\ufeff 1,000 683\r\n',
    '1000, 683',
    '1000,683',
    '[1000; ６８３]',
  ]) {
    expect(parseTwoNumbers(text, '')).toEqual([1000, 683]);
  }
  expect(() => parseTwoNumbers('10 2.5', '')).toThrow('“2.5” is not a whole number');
  expect(() => parseTwoNumbers('', '9 3')).toThrow('as in 9 3');
});

test('a saved game opens whole', () => {
  const { value } = JSON.parse(readFileSync('tests/samples/cutting/ten-questions-v1.json', 'utf8'));
  expect(v.parse(searchGame.puzzle, value.puzzle)).toEqual(value.puzzle);
  expect(searchGame.status(value.puzzle, value.moves).message).toContain(
    '250 suspects and 8 questions',
  );
});

test('the listing repeats the figure', async () => {
  const loss = { count: 20, fatal: 13 };
  await expectListing([
    { listing: binarySearchListing(loss), steps: searchSteps(loss), result: 13 },
  ]);
});

describe.each(LANGUAGES)('a program in %s', { timeout: 60_000 }, (language) => {
  const { starter, solution } = writeTheSearch.languages[language];
  const wrongOne = (name) =>
    samplePrograms(writeTheSearch.id, 'wrong', language).find((each) => each.name.includes(name))
      .source;
  const grade = (source) =>
    gradeProgram(writeTheSearch, 1, source, (job) => runInNode({ ...job, language }));
  const trace = (source, loss) =>
    follow(source, 'findFatalCut', writeTheSearch.args(loss), searchWorld(loss));

  test.each([
    ['each-in-turn', 'questions', /^Line \d: Too many questions.*too slow/],
    ['never-ends', 'repeats', /^Line \d: .*cut 3 again and again/],
    ['half-a-cut', 'error', /^Line \d: .*cut 2\.5, but there is no such cut/],
    ['gives-the-last-yes', 'one-too-early', /3 is the last yes/],
    ['ends-one-early', 'one-too-early', /the very last/],
    ['starts-at-one', 'one-too-late', /the very first/],
    ['steps-over', 'one-too-late', /step over a cut/],
  ])('%s is told what is wrong', async (name, mistake, message) => {
    const { verdict } = await grade(wrongOne(name));
    expect(verdict).toMatchObject({ mistake, message: expect.stringMatching(message) });
  });

  test('gains nothing by catching a refusal', async () => {
    const source = {
      javascript:
        'function findFatalCut(n, ask) { for (let i = 1; i <= n; i++) try { if (!ask(i)) return i; } catch {} return n; }',
      python:
        'def find_fatal_cut(n, ask):\n for i in range(1, n):\n  try:\n   if not ask(i): return i\n  except Exception: pass\n return n',
    }[language];
    expect((await grade(source)).failure.input).toEqual(FIRST_LOSS);
  });

  test('has its bounds drawn, and the line that loses the fatal cut blamed', async () => {
    const loss = { count: 10, fatal: 5 };
    const right = await trace(solution, loss);
    expect(guessesIn(right.scenes())).toMatchObject({ low: 'cut', high: 'cut', middle: 'cut' });
    expect(guessesIn((await trace(starter, loss)).scenes())).toMatchObject({ cut: 'cut' });
    expect(await writeTheSearch.wentWrong(loss, right.reader, solution)).toBeUndefined();
    for (const [name, fatal, line] of [
      ['drops-the-middle', 5, 'high = middle - 1'],
      ['steps-over', 6, 'low = middle + 1'],
      ['starts-at-one', 1, 'low = 1'],
    ]) {
      const source = wrongOne(name);
      const { reader } = await trace(source, { count: 10, fatal });
      const { step } = await writeTheSearch.wentWrong({ count: 10, fatal }, reader, source);
      expect(source.split('\n')[reader.lineAt(step) - 1]).toContain(line);
    }
  });
});
