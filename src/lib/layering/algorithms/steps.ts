import type { Sequence, Table } from '../table.ts';

/** A stack part-way through being layered. */
export interface Pile {
  readonly sequence: Sequence;
  /** Each pattern's layer, from 0. Snapshots share this list, and read only the first `placed`. */
  readonly levels: readonly number[];
  readonly placed: number;
  /** The layer beside which the next pattern hangs, while it is being tested. */
  readonly hanging?: number;
  readonly sorted?: boolean;
}

export interface LayerStep<Label extends string = string> extends Pile {
  readonly label: Label;
  readonly table: Table;
}

export function groupByLevel(sequence: Sequence, levels: readonly number[]): number[][] {
  const layers: number[][] = [];
  levels.forEach((level, at) => {
    // Most layers hold one pattern, and a push onto an empty array sets aside room for many.
    if (layers[level]) layers[level].push(sequence[at]);
    else layers[level] = [sequence[at]];
  });
  return layers;
}

export function layersOf({ sequence, levels, placed, sorted }: Pile): number[][] {
  const layers = groupByLevel(sequence, levels.slice(0, placed));
  return sorted ? sortEach(layers) : layers;
}

const ascending = (a: number, b: number): number => a - b;

/** Sorts in place. Even a sort with nothing to do allocates, so a layer in order is left alone. */
export function sortEach(layers: number[][]): number[][] {
  for (const layer of layers) {
    for (let at = 1; at < layer.length; at++) if (layer[at] < layer[at - 1]) layer.sort(ascending);
  }
  return layers;
}

export function finishedPile(sequence: Sequence, levels: readonly number[]): Pile {
  return { sequence, levels, placed: levels.length, sorted: true };
}

export const showSequence = (sequence: Sequence): string => sequence.join(', ') || 'nothing';

export const showLayers = (layers: readonly Sequence[]): string =>
  layers.map((layer) => `[${layer.join(',\u00a0')}]`).join(' ') || 'none';

export const sameSequence = (a: Sequence, b: Sequence): boolean =>
  a.length === b.length && a.every((pattern, at) => pattern === b[at]);
