import * as v from 'valibot';
import { listOf, wholeNumber, type Schema } from '../schema.ts';
import { FULL, kitOf, type Deck } from './deck.ts';
import { SQUARES } from './shape.ts';
import type { Sequence } from './table.ts';

/** The longest sequence in the game and the sandbox, and in a figure that draws every layer. */
export const MAX_STACK = 24;
export const MAX_DRAWN = 12;

export interface Stack {
  readonly deck: Deck;
  readonly sequence: Sequence;
}

export interface Pair {
  readonly deck: Deck;
  readonly stacks: readonly [Sequence, Sequence];
}

export const patternSchema: Schema<number> = wholeNumber(0, FULL - 1);

const isShape = (value: unknown): boolean =>
  typeof value === 'string' && value.length === SQUARES && /^[0-9a-f]*$/.test(value);

export const deckSchema: Schema<Deck> = v.custom<Deck>((deck) =>
  Array.isArray(deck)
    ? deck.length > 0 && deck.length <= FULL && deck.every(isShape)
    : v.is(wholeNumber(1, FULL), deck),
);

export const inDeck = (deck: Deck, sequence: Sequence): boolean =>
  sequence.every((pattern) => pattern < kitOf(deck).patterns.length);

export function stackSchema(maxLength: number): Schema<Stack> {
  return v.pipe(
    v.object({ deck: deckSchema, sequence: listOf(patternSchema, maxLength) }),
    v.check(({ deck, sequence }) => sequence.length > 0 && inDeck(deck, sequence)),
  );
}

export function pairSchema(maxLength: number): Schema<Pair> {
  const sequence = listOf(patternSchema, maxLength);
  return v.pipe(
    v.object({ deck: deckSchema, stacks: v.tuple([sequence, sequence]) }),
    v.check(({ deck, stacks }) => inDeck(deck, stacks.flat())),
  );
}
