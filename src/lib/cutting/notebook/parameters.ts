import { isRecord, listOf, type Parameter } from '../../notebook/course/parameters.ts';
import type { Segment } from '../segment.ts';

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
