import { itemsOf, numbersOf, readAll } from '../../program-trace/follow/heap.ts';
import type { World } from '../../program-trace/follow/world.ts';
import { showLayers } from '../algorithms/steps.ts';
import type { Sequence } from '../table.ts';

/** A pattern in a layer, or with no pattern, a layer that is empty. */
export interface LayerPart {
  readonly level: number;
  readonly pattern?: number;
}

export interface Given {
  /** The program's first arguments. The table comes after them. */
  readonly sequences: readonly Sequence[];
  /** How many there are in the deck. */
  readonly patterns: number;
  /** True if the answer is one list, bottom first, and not a list of layers. */
  readonly isFlat?: boolean;
}

export function layersIn(parts: readonly LayerPart[]): number[][] {
  const layers: number[][] = [];
  for (const { level, pattern } of parts)
    (layers[level] ??= []).push(...(pattern === undefined ? [] : [pattern]));
  return layers;
}

const upTo =
  (end: number) =>
  (number: number): boolean =>
    Number.isInteger(number) && number >= 0 && number < end;

export function layeringWorld({ sequences, patterns, isFlat }: Given): World<LayerPart> {
  const longest = Math.max(...sequences.map(({ length }) => length));
  const table = `argument${sequences.length}`;
  const used = new Set(sequences.flat());
  return {
    recognise: () => undefined,
    things: {},
    scales: {
      pattern: {
        words: ['pattern', 'patterns'],
        holds: upTo(patterns),
        suggests: (number) => used.has(number),
      },
      layer: { words: ['layer', 'layers'], holds: upTo(longest + 1), describesOthers: true },
      place: { words: ['place', 'places'], holds: upTo(longest) },
    },
    known: {
      ...Object.fromEntries(
        sequences.flatMap((_, at) => [
          [`argument${at} item`, 'pattern'],
          [`argument${at} index`, 'place'],
        ]),
      ),
      [`${table} index`]: 'pattern',
      [`${table} item item`]: 'pattern',
      'answer index': 'layer',
      [isFlat ? 'answer item' : 'answer item item']: 'pattern',
    },
    readAnswer(value, { heap }) {
      if (isFlat) return numbersOf(value, heap)?.map((pattern, level) => ({ level, pattern }));
      const layers = readAll(itemsOf(value, heap), (layer) => numbersOf(layer, heap));
      return layers?.flatMap((layer, level) =>
        layer.length > 0 ? layer.map((pattern) => ({ level, pattern })) : [{ level }],
      );
    },
    answerWord: isFlat ? 'stack' : 'layers',
    answerItems: isFlat ? undefined : 'layer',
    nameOf: ({ sort, id }) => `${sort} ${id}`,
    describeAnswer: (parts) => showLayers(layersIn(parts).slice(0, longest + 1)),
  };
}
