// The heap of lib/heap.ts, one swap at a time.
import type { Steps } from '../../trace.ts';

export interface HeapItem {
  /** It stays with the item as it moves. */
  readonly id: number;
  readonly value: number;
}

export interface HeapView {
  readonly heap: readonly HeapItem[];
  /** The place of the item that is moving. */
  readonly at?: number;
  /** The places that it is compared with. */
  readonly rivals?: readonly number[];
}

export interface SiftStep extends HeapView {
  readonly label: 'up' | 'down';
  /** The item that it has just swapped with. */
  readonly passed: HeapItem;
}

type GoesFirst = (a: HeapItem, b: HeapItem) => boolean;

const isSmaller: GoesFirst = (a, b) => a.value < b.value;

export const parentOf = (place: number): number => (place - 1) >> 1;

export const childrenOf = (place: number, size: number): number[] =>
  [2 * place + 1, 2 * place + 2].filter((child) => child < size);

export const rising = (heap: readonly HeapItem[], at: number): HeapView => ({
  heap: [...heap],
  at,
  rivals: at > 0 ? [parentOf(at)] : [],
});

export const sinking = (heap: readonly HeapItem[], at: number): HeapView => ({
  heap: [...heap],
  at,
  rivals: childrenOf(at, heap.length),
});

/** Moves the last item of `heap` up, and returns where it stops. */
export function* siftUp(heap: HeapItem[], goesFirst = isSmaller): Steps<SiftStep, number> {
  let at = heap.length - 1;
  while (at > 0 && goesFirst(heap[at], heap[parentOf(at)])) {
    const passed = heap[parentOf(at)];
    [heap[at], heap[parentOf(at)]] = [passed, heap[at]];
    at = parentOf(at);
    yield { label: 'up', passed, ...rising(heap, at) };
  }
  return at;
}

/** Moves the top item of `heap` down, and returns where it stops. */
export function* siftDown(heap: HeapItem[], goesFirst = isSmaller): Steps<SiftStep, number> {
  for (let at = 0; ;) {
    const [left, right = left] = childrenOf(at, heap.length);
    if (left === undefined) return at;
    const child = goesFirst(heap[right], heap[left]) ? right : left;
    const passed = heap[child];
    if (!goesFirst(passed, heap[at])) return at;
    [heap[at], heap[child]] = [passed, heap[at]];
    at = child;
    yield { label: 'down', passed, ...sinking(heap, at) };
  }
}
