import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Heap } from '../../src/lib/heap.ts';

test('any run of pushes and pops agrees with a sorted list', async () => {
  const pushOrPop = fc.option(fc.integer({ min: -9, max: 9 }), { freq: 3 });
  await fc.assert(
    fc.property(fc.array(pushOrPop, { size: 'medium' }), fc.constantFrom(1, -1), (moves, sign) => {
      const compare = (a: number, b: number) => sign * (a - b);
      const heap = new Heap(compare);
      const sorted: number[] = [];
      for (const move of moves) {
        if (move === null) expect(heap.pop()).toBe(sorted.shift());
        else {
          heap.push(move);
          sorted.push(move);
          sorted.sort(compare);
        }
        expect([heap.size, heap.peek()]).toEqual([sorted.length, sorted[0]]);
      }
      expect([...heap.items].sort(compare)).toEqual(sorted);
    }),
  );
});

test('n items go in and come out in order, with under 3 n log n comparisons', () => {
  const count = 2 ** 16;
  let comparisons = 0;
  const heap = new Heap((a: number, b: number) => (comparisons++, a - b));
  for (let item = count - 1; item >= 0; item--) heap.push(item);
  const popped = Array.from({ length: count }, () => heap.pop());
  expect(popped.every((item, index) => item === index)).toBe(true);
  expect(comparisons).toBeLessThan(3 * count * 16);
});
