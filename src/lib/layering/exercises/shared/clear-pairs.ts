import { list } from '../../../words.ts';
import { FULL, nameOf, tableOf, type Deck } from '../../deck.ts';
import type { Sequence } from '../../table.ts';

const distinct = (patterns: Sequence): number[] => [...new Set(patterns)].sort((a, b) => a - b);

export const name = (pattern: number): string => nameOf(FULL, pattern);

/** The part of the table that an exercise needs, in words, so that it can be done on paper. */
export function clearPairs(sequence: Sequence, deck: Deck = FULL): string {
  const used = distinct(sequence);
  const pairs = used.flatMap((a) =>
    used.filter((b) => a < b && tableOf(deck)[a].includes(b)).map((b) => `${a}\u00a0&\u00a0${b}`),
  );
  if (pairs.length === 0) return 'All these patterns overlap each other.';
  return `Clear of each other: ${pairs.join('; ')}. All other pairs overlap.`;
}

export function clearOf(pattern: number, among: Sequence, deck: Deck = FULL): string {
  const clear = distinct(among).filter((other) => tableOf(deck)[pattern].includes(other));
  return clear.length > 0 ? `is clear of ${list(clear)}` : 'overlaps all the others';
}
