import type { Random } from '../../random.ts';
import { kitOf, type Deck } from '../deck.ts';
import { showing } from '../picture.ts';
import type { Sequence } from '../table.ts';

/** The fewest facets of a pattern that are easy to spot on a phone. */
export const EASY_TO_SEE = 24;

export const allShow = (deck: Deck, sequence: Sequence): boolean =>
  sequence.every((pattern) => showing(deck, sequence, pattern) >= EASY_TO_SEE);

/** Different patterns in a random order, drawn again until they are suitable. */
export function deal(
  deck: Deck,
  size: number,
  random: Random,
  suits: (sequence: Sequence) => boolean,
): Sequence {
  for (;;) {
    const sequence = random.shuffled(kitOf(deck).patterns).slice(0, size);
    if (suits(sequence)) return sequence;
  }
}
