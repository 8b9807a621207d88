import { getContext, setContext } from 'svelte';
import type { Deck } from '$lib/layering/deck.ts';

/** What a `DeckProvider` tells the drawings inside it. */
export interface DeckContext {
  readonly deck: Deck;
  /** The address of a pattern's artwork. Small drawings leave out the stitches. */
  href(pattern: number, stitched?: boolean): string;
}

const KEY = 'layering-deck';

export const setDeckContext = (context: DeckContext): DeckContext => setContext(KEY, context);
export const getDeckContext = (): DeckContext => getContext(KEY);
