import type { Steps } from '../../trace.ts';
import type { Level } from '../level.ts';
import { orderBy, type Rows } from '../rows.ts';
import { rising, siftDown, siftUp, sinking, type HeapItem, type HeapView } from './sift.ts';

/** In the heap, an item's id is a row, and its value is where that row ends. */
export interface HangStep extends HeapView {
  readonly label: 'sort' | 'look' | 'reuse' | 'open' | 'up' | 'down' | 'done';
  readonly rows: Rows;
  /** The segment in hand. At the end, the one that opened the last row. */
  readonly index?: number;
  readonly passed?: HeapItem;
}

const endsFirst = (a: HeapItem, b: HeapItem): boolean => (a.value - b.value || a.id - b.id) < 0;

export function* hangByStart(level: Level): Steps<HangStep, { count: number; rows: number[] }> {
  const heap: HeapItem[] = [];
  let rows: Rows = level.map(() => undefined);
  let lastOpener: number | undefined;
  yield { label: 'sort', rows, heap: [] };
  for (const index of orderBy(level, 'start')) {
    const { start, end } = level[index];
    yield { label: 'look', rows, index, heap: [...heap], rivals: [0] };
    const isFree = heap.length > 0 && heap[0].value < start;
    const row = isFree ? heap[0].id : heap.length;
    rows = rows.map((each, at) => (at === index ? row : each));
    heap[isFree ? 0 : row] = { id: row, value: end };
    if (isFree) yield { label: 'reuse', rows, index, ...sinking(heap, 0) };
    else {
      lastOpener = index;
      yield { label: 'open', rows, index, ...rising(heap, row) };
    }
    for (const step of (isFree ? siftDown : siftUp)(heap, endsFirst))
      yield { ...step, rows, index };
  }
  yield { label: 'done', rows, index: lastOpener, heap };
  return { count: heap.length, rows: rows as number[] };
}

/** The same steps, for a reader who has not met the heap. */
export const rowSteps = (level: Level): HangStep[] =>
  [...hangByStart(level)].filter(({ passed }) => !passed);
