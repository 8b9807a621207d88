import type { Steps } from '../../trace.ts';
import { letter } from '../narrate/names.ts';
import { contains, type Rect } from '../rect.ts';
import { childrenOf, uncutParts, type Part } from './share-out.ts';

/** One pixel. */
export interface Tap {
  readonly x: number;
  readonly y: number;
}

export interface Cut {
  readonly kind: 'vertical' | 'horizontal';
  /** The first column or row of the second part. */
  readonly at: number;
}

/** The tree as a learner's program gets it. */
export type CutTree =
  | { readonly kind: 'tile'; readonly name: string }
  | (Cut & { readonly first: CutTree; readonly second: CutTree });

export interface FindStep {
  readonly label: 'ask' | 'first' | 'second' | 'found';
  /** The part that the tap is known to be in. */
  readonly part: Part;
  /** The cut that is asked about, or has just been. */
  readonly cut?: Cut;
}

export const holds = (rect: Rect, tap: Tap): boolean =>
  contains(rect, { ...tap, width: 1, height: 1 });

/** Tiles are lettered in the order of the leaves. */
export const tileName = (parts: readonly Part[], tile: Part): string =>
  letter(uncutParts(parts).indexOf(tile));

export function cutOf(parts: readonly Part[], part: Part): Cut | undefined {
  const second = childrenOf(parts, part).at(1);
  if (!second) return undefined;
  return second.x > part.x
    ? { kind: 'vertical', at: second.x }
    : { kind: 'horizontal', at: second.y };
}

export function asCutTree(parts: readonly Part[], part = parts[0]): CutTree {
  const cut = cutOf(parts, part);
  if (!cut) return { kind: 'tile', name: tileName(parts, part) };
  const [first, second] = childrenOf(parts, part).map((child) => asCutTree(parts, child));
  return { ...cut, first, second };
}

/** Returns the name of the tile under the tap. */
export function* findTile(
  parts: readonly Part[],
  tap: Tap,
  part = parts[0],
): Steps<FindStep, string> {
  const cut = cutOf(parts, part);
  if (!cut) {
    yield { label: 'found', part };
    return tileName(parts, part);
  }
  yield { label: 'ask', part, cut };
  const isInFirst = (cut.kind === 'vertical' ? tap.x : tap.y) < cut.at;
  const next = childrenOf(parts, part)[isInFirst ? 0 : 1];
  yield { label: isInFirst ? 'first' : 'second', part: next, cut };
  return yield* findTile(parts, tap, next);
}

export const isCrossed = (part: Rect, y: number): boolean =>
  part.y <= y && y < part.y + part.height;

/** The names of the tiles inside `within` that the row of pixels at `y` crosses, from the left. */
export const tilesCrossed = (
  parts: readonly Part[],
  y: number,
  within: Rect = parts[0],
): string[] =>
  uncutParts(parts)
    .filter((tile) => contains(within, tile) && isCrossed(tile, y))
    .map((tile) => tileName(parts, tile));
