import { listOf, type Parameter } from '../../notebook/course/parameters.ts';
import type { Segment } from '../segment.ts';
import { FARTHEST } from './drawings.ts';
import { isRecord } from '../../notebook/is-record.ts';

/** Also takes a pair, which is the quickest to type. */
export function asSegment(value: unknown): Segment | undefined {
  const isPair = Array.isArray(value) && value.length === 2;
  const [start, end] = isPair ? value : isRecord(value) ? [value.start, value.end] : [];
  return [start, end].every(Number.isSafeInteger) && start <= end ? { start, end } : undefined;
}

const segment: Parameter<Segment> = {
  expected: 'a segment such as {"start": 3, "end": 7}: whole numbers, with the start first',
  read: asSegment,
};

export const segmentList = (most: number): Parameter<Segment[]> =>
  listOf(segment, 'segments', most);

export const isDrawable = ({ start, end }: Segment): boolean => Math.max(-start, end) <= FARTHEST;

/** An answer may be the list itself, or the whole of what `fewestCuts` gives. */
export const partOf = (answer: unknown, name: 'cuts' | 'witness'): unknown =>
  isRecord(answer) && name in answer ? answer[name] : answer;

/** The indexes of a list of indexes or of segments, or undefined if one is not in the level. */
export function indexesIn(level: readonly Segment[], items: unknown): number[] | undefined {
  if (!Array.isArray(items)) return undefined;
  const indexes = items.map((item) => {
    const segment = asSegment(item);
    if (!segment) return Number.isInteger(item) && item < level.length ? item : -1;
    return level.findIndex(({ start, end }) => start === segment.start && end === segment.end);
  });
  return indexes.every((index) => index >= 0) ? indexes : undefined;
}
