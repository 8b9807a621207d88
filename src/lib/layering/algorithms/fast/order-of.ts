import { InputError } from '../../../input-error.ts';
import { formatNumber } from '../../../words.ts';

type Arrows = readonly (readonly [number, number])[];

export const MAX_ITEMS = 10_000_000;

function check(count: number, arrows: Arrows): void {
  if (!Number.isInteger(count) || count < 0 || count > MAX_ITEMS) {
    throw new InputError(
      `The count of items must be a whole number from 0 to ${formatNumber(MAX_ITEMS)}.`,
    );
  }
  if (!Array.isArray(arrows as unknown)) throw new InputError('Expected a list of arrows.');
  const items = count === 0 ? 'there are no items' : `the items are 0 to ${count - 1}`;
  for (let index = 0; index < arrows.length; index++) {
    const arrow = arrows[index];
    const isPair = Array.isArray(arrow as unknown) && arrow.length === 2;
    if (!isPair || !Number.isInteger(arrow[0]) || !Number.isInteger(arrow[1])) {
      throw new InputError(`Arrow ${index + 1} must be a pair of whole numbers, such as [0, 1].`);
    }
    const unknown = arrow[0] < 0 || arrow[0] >= count ? arrow[0] : arrow[1];
    if (unknown < 0 || unknown >= count) {
      throw new InputError(`Arrow ${index + 1} names item ${unknown}, but ${items}.`);
    }
  }
}

/** Every item that still waits is pointed at by another that does, so a walk backwards must repeat. */
function cycleAmong(waiting: Int32Array, arrows: Arrows): number[] {
  const before = new Int32Array(waiting.length).fill(-1);
  for (const [from, to] of arrows) if (waiting[from] > 0 && before[to] < 0) before[to] = from;
  const seen = new Uint8Array(waiting.length);
  let start = waiting.findIndex((count) => count > 0);
  for (; !seen[start]; start = before[start]) seen[start] = 1;
  const cycle = [start];
  for (let item = before[start]; item !== start; item = before[item]) cycle.push(item);
  return cycle.reverse();
}

/** The tuned twin of `takeFree` and `cycleIn`, in O(count + arrows). `[a, b]` puts `a` before `b`. */
export function orderOf(count: number, arrows: Arrows): { order: number[] } | { cycle: number[] } {
  check(count, arrows);
  const waiting = new Int32Array(count);
  // The arrows that leave each item, as linked lists in the order given.
  const firstArrow = new Int32Array(count).fill(-1);
  const nextArrow = new Int32Array(arrows.length);
  const target = new Int32Array(arrows.length);
  for (let index = arrows.length - 1; index >= 0; index--) {
    const from = arrows[index][0];
    target[index] = arrows[index][1];
    waiting[target[index]]++;
    nextArrow[index] = firstArrow[from];
    firstArrow[from] = index;
  }

  const order: number[] = [];
  for (let item = 0; item < count; item++) if (waiting[item] === 0) order.push(item);
  for (let taken = 0; taken < order.length; taken++) {
    for (let arrow = firstArrow[order[taken]]; arrow >= 0; arrow = nextArrow[arrow]) {
      if (--waiting[target[arrow]] === 0) order.push(target[arrow]);
    }
  }
  return order.length === count ? { order } : { cycle: cycleAmong(waiting, arrows) };
}
