import { Heap } from '../../../heap.ts';
import type { Segment } from '../../segment.ts';
import { checkedEnds } from '../fewest-cuts.ts';

/** The rows of `hangByStart`, in O(n log n) and with no steps. */
export function fewestRows(segments: readonly Segment[]): { count: number; rows: number[] } {
  const ends = checkedEnds(segments);
  const starts = ends.map((_, index) => segments[index].start);
  const byStart = Array.from(segments.keys()).sort((a, b) => starts[a] - starts[b]);
  const rows = Array<number>(segments.length).fill(0);
  const rowEnds = new Float64Array(segments.length);
  const heap = new Heap<number>((a, b) => rowEnds[a] - rowEnds[b] || a - b);
  for (const index of byStart) {
    const first = heap.peek();
    const isFree = first !== undefined && rowEnds[first] < starts[index];
    const row = isFree ? first : heap.size;
    if (isFree) heap.pop();
    rows[index] = row;
    rowEnds[row] = ends[index];
    heap.push(row);
  }
  return { count: heap.size, rows };
}
