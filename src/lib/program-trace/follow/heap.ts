import { isReference, type Value } from '../format.ts';
import type { Heap, HeapObject } from '../values.ts';

export function objectOf(value: Value | undefined, heap: Heap): HeapObject | undefined {
  const object = isReference(value) ? heap.object(value[0]) : undefined;
  return object?.kind === 'function' ? undefined : object;
}

/** The items of a list, tuple, set or deque. */
export function itemsOf(value: Value | undefined, heap: Heap): readonly Value[] | undefined {
  const object = objectOf(value, heap);
  return object?.keys ? undefined : object?.values;
}

export function numbersOf(value: Value | undefined, heap: Heap): readonly number[] | undefined {
  const items = itemsOf(value, heap);
  return items?.every((item): item is number => typeof item === 'number') ? items : undefined;
}

export function fieldOf(object: HeapObject | undefined, name: string): Value | undefined {
  return object?.values[object.keys?.indexOf(name) ?? -1];
}

/** A JavaScript object's keys are text, even where they were given as numbers. */
export const asNumber = (key: Value): Value =>
  typeof key === 'string' && /^-?\d+$/.test(key) ? Number(key) : key;

/** Up to `most` items, evenly spread, with the first and the last. */
export function spread<Item>(items: readonly Item[], most: number): readonly Item[] {
  if (items.length <= most) return items;
  const stride = (items.length - 1) / (most - 1);
  return Array.from({ length: most }, (_, at) => items[Math.round(at * stride)]);
}

/** Each item as `read` gives it, or undefined if there is one that it cannot read. */
export function readAll<Item, Read>(
  items: readonly Item[] | undefined,
  read: (item: Item, at: number) => Read | undefined,
): Read[] | undefined {
  const all: Read[] = [];
  for (const item of items ?? []) {
    const one = read(item, all.length);
    if (one === undefined) return undefined;
    all.push(one);
  }
  return items && all;
}
