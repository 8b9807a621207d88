import type { Random } from '../../../random.ts';

const CHANGES_BEFORE_RESTART = 300;

/**
 * A list of random items with no faults, for when too few lists have none to wait for one.
 * It replaces one item at a time, and keeps each change that adds no fault.
 */
export function withoutFaults<Item>(
  random: Random,
  length: number,
  itemFor: (place: number) => Item,
  faultsIn: (items: readonly Item[]) => number,
): Item[] {
  for (;;) {
    const items = Array.from({ length }, (_, place) => itemFor(place));
    let faults = faultsIn(items);
    for (let change = 0; faults > 0 && change < CHANGES_BEFORE_RESTART; change++) {
      const place = random.int(0, length - 1);
      const before = items[place];
      items[place] = itemFor(place);
      const after = faultsIn(items);
      if (after <= faults) faults = after;
      else items[place] = before;
    }
    if (faults === 0) return items;
  }
}
