import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { endNodeInterpreter, runInNode } from '../../../src/interpreter/in-node.ts';
import { readPuzzle, shuffledLines } from '../../../src/lib/exercise/arrange-puzzle.ts';
import {
  arrangementIn,
  indentsOf,
  moveLine,
  readArrangement,
  rowsOf,
  sourceOf,
  unusedLines,
  withLine,
  withoutLine,
} from '../../../src/lib/exercise/arrangement.ts';
import { catalogue } from '../../../src/lib/exercise/catalogue.ts';
import { gradeProgram } from '../../../src/lib/exercise/grade-program.ts';
import { howWritten, isAfterLines, programsIn } from '../../../src/lib/exercise/how-written.ts';
import { LANGUAGES } from '../../../src/lib/exercise/language.ts';
import { withProgram } from '../../../src/lib/exercise/program-tries.ts';
import { right } from '../../../src/lib/exercise/types.ts';
import { blankAttempt, recordSchema } from '../../../src/lib/progress/record.ts';
import { checked } from '../../../src/lib/schema.ts';
import { puzzleOf } from '../../support/puzzles.ts';
import { sample } from '../../support/sample.ts';

afterAll(endNodeInterpreter);
const SWEEP = 'cutting-write-sweep';
const grade = (exercise, puzzle, arrangement, seed = 0) =>
  gradeProgram(exercise, seed, sourceOf(puzzle, arrangement), (job) =>
    runInNode({ ...job, language: puzzle.language }),
  );

/** Only the cases that every seed has, so that what fails here fails for every learner. */
function withSharedCases(exercise) {
  const others = [1, 2].map(
    (seed) => new Set(exercise.cases(seed).map((each) => JSON.stringify(each))),
  );
  const shared = exercise
    .cases(0)
    .filter((each) => others.every((set) => set.has(JSON.stringify(each))));
  return { ...exercise, cases: () => shared };
}

for (const exercise of [...catalogue.values()].filter(({ kind }) => kind === 'code')) {
  describe.each(LANGUAGES)(`the lines of ${exercise.id} in %s`, { timeout: 60_000 }, (language) => {
    const puzzle = puzzleOf(exercise.id, language);
    const { answer, twins } = puzzle;

    test('pass in their own order, and are not too many', async () => {
      for (const seed of sample([0, 1], 2))
        expect((await grade(exercise, puzzle, answer, seed)).verdict).toMatchObject({
          right: true,
        });
      expect(twins.flat().length).toBeGreaterThanOrEqual(2);
      expect(answer.length + twins.flat().length).toBeGreaterThanOrEqual(6);
      expect(answer.length + twins.flat().length).toBeLessThanOrEqual(14);
    });

    const swaps = twins.flatMap((texts, place) => texts.map((text) => [text, place]));
    test.each(swaps)('run and fail with %s', async (text, place) => {
      const swapped = answer.with(place, [text, answer[place][1]]);
      const { verdict } = await grade(withSharedCases(exercise), puzzle, swapped);
      expect(verdict.right).toBe(false);
      expect(verdict.mistake).not.toBe('syntax');
    });

    test('fail in the order in which they are dealt, even with the right indents', async () => {
      for (let seed = 0; seed < 5; seed++) {
        const dealt = shuffledLines(puzzle, seed).map((group) =>
          answer.find(([text]) => group.includes(text)),
        );
        expect((await grade(exercise, puzzle, dealt)).verdict.right, `seed ${seed}`).toBe(false);
      }
    });
  });
}

test('a seed always deals the same, and deals every line once', async () => {
  const puzzle = puzzleOf(SWEEP, 'python');
  const all = [...puzzle.answer.map(([text]) => text), ...puzzle.twins.flat()].sort();
  await fc.assert(
    fc.property(fc.nat(), (seed) => {
      const groups = shuffledLines(puzzle, seed);
      expect(shuffledLines(puzzle, seed)).toEqual(groups);
      expect(groups.flat().sort()).toEqual(all);
      expect(groups.at(-1)).not.toContain('return cuts');
    }),
  );
  expect(shuffledLines(puzzle, 1)).not.toEqual(shuffledLines(puzzle, 2));
});

test.each(LANGUAGES)(
  'another order that works passes in %s',
  { timeout: 60_000 },
  async (language) => {
    const puzzle = puzzleOf(SWEEP, language);
    const { arrangement } = moveLine(puzzle.answer, 0, 'down');
    expect((await grade(catalogue.get(SWEEP), puzzle, arrangement)).verdict.right).toBe(true);
  },
);

test('after any edits no line is lost, the braces match, and the rows are the source’s lines', async () => {
  const puzzle = puzzleOf('layering-mend-layers', 'javascript');
  const groups = shuffledLines(puzzle, 0);
  const edit = fc.tuple(
    fc.constantFrom('add', 'add', 'remove', 'up', 'down', 'left', 'right'),
    fc.nat(),
    fc.nat(),
  );
  await fc.assert(
    fc.property(fc.array(edit, { maxLength: 60, size: 'max' }), (edits) => {
      let lines = [];
      for (const [what, a, b] of edits) {
        const unused = unusedLines(groups, lines).flat();
        if (what === 'add') {
          if (unused.length > 0)
            lines = withLine(lines, a % (lines.length + 1), unused[b % unused.length]);
        } else if (what === 'remove') lines = withoutLine(lines, a % lines.length);
        else if (lines.length > 0)
          lines = moveLine(lines, a % lines.length, what)?.arrangement ?? lines;
      }
      expect([...lines.map(([text]) => text), ...unusedLines(groups, lines).flat()].sort()).toEqual(
        groups.flat().sort(),
      );
      const source = sourceOf(puzzle, lines);
      const rows = rowsOf(puzzle, lines);
      expect(
        source
          .trimEnd()
          .split('\n')
          .map((line) => line.trim()),
      ).toEqual(rows.map(({ text }) => text));
      let depth = 0;
      for (const { text, indent } of rows) {
        depth -= Number(text === '}');
        expect(indent).toBe(depth);
        depth += Number(text.endsWith('{'));
      }
      expect(depth).toBe(0);

      const tries = [{ move: source, arranged: true }];
      expect(sourceOf(puzzle, arrangementIn(puzzle, { attempts: [{ tries }] }))).toBe(source);
    }),
  );
});

test('a new line is indented as an editor would', () => {
  const texts = ['for a in b:', 'if a:', 'print(a)', 'else:', 'print(b)', 'else_count = 1'];
  const lines = texts.reduce((placed, text) => withLine(placed, placed.length, text), []);
  expect(indentsOf(lines)).toEqual([0, 1, 2, 1, 2, 2]);
});

test('a line that passes above its loop gets its indent back', () => {
  const lines = [
    ['for a in b:', 0],
    ['print(a)', 1],
  ];
  const { arrangement } = moveLine(lines, 1, 'up');
  expect(indentsOf(arrangement)).toEqual([0, 0]);
  expect(moveLine(arrangement, 0, 'down').arrangement).toEqual(lines);
});

test('a stored arrangement opens with the lines that still exist, whatever else it holds', async () => {
  const puzzle = puzzleOf(SWEEP, 'python');
  const stored = [
    ['cuts = []', 0],
    ['gone = 1', 0],
    ['cuts = []', 0],
    [0, 0],
    null,
    ['return cuts', 9],
  ];
  expect(sourceOf(puzzle, readArrangement(puzzle, stored))).toBe(
    'def fewest_cuts(segments):\n    cuts = []\n    return cuts\n',
  );
  await fc.assert(
    fc.property(fc.jsonValue(), (value) => void expect(readArrangement(puzzle, value)).toEqual([])),
  );
});

test('the sample of an arrangement opens whole', () => {
  const puzzle = puzzleOf(SWEEP, 'python');
  const { record } = JSON.parse(readFileSync('tests/samples/progress/arrangement-v2.json', 'utf8'));
  expect(arrangementIn(puzzle, checked(recordSchema, record, 'It'))).toEqual(
    record.drafts['arrange-python'][0].value,
  );
});

test('an author’s slip in the lines is named', () => {
  const read = (body) => () => readPuzzle(`def f():\n${body}`, 'python');
  expect(read('    return 1\n')).toThrow(/Arrange from here/);
  expect(read('    # Arrange from here.\n    # Not: a\n')).toThrow(/follow the line/);
  expect(read('    # Arrange from here.\n    a\n')).toThrow(/at least 3/);
});

test('having seen the lines is noted, but never against a pass from before that', () => {
  const pass = (record, arranged = false) => {
    const [attempt] = record.attempts;
    const how = { arranged, afterLines: isAfterLines(record) };
    return {
      ...record,
      attempts: [{ ...attempt, ...withProgram(attempt, 'code', right(''), how) }],
    };
  };
  const look = (record) => ({ ...record, drafts: { 'arrange-python': [{ value: [] }] } });
  const wayOf = (record) => howWritten(programsIn(record)).way;
  const fresh = { attempts: [blankAttempt(0, SWEEP, 0, 0)] };
  expect(wayOf(pass(look(fresh)))).toBe('typed-after-lines');
  expect(wayOf(pass(pass(fresh, true)))).toBe('typed-after-lines');
  expect(wayOf(pass(look(fresh), true))).toBe('arranged');
  expect(wayOf(pass(pass(look(pass(fresh)), true)))).toBe('typed');
});
