import type { Random } from '../../random.ts';
import { area, type Rect } from '../rect.ts';
import type { SplitSettings } from '../settings.ts';

type Numbered = Rect & { readonly id: number };

/** The tiles that wait to be split. */
export interface Pile<T> {
  readonly size: number;
  add(tile: T): void;
  takeNext(): T;
}

const goesFirst = (a: Numbered, b: Numbered): boolean => (area(a) - area(b) || b.id - a.id) > 0;

/** A binary heap. Of two equal tiles the older goes first. */
class LargestFirst<T extends Numbered> implements Pile<T> {
  readonly #heap: T[] = [];

  get size(): number {
    return this.#heap.length;
  }

  add(tile: T): void {
    const heap = this.#heap;
    let hole = heap.length;
    while (hole > 0 && goesFirst(tile, heap[(hole - 1) >> 1])) {
      heap[hole] = heap[(hole - 1) >> 1];
      hole = (hole - 1) >> 1;
    }
    heap[hole] = tile;
  }

  takeNext(): T {
    const heap = this.#heap;
    const [top, last] = [heap[0], heap[heap.length - 1]];
    let hole = 0;
    for (let child = 1; child < heap.length; child = 2 * hole + 1) {
      if (child + 1 < heap.length && goesFirst(heap[child + 1], heap[child])) child++;
      if (!goesFirst(heap[child], last)) break;
      heap[hole] = heap[child];
      hole = child;
    }
    heap[hole] = last;
    heap.pop();
    return top;
  }
}

export function createPile<T extends Numbered>(
  order: SplitSettings['order'],
  random: Random,
): Pile<T> {
  if (order === 'largest') return new LargestFirst();
  const tiles: T[] = [];
  return {
    get size() {
      return tiles.length;
    },
    add: (tile) => void tiles.push(tile),
    takeNext() {
      const last = tiles.length - 1;
      const index = order === 'random' ? random.int(0, last) : last;
      return tiles.splice(index, 1)[0];
    },
  };
}
