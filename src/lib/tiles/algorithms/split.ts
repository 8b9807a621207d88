import { createRandom, deriveSeed, type Random } from '../../random.ts';
import { finish, type Steps } from '../../trace.ts';
import { createPile } from './pile.ts';
import { cutInTwo, inReadingOrder, longerSide, type Rect, type Side, type Size } from '../rect.ts';
import { settle, type SplitOptions, type SplitSettings } from '../settings.ts';

/** A node of the split tree. Its id is its index among the nodes, in the order they were made. */
export interface TileNode extends Rect {
  readonly id: number;
  readonly parent: number | undefined;
}

interface Focus {
  readonly tile?: TileNode;
  readonly side?: Side;
  readonly fraction?: number;
  readonly at?: number;
}

export interface SplitStep extends Focus {
  readonly label: 'start' | 'choose' | 'side' | 'band' | 'cut' | 'too-small' | 'done';
  /** Shared by all the steps. Only the first `made` exist at this one. */
  readonly nodes: readonly TileNode[];
  readonly made: number;
}

export const BORDERS_TO_SPLIT = 5;

export function canSplit({ width, height }: Size, border: number): boolean {
  return Math.max(width, height) >= BORDERS_TO_SPLIT * border;
}

/** The fractions at which a band starts and ends: 60 → [0.2, 0.8]. */
export function bandEnds(band: number): [number, number] {
  return [(100 - band) / 200, (100 + band) / 200];
}

/** Rounds down, but leaves each part at least one pixel. */
export function wholePixels(position: number, length: number): number {
  return Math.max(1, Math.min(length - 1, Math.floor(position)));
}

/** Cuts and choices draw apart, so that two rules on one seed get the same fractions. */
export function randomStreams(seed: number): { random: Random; choices: Random } {
  return { random: createRandom(seed), choices: createRandom(deriveSeed(seed, 'choices')) };
}

function anySide(tile: Size, border: number, choices: Random): Side {
  const bothWillDo = Math.min(tile.width, tile.height) >= BORDERS_TO_SPLIT * border;
  return bothWillDo ? choices.pick<Side>(['width', 'height']) : longerSide(tile);
}

/** The tiles on the board when the first `made` nodes exist. */
export function leaves(nodes: readonly TileNode[], made = nodes.length): TileNode[] {
  const existing = nodes.slice(0, made);
  const parents = new Set(existing.map((node) => node.parent));
  return existing.filter((node) => !parents.has(node.id));
}

function growTree(settings: SplitSettings): {
  nodes: TileNode[];
  adopt: (rect: Rect, parent?: TileNode) => TileNode;
  picture: TileNode;
} {
  const nodes: TileNode[] = [];
  const adopt = ({ x, y, width, height }: Rect, parent?: TileNode): TileNode => {
    nodes.push({ x, y, width, height, id: nodes.length, parent: parent?.id });
    return nodes[nodes.length - 1];
  };
  const picture = adopt({ x: 0, y: 0, width: settings.width, height: settings.height });
  return { nodes, adopt, picture };
}

export function* split(rules: SplitSettings): Steps<SplitStep, Rect[]> {
  const { tiles, border, band, order } = rules;
  const { random, choices } = randomStreams(rules.seed);
  const { nodes, adopt, picture } = growTree(rules);
  const [low, high] = bandEnds(band);
  const pile = createPile<TileNode>(order, choices);
  const snapshot = (label: SplitStep['label'], focus: Focus = {}): SplitStep => ({
    label,
    nodes,
    made: nodes.length,
    ...focus,
  });
  const partsOf = (tile: TileNode, side: Side, at: number): TileNode[] =>
    cutInTwo(tile, side, at).map((part) => adopt(part, tile));
  if (canSplit(picture, border)) pile.add(picture);
  yield snapshot('start');
  for (let n = 1; n < tiles && pile.size > 0; n++) {
    const tile = pile.takeNext();
    yield snapshot('choose', { tile });
    const side = rules.side === 'longer' ? longerSide(tile) : anySide(tile, border, choices);
    yield snapshot('side', { tile, side });
    const fraction = low + random.float() * (high - low);
    yield snapshot('band', { tile, side, fraction });
    const at = wholePixels(fraction * tile[side], tile[side]);
    const parts = partsOf(tile, side, at);
    yield snapshot('cut', { tile, side, fraction, at });
    for (const part of parts) {
      if (canSplit(part, border)) {
        pile.add(part);
      } else {
        // Too small: it stays on the board as it is.
        yield snapshot('too-small', { tile: part });
      }
    }
  }
  const board = inReadingOrder(leaves(nodes));
  yield snapshot('done');
  return board;
}

/** The tiles in reading order: fewer than asked for if none is left that can be split. */
export function splitPicture(options: SplitOptions): Rect[] {
  return finish(split(settle(options))).map(({ x, y, width, height }) => ({ x, y, width, height }));
}
