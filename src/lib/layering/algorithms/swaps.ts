import type { Random } from '../../random.ts';
import { overlap, type Sequence, type Table } from '../table.ts';

/** Swaps the patterns at `gap` and `gap + 1`. */
export function swapAt(sequence: Sequence, gap: number): number[] {
  const swapped = [...sequence];
  [swapped[gap], swapped[gap + 1]] = [sequence[gap + 1], sequence[gap]];
  return swapped;
}

export function harmlessGaps(sequence: Sequence, table: Table): number[] {
  const gaps = [...sequence.keys()].slice(0, -1);
  return gaps.filter((gap) => !overlap(table, sequence[gap], sequence[gap + 1]));
}

/** Makes so many harmless swaps at random, if there are any to make. */
export function swapAtRandom(
  sequence: Sequence,
  table: Table,
  swaps: number,
  random: Random,
): Sequence {
  const gaps = harmlessGaps(sequence, table);
  if (swaps === 0 || gaps.length === 0) return sequence;
  return swapAtRandom(swapAt(sequence, random.pick(gaps)), table, swaps - 1, random);
}

/** Each item under a key that swaps do not change ("the second 1"), in an order that they do not. */
export function trackedItems(sequence: Sequence): { key: string; pattern: number; at: number }[] {
  const items = sequence.map((pattern, at) => {
    const copy = sequence.slice(0, at).filter((other) => other === pattern).length;
    return { key: `${pattern}.${copy}`, pattern, at };
  });
  return items.sort((a, b) => (a.key < b.key ? -1 : 1));
}
