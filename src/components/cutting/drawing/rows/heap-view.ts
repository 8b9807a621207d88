import type { HeapView } from '$lib/cutting/algorithms/sift.ts';

/** Bare numbers, each with an id that it keeps when it changes places. */
export const viewOfNumbers = (numbers: readonly number[]): HeapView => ({
  heap: numbers.map((value, place) => ({
    value,
    id: value + numbers.slice(0, place).filter((other) => other === value).length / 1024,
  })),
});
