import type { WrongStep } from '../../exercise/types.ts';
import { isReference, type Value } from '../../program-trace/format.ts';
import { lineBefore } from '../../program-trace/follow/blame.ts';
import { asNumber, objectOf } from '../../program-trace/follow/heap.ts';
import { FollowedRun } from '../../program-trace/follow/run.ts';
import type { Variable } from '../../program-trace/follow/survey.ts';
import type { World } from '../../program-trace/follow/world.ts';
import type { TraceReader, TraceState } from '../../program-trace/reader.ts';
import { tableOf } from '../algorithms/prize-table.ts';
import type { PrizeLevel } from '../prizes.ts';
import { cuttingWorld, type CutPart } from './world.ts';

/** A list of numbers is a table here, and never the answer. */
export function prizeWorld(level: PrizeLevel): World<CutPart> {
  const world = cuttingWorld(level);
  return {
    ...world,
    recognise: (value, context) =>
      objectOf(value, context.heap)?.keys?.includes('start')
        ? world.recognise(value, context)
        : undefined,
    readAnswer(value, context) {
      const parts = world.readAnswer(value, context);
      return parts?.some((part) => typeof part === 'number') ? undefined : parts;
    },
    isUsualAnswer: () => false,
  };
}

/** A list or a dict that a program uses as its table. Its item k is row k + `shift`. */
export interface TableVariable {
  readonly variable: Variable;
  readonly value: Value;
  readonly shift: number;
}

/** By row. A row that the program has not filled is undefined. */
export function rowsIn(
  { value, shift }: TableVariable,
  state: TraceState,
  size: number,
): (number | undefined)[] {
  const object = objectOf(value, state);
  const keys = object?.keys?.map(asNumber);
  return Array.from({ length: size + 1 }, (_, row) => {
    const item = object?.values[keys ? keys.indexOf(row - shift) : row - shift];
    return typeof item === 'number' ? item : undefined;
  });
}

/** The variable that ends up most like the true table. Names play no part. */
export function findTable(
  level: PrizeLevel,
  { survey }: FollowedRun<CutPart>,
): TableVariable | undefined {
  const best = tableOf(level);
  let found: TableVariable | undefined;
  let most = 0;
  for (const variable of survey.variables) {
    const last = survey.samplesOf(variable).at(-1);
    if (!last || !isReference(last.value)) continue;
    for (const shift of [0, 1]) {
      const table = { variable, value: last.value, shift };
      const rows = rowsIn(table, last.state, level.length);
      const agreeing = rows.filter((total, row) => total === best[row]).length;
      const score = agreeing + 2 * Number(rows[level.length] === survey.reader.returned);
      if (score > most) [found, most] = [table, score];
    }
  }
  return most >= Math.min(2, level.length) ? found : undefined;
}

/** The line that fills the first wrong row of the table. */
export function tableWentWrong(
  level: PrizeLevel,
  reader: TraceReader,
  source?: string,
): WrongStep | undefined {
  const run = new FollowedRun(reader, prizeWorld(level), source);
  const table = findTable(level, run);
  if (!table || !isReference(table.value) || reader.cutShort) return undefined;
  const rowsAt = (step: number): (number | undefined)[] =>
    rowsIn(table, reader.at(step), level.length);
  const [best, rows] = [tableOf(level), rowsAt(table.variable.lastStep)];
  const row = rows.findIndex((total, at) => total !== undefined && total !== best[at]);
  // A program that does not answer with its last row may have a right table of another kind.
  const last = rows[level.length];
  if (row < 0 || last !== reader.returned || last === best[level.length]) return undefined;
  const changes = [...run.survey.changes[table.value[0]]].reverse();
  const step = changes.find((at) => at > 0 && rowsAt(at - 1)[row] !== rows[row]);
  if (step === undefined) return undefined;
  return {
    step: lineBefore(reader, step),
    reason: `This line puts ${rows[row]} in row ${row}. In order of end, the best total up to segment ${row} is ${best[row]}.`,
  };
}
