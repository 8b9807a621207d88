import { InputError } from '../../input-error.ts';
import type { Steps } from '../../trace.ts';
import { rising, siftDown, siftUp, sinking, type HeapItem, type HeapView } from './sift.ts';

/** A number is added. `take` removes the smallest. */
export type HeapMove = number | 'take';

export interface HeapScript {
  /** Already a heap. */
  readonly numbers: readonly number[];
  readonly moves: readonly HeapMove[];
}

export interface HeapStep extends HeapView {
  readonly label: 'begin' | 'add' | 'up' | 'stop-up' | 'take' | 'fill' | 'down' | 'stop-down';
  readonly passed?: HeapItem;
}

/** Returns the heap's array after the last move. */
export function* useHeap({ numbers, moves }: HeapScript): Steps<HeapStep, number[]> {
  const heap = numbers.map((value, id) => ({ id, value }));
  yield { label: 'begin', heap: [...heap] };
  for (const [turn, move] of moves.entries()) {
    if (move !== 'take') {
      heap.push({ id: numbers.length + turn, value: move });
      yield { label: 'add', ...rising(heap, heap.length - 1) };
      const at = yield* siftUp(heap);
      yield { label: 'stop-up', ...rising(heap, at) };
      continue;
    }
    if (heap.length === 0) throw new InputError(`Move ${turn + 1} takes from an empty heap.`);
    yield { label: 'take', heap: [...heap], at: 0 };
    heap[0] = heap[heap.length - 1];
    heap.pop();
    yield { label: 'fill', ...sinking(heap, 0) };
    if (heap.length === 0) continue;
    const at = yield* siftDown(heap);
    yield { label: 'stop-down', ...sinking(heap, at) };
  }
  return heap.map(({ value }) => value);
}

/** The most numbers that the heap holds at one time. */
export const roomFor = (script: HeapScript): number =>
  Math.max(...[...useHeap(script)].map(({ heap }) => heap.length));
