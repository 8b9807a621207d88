import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { wholeNumber } from '../../schema.ts';
import { finish } from '../../trace.ts';
import { hangByStart } from '../algorithms/hang-by-start.ts';
import type { Level } from '../level.ts';
import { rowName, rowsUsed } from '../rows.ts';
import { nameOf } from '../segment.ts';

/** So many segments hang already. */
export const HUNG = 4;
const SIZE = 8;

/** The level is in order of start. */
export const rowsSoFar = (level: Level, done: readonly number[]): number[] => [
  ...finish(hangByStart(level.slice(0, HUNG))).rows,
  ...done,
];

function situation(
  level: Level,
  done: readonly number[],
): { ends: number[]; soonest: number; first: number; next: Level[number] } {
  const ends: number[] = [];
  rowsSoFar(level, done).forEach((row, index) => (ends[row] = level[index].end));
  const soonest = Math.min(...ends);
  return { ends, soonest, first: ends.indexOf(soonest), next: level[HUNG + done.length] };
}

function ruleRow(level: Level, done: readonly number[]): number {
  const { ends, soonest, first, next } = situation(level, done);
  return soonest < next.start ? first : ends.length;
}

export const whichRow: StepExercise<Level, number> = {
  id: 'cutting-which-row',
  kind: 'predict',
  title: 'Which row?',
  mistakes: {
    touches: 'Chose a row that was not free yet',
    'not-first': 'Chose a free row, but not the one that ends first',
    'needless-row': 'Opened a row while one was free',
  },
  move: wholeNumber(0, SIZE),
  generate(seed) {
    const random = createRandom(seed);
    const firstEnds = random.shuffled([6, 7, 8, 10, 12, 14, 16]).slice(0, HUNG);
    const level = firstEnds.map((end, at) => ({ start: at + 1, end }));
    const done: number[] = [];
    while (level.length < SIZE) {
      const { ends, soonest } = situation(level, done);
      const earliest = level[level.length - 1].start + 1;
      const start = Math.max(earliest, soonest + random.int(0, 2));
      const lengths = random.shuffled([2, 3, 4, 5, 6, 7, 8]);
      const [length] = lengths.filter((each) => !ends.includes(start + each));
      level.push({ start, end: start + length });
      done.push(ruleRow(level, done));
    }
    return level;
  },
  prompt: () =>
    'The rule takes the segments by start. It uses the row that ends first, if that row is free. If not, it opens a new row. It has hung four segments so far.',
  question: (level, done) => `Where does ${nameOf(situation(level, done).next)} go?`,
  openQuestion: (level, done) => `In which row does ${nameOf(situation(level, done).next)} go?`,
  choices: (level, done) => [...Array(rowsUsed(rowsSoFar(level, done)) + 1).keys()],
  judge(level, done, move) {
    const { ends, soonest, next } = situation(level, done);
    const isFree = soonest < next.start;
    if (isFree && ends[move] === soonest) {
      return right(
        `Row ${rowName(move)} ends first, at ${soonest}, so it is free at ${next.start}.`,
      );
    }
    if (!isFree && move === ends.length) {
      return right(`Even the row that ends first is in use at ${next.start}, so a new row opens.`);
    }
    if (move >= ends.length) {
      return wrong('needless-row', `Is every row in use at ${next.start}? Look again.`);
    }
    return ends[move] >= next.start
      ? wrong(
          'touches',
          `Row ${rowName(move)} is in use up to ${ends[move]}, tip included, so ${nameOf(next)} would touch.`,
        )
      : wrong(
          'not-first',
          `It would fit in row ${rowName(move)}, but the rule looks only at the row that ends first.`,
        );
  },
  modelMove: (level, done) =>
    HUNG + done.length < level.length ? ruleRow(level, done) : undefined,
  describe: (level, done, move) =>
    move < rowsUsed(rowsSoFar(level, done)) ? `Row ${rowName(move)}` : `New row ${rowName(move)}`,
  hints(level, done) {
    const { soonest, next } = situation(level, done);
    return [
      'A row ends where its last segment ends. Which row ends first?',
      `The first row to end does so at ${soonest}. Is that before ${next.start}?`,
    ];
  },
};
