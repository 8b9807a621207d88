import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { runInNode } from '../../../src/interpreter/in-node.ts';
import { prizeCalls } from '../../../src/lib/cutting/algorithms/prize-calls.ts';
import {
  bestChoice,
  prizeTable,
  tableOf,
} from '../../../src/lib/cutting/algorithms/prize-table.ts';
import { everyRuleLoses, PRIZE_LEVEL } from '../../../src/lib/cutting/examples/prize-levels.ts';
import { fillTheTable } from '../../../src/lib/cutting/exercises/fill-the-table.ts';
import { wayBack } from '../../../src/lib/cutting/exercises/way-back.ts';
import { writeTheTable } from '../../../src/lib/cutting/exercises/write-the-table.ts';
import { callCount } from '../../../src/lib/cutting/experiments/call-count.ts';
import { findTable, prizeWorld, rowsIn } from '../../../src/lib/cutting/follow/prize-world.ts';
import {
  narrateCalls,
  narrateChallenge,
  narrateTable,
} from '../../../src/lib/cutting/narrate/prizes.ts';
import { hintedIn, keptAfter, prizesGame } from '../../../src/lib/cutting/prizes-game.ts';
import { fromTriples, sortedByEnd, totalOf, totalsDown } from '../../../src/lib/cutting/prizes.ts';
import { prizeCallsListing } from '../../../src/lib/cutting/programs/listings/prize-calls.ts';
import { prizeTableListing } from '../../../src/lib/cutting/programs/listings/prize-table.ts';
import { readPrizes } from '../../../src/lib/cutting/read/prizes.ts';
import { touch } from '../../../src/lib/cutting/segment.ts';
import { gradeProgram } from '../../../src/lib/exercise/grade-program.ts';
import { LANGUAGES } from '../../../src/lib/exercise/language.ts';
import { bestPrizes, fewestCuts, InputError } from '../../../src/lib/index.ts';
import { record } from '../../../src/lib/trace.ts';
import { answersIn, follow, guessesIn } from '../../support/followed.ts';
import { expectListing } from '../../support/run-program.ts';
import { samplePrograms } from '../../support/sample-programs.ts';
import { playAnyhow, seeds, smallLevel } from './support.ts';

const prized = (min) =>
  fc
    .tuple(smallLevel, fc.array(fc.integer({ min, max: 9 }), { minLength: 8, maxLength: 8 }))
    .map(([level, prizes]) => level.map((segment, at) => ({ ...segment, prize: prizes[at] })));
const drawable = prized(1).filter(({ length }) => length > 0);

const everyChoice = (level) =>
  level.reduce(
    (choices, segment) => [
      ...choices,
      ...choices
        .filter((kept) => !kept.some((other) => touch(other, segment)))
        .map((kept) => [...kept, segment]),
    ],
    [[]],
  );

describe('bestPrizes', () => {
  test('matches brute force and the lesson’s steps, and leaves its argument alone', () =>
    fc.assert(
      fc.property(prized(-2), (level) => {
        const { total, chosen } = bestPrizes(Object.freeze(level.map(Object.freeze)));
        const kept = chosen.map((index) => level[index]);
        expect(total).toBe(Math.max(...everyChoice(level).map(totalOf)));
        expect(everyChoice(level)).toContainEqual(kept);
        expect(totalOf(kept)).toBe(total);
        expect(new Set(bestChoice(level))).toEqual(new Set(kept));
      }),
    ));

  test('with equal prizes, keeps as many as the witness has', () =>
    fc.assert(
      fc.property(smallLevel, (level) => {
        const { chosen } = bestPrizes(level.map((segment) => ({ ...segment, prize: 0.1 })));
        expect(chosen).toHaveLength(fewestCuts(level).witness.length);
      }),
    ));

  test('takes a million segments', () => {
    const level = Array.from({ length: 1e6 }, (_, start) => ({
      start,
      end: start + 1,
      prize: 1 + (start % 2),
    }));
    const { total, chosen } = bestPrizes(level);
    expect([total, chosen.length]).toEqual([1e6, 5e5]);
  });

  test.each([
    ['text', /list of segments/],
    [[{ start: 1, end: 2 }], /Segment 1 needs a number as its prize/],
    [fromTriples([1, 2, 3], [1, 2, NaN]), /Segment 2/],
    [fromTriples([2, 1, 3]), /before its start/],
    [fromTriples([1, 1, 1e308], [2, 2, 1e308]), /too large/],
  ])('refuses %j', (bad, message) => {
    expect(() => bestPrizes(bad)).toThrow(InputError);
    expect(() => bestPrizes(bad)).toThrow(message);
  });
});

test('the recursion agrees with the table, in as many calls as the lesson says', () =>
  fc.assert(
    fc.property(drawable, (level) => {
      const [plain, noted] = [false, true].map((remembers) => record(prizeCalls(level, remembers)));
      expect([plain.result, noted.result]).toEqual(Array(2).fill(bestPrizes(level).total));
      expect(plain.steps[0].calls).toHaveLength(callCount(level));
      expect(noted.steps[0].calls).toHaveLength(2 * level.length + 1);
      const places = plain.steps[0].calls.map(({ size, column }) => `${size} ${column}`);
      expect(new Set(places).size).toBe(places.length);
      const sentences = [
        ...noted.steps.map(narrateCalls),
        ...[...prizeTable(level)].map(narrateTable),
      ];
      expect(sentences.join()).not.toMatch(/undefined|NaN/);
    }),
  ));

test('no choice is ahead of the table in any row', () => {
  const [sorted, best] = [sortedByEnd(PRIZE_LEVEL), tableOf(PRIZE_LEVEL)];
  for (const kept of everyChoice(sorted)) {
    expect(totalsDown(sorted, kept).every((total, row) => total <= best[row])).toBe(true);
    expect(narrateChallenge(sorted, best, kept)).not.toMatch(/undefined|NaN/);
  }
});

test('the lesson’s level beats every rule, and has the steps that its cues name', () => {
  expect(everyRuleLoses(PRIZE_LEVEL)).toBe(true);
  expect([...prizeTable(PRIZE_LEVEL)].slice(9, 11).map(({ label }) => label)).toEqual([
    'compare',
    'fill',
  ]);
});

test('from any position, following the hints wins the game', () =>
  fc.assert(
    fc.property(drawable, fc.array(fc.nat()), (level, picks) => {
      const moves = picks.map((pick) => pick % level.length);
      for (let turn = 0; turn < 16 && prizesGame.status(level, moves).outcome !== 'won'; turn++) {
        moves.push(level.indexOf(hintedIn(level, keptAfter(level, moves))));
      }
      expect(totalOf(keptAfter(level, moves))).toBe(bestPrizes(level).total);
    }),
  ));

test.each([
  '3 7 5\n-4 -1 12',
  '\uFEFFStart,End,Prize\r\n3,7,5\r\n\r\n-4,-1,12\r\n,,\r\n',
  '# mine\n3–7: 5\n−4 to −1\t１２',
  '| start | end | prize |\n|--|--|--|\n| 3 | 7 | 5 |\n| -4 | -1 | 12 |',
  '[[3, 7, 5], [-4, -1, 12]]',
  '"3";"7";"5.0"\r-4..-1;12 # last',
])('%j is read', (text) => {
  expect(readPrizes(text)).toEqual(fromTriples([3, 7, 5], [-4, -1, 12]));
});

test.each([
  ['', /at least one/],
  ['3 7 5\n3 7', /^Line 2: “3 7” is not a start, an end and a prize/],
  ['prize,start,end\n5,3,7', /^Line 1: .*then the prize/],
  ['7 3 5', /before its start/],
  ['3 7 100', /from 1 to 99/],
  ['1.5 7 2', /fraction/],
  ['1 2 3\n'.repeat(201), /at most 200/],
])('%j is refused', (text, message) => {
  expect(() => readPrizes(text)).toThrow(message);
});

test('a saved game opens whole', () => {
  const { value } = JSON.parse(readFileSync('tests/samples/cutting/prizes-v1.json', 'utf8'));
  const moves = v.parse(v.array(prizesGame.move), value.moves);
  expect(prizesGame.status(v.parse(prizesGame.puzzle, value.puzzle), moves).message).toContain(
    'You have 9, and nothing else fits.',
  );
});

test('the listings', async () => {
  const levels = [PRIZE_LEVEL, ...(await fc.sample(prized(1), 15))];
  await expectListing(
    levels.map((level) => ({ listing: prizeTableListing(level), ...record(prizeTable(level)) })),
  );
  await expectListing(
    levels.map((level, at) => ({
      listing: prizeCallsListing(level, at % 2 === 0),
      ...record(prizeCalls(level, at % 2 === 0)),
    })),
  );
});

test('the exercises by hand have one answer, which is the only best one', () => {
  const step = (_instance, _done, accepted) => expect(accepted).toHaveLength(1);
  playAnyhow(fillTheTable, seeds(40), { step });
  playAnyhow(wayBack, seeds(12), {
    step,
    end(level, done) {
      const best = everyChoice(level).filter((kept) => totalOf(kept) === tableOf(level).at(-1));
      expect(best).toEqual([done.map((index) => level[index]).reverse()]);
    },
  });
});

const PLAIN_RECURSION = {
  javascript: `function bestTotal(segments) {
  segments.sort((a, b) => a.end - b.end);
  const before = segments.map(({ start }) => segments.filter((s) => s.end < start).length);
  const best = (i) => i && Math.max(best(i - 1), segments[i - 1].prize + best(before[i - 1]));
  return best(segments.length);
}`,
  python: `def best_total(segments):
    if not segments:
        return 0
    last, *rest = sorted(segments, key=lambda s: -s["end"])
    clear = [s for s in rest if s["end"] < last["start"]]
    return max(best_total(rest), last["prize"] + best_total(clear))`,
};

describe.each(LANGUAGES)('in %s', (language) => {
  const sample = (kind, name) =>
    samplePrograms(writeTheTable.id, kind, language).find((each) => each.name.startsWith(name))
      .source;
  const verdictOf = async (source) =>
    (await gradeProgram(writeTheTable, 1, source, (job) => runInNode({ ...job, language })))
      .verdict;
  const followed = (source, name = 'bestTotal') =>
    follow(source, name, [PRIZE_LEVEL], prizeWorld(PRIZE_LEVEL));

  test('plain recursion is called too slow, and a greedy rule greedy', async () => {
    expect(await verdictOf(PLAIN_RECURSION[language])).toMatchObject({
      mistake: 'too-slow',
      message: expect.stringContaining('too slow'),
    });
    for (const name of ['largest-prize', 'earliest-end']) {
      expect(await verdictOf(sample('wrong', name))).toMatchObject({
        mistake: 'greedy',
        message: expect.stringContaining('greedy rule'),
      });
    }
  });

  test('the table is found in a list, a dict, or a list with no row 0', async () => {
    const { solution } = writeTheTable.languages[language];
    for (const source of [solution, sample('right', 'notes'), sample('right', 'no-row-zero')]) {
      const { run, reader, scenes } = await followed(source);
      const table = findTable(PRIZE_LEVEL, run);
      expect(rowsIn(table, reader.at(table.variable.lastStep), 6).slice(1)).toEqual(
        tableOf(PRIZE_LEVEL).slice(1),
      );
      expect(Object.values(guessesIn(scenes())).join()).toMatch(/segment|index/);
      expect(await writeTheTable.wentWrong(PRIZE_LEVEL, reader, source)).toBeUndefined();
    }
  });

  test('the first wrong row is blamed', async () => {
    const source = sample('wrong', 'always-in');
    const { reader } = await followed(source);
    const { step, reason } = await writeTheTable.wentWrong(PRIZE_LEVEL, reader, source);
    expect(reason).toMatch('puts 14 in row 6');
    expect(source.split('\n')[reader.lineAt(step) - 1]).toMatch(/push|append/);
  });

  test('the listing’s way back is followed', async () => {
    const { sources, functionName } = prizeTableListing(PRIZE_LEVEL);
    const { scenes } = await followed(sources[language], functionName);
    expect(answersIn(scenes()).map(({ length }) => length)).toEqual([0, 1, 2]);
  });
});
