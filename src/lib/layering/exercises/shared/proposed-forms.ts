import { fallenLayers, fallLevels } from '../../algorithms/fast/heights.ts';
import { onTopLayers } from '../../algorithms/on-top.ts';
import { orderGraph } from '../../algorithms/orders.ts';
import { groupByLevel, showLayers, showSequence } from '../../algorithms/steps.ts';
import { FULL, tableOf } from '../../deck.ts';
import { overlap, type Sequence } from '../../table.ts';

/** A form `splits` if one stack can get two forms, and `merges` if two stacks can get one. */
export const FLAWS = ['splits', 'merges', 'both', 'neither'] as const;
export type Flaw = (typeof FLAWS)[number];

export interface ProposedForm {
  readonly rule: string;
  of(sequence: Sequence): string;
}

const table = tableOf(FULL);
const reversed = <T>(items: readonly T[]): T[] => [...items].reverse();
const fallen = (sequence: Sequence): number[][] => fallenLayers(sequence, table);
const asArrived = (sequence: Sequence): number[][] =>
  groupByLevel(sequence, fallLevels(sequence, table));
const sizes = (layers: readonly Sequence[]): string =>
  showSequence(layers.map(({ length }) => length));
const firsts = (layers: readonly Sequence[]): string =>
  showSequence(layers.map(([first]) => first));

function smallestOrder(sequence: Sequence): Sequence {
  const orders = orderGraph(sequence, table, Infinity)?.orders ?? [sequence];
  return orders.reduce((best, order) => {
    const at = order.findIndex((pattern, place) => pattern !== best[place]);
    return order[at] < best[at] ? order : best;
  });
}

function onePass(sequence: Sequence): Sequence {
  const result = [...sequence];
  for (let at = 1; at < result.length; at++) {
    const [left, right] = result.slice(at - 1);
    if (left > right && !overlap(table, left, right)) result.splice(at - 1, 2, right, left);
  }
  return result;
}

/** Seeds pick from these lists by place, so they cannot change after a release. */
export const PROPOSED_FORMS: Readonly<Record<Flaw, readonly ProposedForm[]>> = {
  splits: [
    { rule: 'Write the sequence backwards.', of: (sequence) => showSequence(reversed(sequence)) },
    {
      rule: 'Let the patterns fall, and leave each layer in the order in which its patterns arrived.',
      of: (sequence) => showLayers(asArrived(sequence)),
    },
    {
      rule: 'Use layer-on-top, and sort each layer with its largest number first.',
      of: (sequence) => showLayers(onTopLayers(sequence, table).map(reversed)),
    },
    {
      rule: 'Go once from left to right, and make each harmless swap that moves a smaller number left.',
      of: (sequence) => showSequence(onePass(sequence)),
    },
  ],
  merges: [
    {
      rule: 'Sort the whole sequence.',
      of: (sequence) => showSequence([...sequence].sort((a, b) => a - b)),
    },
    {
      rule: 'Let the patterns fall, and write how many are in each layer.',
      of: (sequence) => sizes(fallen(sequence)),
    },
    {
      rule: 'Let the patterns fall, and keep the smallest number of each layer.',
      of: (sequence) => firsts(fallen(sequence)),
    },
    {
      rule: 'List every sequence that harmless swaps can reach, this one too, and write how many there are.',
      of: (sequence) => `${orderGraph(sequence, table, Infinity)?.orders.length}`,
    },
  ],
  both: [
    {
      rule: 'Keep the first pattern and the last.',
      of: (sequence) =>
        showSequence(sequence.filter((_, at) => at === 0 || at === sequence.length - 1)),
    },
    {
      rule: 'Keep only the first copy of each pattern.',
      of: (sequence) => showSequence([...new Set(sequence)]),
    },
    {
      rule: 'Use layer-on-top, and write how many patterns are in each layer.',
      of: (sequence) => sizes(onTopLayers(sequence, table)),
    },
    {
      rule: 'Let the patterns fall, and keep the one that arrived first in each layer.',
      of: (sequence) => firsts(asArrived(sequence)),
    },
  ],
  neither: [
    {
      rule: 'Write the sequence backwards. Then let the patterns fall, and sort each layer.',
      of: (sequence) => showLayers(fallen(reversed(sequence))),
    },
    {
      rule: 'Let the patterns fall, and sort each layer with its largest number first.',
      of: (sequence) => showLayers(fallen(sequence).map(reversed)),
    },
    {
      rule: 'Let the patterns fall, sort each layer, and write one list with the top layer first.',
      of: (sequence) => showSequence(reversed(fallen(sequence)).flat()),
    },
    {
      rule: 'Of all the sequences that harmless swaps can reach, keep the smallest, comparing place by place.',
      of: (sequence) => showSequence(smallestOrder(sequence)),
    },
  ],
};
