import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { runInNode } from '../../../src/interpreter/in-node.ts';
import { hangByStart, rowSteps } from '../../../src/lib/cutting/algorithms/hang-by-start.ts';
import { useHeap } from '../../../src/lib/cutting/algorithms/use-heap.ts';
import { crowdAt } from '../../../src/lib/cutting/algorithms/crowds.ts';
import {
  exampleHeap,
  FIRST_HEAP,
  firstOutOfOrder,
  heapOf,
} from '../../../src/lib/cutting/examples/heaps.ts';
import { ROWS_LEVEL } from '../../../src/lib/cutting/examples/packed-levels.ts';
import { foolByEnd, rowsByEnd } from '../../../src/lib/cutting/exercises/fool-by-end.ts';
import { siftIt } from '../../../src/lib/cutting/exercises/sift-it.ts';
import { whichRow } from '../../../src/lib/cutting/exercises/which-row.ts';
import { writeTheSift } from '../../../src/lib/cutting/exercises/write-the-sift.ts';
import { heapAt, heapWorld } from '../../../src/lib/cutting/follow/heap-world.ts';
import { rowsWorld } from '../../../src/lib/cutting/follow/rows-world.ts';
import { narrateHeap } from '../../../src/lib/cutting/narrate/heap.ts';
import { narrateRows } from '../../../src/lib/cutting/narrate/rows.ts';
import { hangByStartListing } from '../../../src/lib/cutting/programs/listings/hang-by-start.ts';
import { useHeapListing } from '../../../src/lib/cutting/programs/listings/use-heap.ts';
import { readHeapScript } from '../../../src/lib/cutting/read/heap-script.ts';
import { rowsAfter, rowsGame, wayToWin } from '../../../src/lib/cutting/rows-game.ts';
import { rowName, rowsNeeded, rowsUsed } from '../../../src/lib/cutting/rows.ts';
import { fromPairs, touch } from '../../../src/lib/cutting/segment.ts';
import { gradeProgram } from '../../../src/lib/exercise/grade-program.ts';
import { LANGUAGES } from '../../../src/lib/exercise/language.ts';
import { Heap } from '../../../src/lib/heap.ts';
import { fewestRows, InputError } from '../../../src/lib/index.ts';
import { finish, record } from '../../../src/lib/trace.ts';
import { answersIn, follow, guessesIn } from '../../support/followed.ts';
import { expectListing } from '../../support/run-program.ts';
import { samplePrograms } from '../../support/sample-programs.ts';
import { playAnyhow, pointsOf, seeds, smallLevel } from './support.ts';

const isFree = (level, rows, index, row) =>
  rows.slice(0, index).every((other, at) => other !== row || !touch(level[at], level[index]));

function fitsByBruteForce(level, count, rows = []) {
  if (rows.length === level.length) return true;
  return seeds(Math.min(count, rowsUsed(rows) + 1)).some(
    (row) =>
      isFree(level, rows, rows.length, row) && fitsByBruteForce(level, count, [...rows, row]),
  );
}

describe('fewestRows', () => {
  test('matches brute force and the lesson’s steps, and leaves its argument alone', () =>
    fc.assert(
      fc.property(smallLevel, (level) => {
        const { count, rows } = fewestRows(Object.freeze(level.map(Object.freeze)));
        expect(count).toBe(seeds(9).find((each) => fitsByBruteForce(level, each)));
        expect([rows.length, rowsUsed(rows)]).toEqual([level.length, count]);
        expect(rows.every((row, index) => isFree(level, rows, index, row))).toBe(true);
        expect(finish(hangByStart(level))).toEqual({ count, rows });
      }),
    ));

  test('takes a million segments', () => {
    const level = Array.from({ length: 1e6 }, (_, start) => ({ start, end: start + 99 }));
    const { count, rows } = fewestRows(level);
    expect([count, rows[999_999]]).toEqual([100, 99]);
  });

  test.each([[null], [[{ start: 2, end: 1 }]], [[{ start: 0.5, end: 1 }]]])('refuses %j', (bad) => {
    expect(() => fewestRows(bad)).toThrow(InputError);
  });
});

test('the point that the figures mark is in every row, and each step has a sentence', () =>
  fc.assert(
    fc.property(
      smallLevel.filter(({ length }) => length > 0),
      (level) => {
        for (const step of hangByStart(level))
          expect(narrateRows(level, step)).not.toMatch(/undefined|NaN/);
        const { index, heap } = rowSteps(level).at(-1);
        expect(crowdAt(level, level[index].start)).toBe(heap.length);
      },
    ),
  ));

test('going by end loses the lesson’s level, and no level of three segments', () => {
  expect([rowsUsed(rowsByEnd(ROWS_LEVEL)), rowsNeeded(ROWS_LEVEL)]).toEqual([5, 4]);
  const all = seeds(6).flatMap((start) =>
    pointsOf({ start, end: 5 }).map((end) => ({ start, end })),
  );
  const levels = all.flatMap((a) => all.flatMap((b) => all.map((c) => [a, b, c])));
  expect(levels.filter((level) => rowsUsed(rowsByEnd(level)) > rowsNeeded(level))).toEqual([]);
  const elsewhere = fromPairs([2, 2], [1, 3], [4, 4], [3, 5]);
  expect(foolByEnd.judge({ pinned: { start: 10, end: 16 } }, elsewhere).mistake).toBe(
    'other-segment',
  );
});

test('rows are lettered like a spreadsheet’s columns', () => {
  expect([0, 25, 26, 199].map(rowName)).toEqual(['A', 'Z', 'AA', 'GR']);
});

test('the game is won by its hints, names the move that lost, and refuses impossible moves', () => {
  for (const stage of rowsGame.levels.keys()) {
    const level = rowsGame.generate(stage, stage);
    expect(rowsGame.status(level, wayToWin(level, [])).outcome).toBe('won');
  }
  const level = fromPairs([1, 1], [0, 2], [3, 3], [2, 4]);
  const moves = [0, 1, 0].map((row, index) => ({ index, row }));
  expect(rowsGame.status(level, moves)).toMatchObject({ outcome: 'lost' });
  expect(rowsGame.hint(level, moves)).toMatch('after move 3');
  for (const bad of [{ index: 3, row: 0 }, { index: 3, row: 2 }, { index: 9, row: 0 }, moves[0]]) {
    expect(() => rowsGame.status(level, [...moves, bad])).toThrow(InputError);
  }
});

test('a saved game opens whole', () => {
  const { value } = JSON.parse(readFileSync('tests/samples/cutting/hang-v1.json', 'utf8'));
  const moves = v.parse(v.array(rowsGame.move), value.moves);
  expect(rowsGame.status(v.parse(rowsGame.puzzle, value.puzzle), moves).message).toContain(
    '2 segments to hang, in 2 rows.',
  );
});

test('the steps of the heap end as the shared heap does', () =>
  fc.assert(
    fc.property(fc.array(fc.option(fc.nat(9), { nil: 'take', freq: 3 })), (wanted) => {
      const heap = new Heap((a, b) => a - b);
      const moves = wanted.filter((move) =>
        move === 'take' ? heap.pop() !== undefined : (heap.push(move), true),
      );
      const { steps, result } = record(useHeap({ numbers: [], moves }));
      expect(result).toEqual(heap.items);
      expect(steps.map(narrateHeap).join()).not.toMatch(/undefined|NaN/);
    }),
  ));

test('a heap is read as it is typed, or refused with the cause', () => {
  expect(firstOutOfOrder(FIRST_HEAP.numbers)).toBe(-1);
  expect(FIRST_HEAP.numbers[1]).toBeGreaterThan(FIRST_HEAP.numbers[2]);
  const script = { numbers: heapOf([8, 3, 5]), moves: [4, 'take'] };
  for (const text of ['8 3 5\n4 take', '\uFEFF# mine\r\n[8, 3, ５]\r\n\r\n4;\tTake \r\n']) {
    expect(readHeapScript(text)).toEqual(script);
  }
  expect(readHeapScript('8\n3\ntake')).toEqual({ numbers: [], moves: [8, 3, 'take'] });
  expect(() => readHeapScript('1 2\n100')).toThrow(/^Line 2: “100”/);
  expect(() => readHeapScript('1 '.repeat(16))).toThrow(/at most 15/);
  expect(() => finish(useHeap(readHeapScript('1 take take')))).toThrow(/Move 3/);
});

test('the listings', async () => {
  const levels = [ROWS_LEVEL, ...(await fc.sample(smallLevel, 30))];
  await expectListing(
    levels.map((level) => ({ listing: hangByStartListing(level), ...record(hangByStart(level)) })),
  );
  await expectListing(
    seeds(10)
      .map(exampleHeap)
      .map((script) => ({ listing: useHeapListing(script), ...record(useHeap(script)) })),
  );
});

test('a worksheet, which prints only the first question, has every move of the heap', () => {
  expect(siftIt.prompt({ numbers: [1, 2], moves: [7, 'take', 3] })).toContain(
    'add 7, then take the smallest, then add 3.',
  );
});

test('of two rows that end together, either is the first to end', () => {
  const level = fromPairs([1, 5], [2, 5], [3, 9], [4, 9], [6, 8]);
  const accepted = whichRow
    .choices(level, [])
    .filter((row) => whichRow.judge(level, [], row).right);
  expect(accepted).toEqual([0, 1]);
});

test('the exercises by hand accept one move at each step', () => {
  const step = (_instance, _done, accepted) => expect(accepted).toHaveLength(1);
  playAnyhow(siftIt, seeds(15), { step });
  playAnyhow(whichRow, seeds(9), {
    step,
    end: (level, done) => expect(fewestRows(level).rows).toEqual([0, 1, 2, 3, ...done]),
  });
});

describe.each(LANGUAGES)('in %s', (language) => {
  const sample = (name) =>
    samplePrograms(writeTheSift.id, 'wrong', language).find((each) => each.name.startsWith(name))
      .source;
  const heap = [1, 4, 2, 5, 6, 3, 7, 8];

  test('sorting is called too slow', async () => {
    const { verdict } = await gradeProgram(writeTheSift, 1, sample('sorts'), (job) =>
      runInNode({ ...job, language }),
    );
    expect(verdict).toMatchObject({
      mistake: 'too-slow',
      message: expect.stringContaining('too slow'),
    });
  });

  test('a sift is followed on the tree, and the swap with the larger child is blamed', async () => {
    const { solution } = writeTheSift.languages[language];
    const { run, reader, scenes, answer } = await follow(
      solution,
      'removeSmallest',
      [heap],
      heapWorld,
    );
    expect(guessesIn(scenes())).toMatchObject({ at: 'place', child: 'place' });
    expect(
      [reader.callStep, reader.length - 1].map((step) => heapAt(run, reader.at(step))),
    ).toEqual([heap, answer]);
    expect(await writeTheSift.wentWrong(heap, reader, solution)).toBeUndefined();

    const source = sample('larger-child');
    const failed = await follow(source, 'removeSmallest', [heap], heapWorld);
    const { step, reason } = await writeTheSift.wentWrong(heap, failed.reader, source);
    expect(reason).toMatch('puts 4 in place 0');
    expect(source.split('\n')[failed.reader.lineAt(step) - 1]).toMatch('heap[child], heap[at]');
  });

  test('the listing’s rows are followed one segment at a time', async () => {
    const { sources, functionName } = hangByStartListing(ROWS_LEVEL);
    const { scenes } = await follow(
      sources[language],
      functionName,
      [ROWS_LEVEL],
      rowsWorld(ROWS_LEVEL),
    );
    const answers = answersIn(scenes());
    expect(answers.map(({ length }) => length)).toEqual(seeds(10));
    expect(rowsAfter(ROWS_LEVEL, answers.at(-1))).toEqual(fewestRows(ROWS_LEVEL).rows);
  });
});
