import type { Random } from '../../../random.ts';

/** Numbers in a run, none negative, with the answer at any place among them. */
export function numbersAround(answer: number, length: number, random: Random): number[] {
  const least = Math.max(0, answer - random.int(0, length - 1));
  return Array.from({ length }, (_, more) => least + more);
}
