import { right, wrong } from '../../exercise/types.ts';
import type { Problem } from '../../notebook/course/problem.ts';
import { isRecord } from '../../notebook/is-record.ts';
import { count } from '../../words.ts';
import { fewestRows } from '../algorithms/fast/fewest-rows.ts';
import { MAX_DRAWN, type Level } from '../level.ts';
import { blockerIn, rowsNeeded } from '../rows.ts';
import { nameOf } from '../segment.ts';
import { onLevels } from './problems.ts';
import { rowsDrawing } from './rows-drawing.ts';

/** An answer may be the list itself, or the whole of what `fewestRows` gives. */
function rowsIn(level: Level, answer: unknown): number[] | undefined {
  const rows = isRecord(answer) ? answer.rows : answer;
  const isRow = (row: number): boolean => Number.isInteger(row) && row >= 0 && row < MAX_DRAWN;
  return Array.isArray(rows) && rows.length === level.length && rows.every(isRow)
    ? rows
    : undefined;
}

const rows: Problem<Level> = {
  ...onLevels,
  returns: 'each segment’s row, from 0, so that none in a row touch, in as few rows as possible',
  judge(level, answer) {
    const given = rowsIn(level, answer);
    if (!given) return wrong('shape', 'Return a list with one row number for each segment.');
    for (const [index, row] of given.entries()) {
      const other = blockerIn(level, given, index, row);
      if (other) {
        return wrong(
          'touch',
          `${nameOf(level[index])} and ${nameOf(other)} are in one row, and touch.`,
        );
      }
    }
    const [used, needed] = [new Set(given).size, rowsNeeded(level)];
    return used > needed
      ? wrong('too-many', `That is ${count(used, 'row')}, where ${needed} would do.`)
      : right('No two in a row touch, and nobody can do with fewer rows.');
  },
  modelAnswer: (level) => fewestRows(level).rows,
  draw: (level, answer) =>
    rowsDrawing.of({ segments: [...level], rows: rowsIn(level, answer) ?? [] }),
};

export const problems = { 'fewest-rows': rows };
