import { finish, type Steps } from '../../trace.ts';
import { cutInTwo, longerSide, type Rect, type Size } from '../rect.ts';
import type { TileNode } from './split.ts';

/** A rectangle that is to be cut into `share` tiles. */
export interface Request extends Rect {
  readonly share: number;
  /** How many cuts led to it. */
  readonly depth: number;
}

/** One call. Ids count the calls in the order in which they start. */
export interface Part extends Request, TileNode {}

export interface CallStep {
  readonly label: 'call' | 'base' | 'cut' | 'first' | 'second' | 'join';
  /** Shared by all the steps. Only the first `started` have been called at this one. */
  readonly parts: readonly Part[];
  readonly started: number;
  readonly running: Part;
}

/** How many of a part's tiles go to its first part. Undefined leaves the part uncut. */
export type ShareRule = (part: Request) => number | undefined;

export const evenShares = ({ share }: Request): number => Math.floor(share / 2);

/** Gives these shares in turn, and then leaves the rest uncut. */
export function sharesInTurn(shares: readonly number[]): ShareRule {
  let next = 0;
  return () => shares.at(next++);
}

export const wholePicture = ({ width, height }: Size, share: number): Request => ({
  x: 0,
  y: 0,
  width,
  height,
  share,
  depth: 0,
});

/** Cuts across the longer side, so that each part's area fits its share. */
export function cutShare(part: Request, first: number): [Request, Request] {
  const side = longerSide(part);
  const [a, b] = cutInTwo(part, side, Math.floor((part[side] * first) / part.share));
  const depth = part.depth + 1;
  return [
    { ...a, share: first, depth },
    { ...b, share: part.share - first, depth },
  ];
}

/** Returns every call that it made. */
export function* shareOut(
  size: Size,
  tiles: number,
  rule: ShareRule = evenShares,
): Steps<CallStep, Part[]> {
  const parts: Part[] = [];

  function* call(request: Request, parent?: number): Steps<CallStep, void> {
    const running = { ...request, id: parts.length, parent };
    parts.push(running);
    const snapshot = (label: CallStep['label']): CallStep => ({
      label,
      parts,
      started: parts.length,
      running,
    });
    yield snapshot('call');
    const first = running.share > 1 ? rule(running) : undefined;
    if (first === undefined) return yield snapshot('base');
    const [a, b] = cutShare(running, first);
    yield snapshot('cut');
    yield snapshot('first');
    yield* call(a, running.id);
    yield snapshot('second');
    yield* call(b, running.id);
    yield snapshot('join');
  }

  yield* call(wholePicture(size, tiles));
  return parts;
}

export const shareTree = (size: Size, tiles: number, rule?: ShareRule): Part[] =>
  finish(shareOut(size, tiles, rule));

export const childrenOf = (parts: readonly Part[], { id }: Part): Part[] =>
  parts.filter(({ parent }) => parent === id);

export const uncutParts = (parts: readonly Part[]): Part[] =>
  parts.filter(({ id }) => parts[id + 1]?.parent !== id);

/** The calls that are open while this one runs, from the first up to itself. */
export const stackAt = (parts: readonly Part[], part: Part): Part[] =>
  part.parent === undefined ? [part] : [...stackAt(parts, parts[part.parent]), part];

export const deepest = (parts: readonly Part[]): number =>
  Math.max(...parts.map(({ depth }) => depth));

/** The least depth that a tree with this many leaves can have. */
export const leastDepth = (tiles: number): number => Math.ceil(Math.log2(tiles));
