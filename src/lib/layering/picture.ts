import { list } from '../words.ts';
import { kitOf, nameOf, type Deck } from './deck.ts';
import { FACETS, shapeOfFacets, type Shape } from './shape.ts';
import type { Sequence } from './table.ts';

const BARE = -1;

/** The pattern on top at each facet. Nothing else about a stack can be seen. */
function pictureOf(deck: Deck, sequence: Sequence): Int8Array {
  const { facets } = kitOf(deck);
  const picture = new Int8Array(FACETS).fill(BARE);
  for (const pattern of sequence) for (const facet of facets[pattern]) picture[facet] = pattern;
  return picture;
}

export function samePicture(deck: Deck, a: Sequence, b: Sequence): boolean {
  const other = pictureOf(deck, b);
  return pictureOf(deck, a).every((pattern, facet) => pattern === other[facet]);
}

/** Where two stacks look different. */
export function difference(deck: Deck, a: Sequence, b: Sequence): Shape {
  const [first, second] = [pictureOf(deck, a), pictureOf(deck, b)];
  return shapeOfFacets((facet) => first[facet] !== second[facet]);
}

/** How many of a pattern's facets are on show. */
export function showing(deck: Deck, sequence: Sequence, pattern: number): number {
  return pictureOf(deck, sequence).filter((top) => top === pattern).length;
}

/** The same picture, without repeats and without the patterns that are hidden completely. */
export function visiblePart(deck: Deck, sequence: Sequence): number[] {
  const seen = new Set(pictureOf(deck, sequence));
  return sequence.filter(
    (pattern, at) => seen.has(pattern) && sequence.lastIndexOf(pattern) === at,
  );
}

/** The patterns that can be seen lying on top of this one. */
export function coveredBy(deck: Deck, sequence: Sequence, pattern: number): number[] {
  const { facets, patterns } = kitOf(deck);
  const picture = pictureOf(deck, sequence);
  const onTop = new Set(facets[pattern].map((facet) => picture[facet]));
  return patterns.filter((other) => other !== pattern && onTop.has(other));
}

/** What the eye can tell from a picture, for someone who cannot see it. */
export function describePicture(deck: Deck, sequence: Sequence): string {
  const parts = visiblePart(deck, sequence)
    .sort((a, b) => a - b)
    .map((pattern) => {
      const covers = coveredBy(deck, sequence, pattern);
      return `${nameOf(deck, pattern)}, ${covers.length > 0 ? `under ${list(covers)}` : 'whole'}`;
    });
  return parts.join('; ') || 'empty';
}
