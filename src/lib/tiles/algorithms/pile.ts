import { Heap } from '../../heap.ts';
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

/** Of two equal tiles the older goes first. */
function largestFirst<T extends Numbered>(): Pile<T> {
  const heap = new Heap<T>((a, b) => area(b) - area(a) || a.id - b.id);
  return {
    get size() {
      return heap.size;
    },
    add: (tile) => heap.push(tile),
    takeNext: () => heap.pop() as T,
  };
}

export function createPile<T extends Numbered>(
  order: SplitSettings['order'],
  random: Random,
): Pile<T> {
  if (order === 'largest') return largestFirst();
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
