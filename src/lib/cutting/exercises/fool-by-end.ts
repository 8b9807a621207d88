import { right, wrong, type BreakExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { count } from '../../words.ts';
import type { Level } from '../level.ts';
import { inFirstFreeRows, orderBy, rowName, rowsNeeded, rowsUsed } from '../rows.ts';
import { fromPairs, nameOf } from '../segment.ts';
import { buildSchema, describeBuild, wholeLevel, type Pinned } from './shared/counterexample.ts';

const SMALLEST_LOSS = 4;

export const rowsByEnd = (level: Level): number[] => inFirstFreeRows(level, orderBy(level, 'end'));

export const foolByEnd: BreakExercise<Pinned, Level> = {
  id: 'cutting-fool-by-end',
  kind: 'break',
  title: 'Going by end',
  mistakes: {
    'rule-wins': 'Built a level on which the rule finds the fewest rows',
    'other-segment': 'The extra row was opened for another segment',
  },
  build: buildSchema,
  generate(seed) {
    const random = createRandom(seed);
    const start = random.int(6, 20);
    return { pinned: { start, end: start + random.int(5, 8) } };
  },
  prompt: ({ pinned }) =>
    `A rule takes the segments by end, and hangs each in the first row that is free. On a tie, it takes the one listed first. Build a level on which it uses too many rows, and ${nameOf(pinned)} hangs in an extra one.`,
  start: ({ pinned }) => fromPairs([pinned.start - 3, pinned.start + 1]),
  judge(instance, build) {
    const level = wholeLevel(instance, build);
    const rows = rowsByEnd(level);
    const [used, needed] = [rowsUsed(rows), rowsNeeded(level)];
    if (used === needed) {
      return wrong(
        'rule-wins',
        `The rule uses ${count(used, 'row')}, and the busiest point shows that nobody can do with fewer.`,
      );
    }
    if (rows[0] < needed) {
      return wrong(
        'other-segment',
        `The rule loses, but ${nameOf(level[0])} is in row ${rowName(rows[0])}, which is not an extra one.`,
      );
    }
    return right(
      level.length > SMALLEST_LOSS
        ? `Broken! The rule uses ${used} rows where ${needed} would do. It can be done with ${SMALLEST_LOSS} segments.`
        : `Broken! The rule uses ${used} rows where ${needed} would do. No level with fewer segments does it.`,
    );
  },
  modelBuild: ({ pinned: { start, end } }) =>
    fromPairs([start - 3, start - 1], [start - 4, start], [end - 3, end - 1]),
  describe: describeBuild,
  hints: ({ pinned }) => [
    `Aim for a level that fits in two rows. When ${nameOf(pinned)} has its turn, it must touch something in row A and something in row B.`,
    `Those two must not touch each other. Put one across the start of ${nameOf(pinned)}, and a short one inside it, further right.`,
    'Both now go in row A. Add a segment that ends even sooner, and pushes the left one into row B.',
  ],
};
