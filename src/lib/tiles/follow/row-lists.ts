// A sort keeps its strips in many short lists, so each list of the running call is drawn by itself.
import type { WrongStep } from '../../exercise/types.ts';
import { itemsOf, numbersOf } from '../../program-trace/follow/heap.ts';
import type { TraceReader, TraceState } from '../../program-trace/reader.ts';
import { count } from '../../words.ts';
import { ascending, inversionsOf, type Row } from '../algorithms/inversions.ts';
import { finishedCalls } from './finished-calls.ts';

export interface StripList {
  readonly name: string;
  readonly strips: Row;
  /** The variables that the source uses as an index into this list, and where each points. */
  readonly pointers: readonly { readonly name: string; readonly at: number }[];
}

const LONGEST_ROW_BLAMED = 40;

function isDrawnFrom(strips: Row, row: Row): boolean {
  const left = [...row];
  return strips.every((strip) => left.includes(strip) && left.splice(left.indexOf(strip), 1));
}

/** The lists of the innermost call that holds any strips, in the order in which it made them. */
export function stripLists(row: Row, state: TraceState, source: string): StripList[] {
  const known = new Set(row);
  const indexed = [...source.matchAll(/(\w+)\[(\w+)/g)];
  for (const { variables } of [...state.frames].reverse()) {
    const lists = [...variables].flatMap(([name, value]) => {
      const strips = numbersOf(value, state);
      if (!strips?.every((strip) => known.has(strip))) return [];
      const indices = new Set(
        indexed.filter(([, list]) => list === name).map(([, , index]) => index),
      );
      const pointers = [...indices].flatMap((index) => {
        const at = variables.get(index);
        return typeof at === 'number' && at >= 0 && at <= strips.length
          ? [{ name: index, at }]
          : [];
      });
      return [{ name, strips, pointers }];
    });
    if (lists.length > 0) return lists;
  }
  return [];
}

/** The first call that takes some strips, and returns a wrong pair of sorted list and count. */
export function countWentWrong(row: Row, reader: TraceReader): WrongStep | undefined {
  if (row.length > LONGEST_ROW_BLAMED) return undefined;
  for (const { start, frame, end, returned } of finishedCalls(reader)) {
    const [argument, ...others] = frame.variables.values();
    const given = numbersOf(argument, start);
    const pair = itemsOf(returned, end);
    if (others.length > 0 || !given || !isDrawnFrom(given, row) || pair?.length !== 2) continue;
    const sorted = numbersOf(pair[0], end) ?? numbersOf(pair[1], end);
    const counted = pair.find((item) => typeof item === 'number');
    if (!sorted || counted === undefined) continue;
    const inversions = inversionsOf(given).length;
    if (counted !== inversions) {
      const reason = `This call was given [${given.join(', ')}], which has ${count(inversions, 'inversion')}. It returns a count of ${counted}.`;
      return { step: end.index, reason };
    }
    if (String(sorted) !== String(ascending(given))) {
      const reason = `This call was given [${given.join(', ')}]. It returns [${sorted.join(', ')}], but its caller needs [${ascending(given).join(', ')}].`;
      return { step: end.index, reason };
    }
  }
  return undefined;
}
