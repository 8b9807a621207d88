import { ARTWORK } from './examples/artwork.ts';
import { BLANK, collision, facetsOf, type Shape } from './shape.ts';
import type { Table } from './table.ts';

/** So many of the course's own patterns, or shapes that someone drew. */
export type Deck = number | readonly Shape[];

export const CLASSIC = 7;
export const FULL = 12;

/** All that follows from a deck's geometry. */
export interface Kit {
  readonly patterns: readonly number[];
  readonly shapes: readonly Shape[];
  readonly facets: readonly (readonly number[])[];
  readonly table: Table;
}

function buildKit(shapes: readonly Shape[]): Kit {
  const patterns = [...shapes.keys()];
  const isClear = (a: number, b: number): boolean =>
    a !== b && collision(shapes[a], shapes[b]) === BLANK;
  const table = patterns.map((a) => patterns.filter((b) => isClear(a, b)));
  return { patterns, shapes, facets: shapes.map(facetsOf), table };
}

const shipped: Kit[] = [];
const drawn = new WeakMap<readonly Shape[], Kit>();

export function kitOf(deck: Deck): Kit {
  if (typeof deck === 'number') {
    return (shipped[deck] ??= buildKit(ARTWORK.slice(0, deck).map(({ shape }) => shape)));
  }
  const kit = drawn.get(deck) ?? buildKit(deck);
  drawn.set(deck, kit);
  return kit;
}

export const tableOf = (deck: Deck): Table => kitOf(deck).table;

/** "Star 1", or "Pattern 1" for a shape of someone's own. */
export function nameOf(deck: Deck, pattern: number): string {
  const art = ARTWORK[pattern];
  return `${kitOf(deck).shapes[pattern] === art.shape ? art.name : 'Pattern'} ${pattern}`;
}
