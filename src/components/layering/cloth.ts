import { getContext, setContext } from 'svelte';
import type { Deck } from '$lib/layering/deck.ts';

/** What a `Cloth` tells the drawings inside it. */
export interface Cloth {
  readonly deck: Deck;
  /** The address of a pattern's artwork. Small drawings leave out the stitches. */
  href(pattern: number, stitched?: boolean): string;
}

const KEY = 'layering-cloth';

export const setCloth = (cloth: Cloth): Cloth => setContext(KEY, cloth);
export const getCloth = (): Cloth => getContext(KEY);
