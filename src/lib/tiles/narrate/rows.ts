import { count, list } from '../../words.ts';
import type { InsertionStep } from '../algorithms/insertion-sort.ts';
import { inversionsOf, type Row } from '../algorithms/inversions.ts';
import type { MergeStep } from '../algorithms/merge-sort.ts';

export function narrateInsertion({ label, row, place = 0, swaps }: InsertionStep): string {
  const [strip, before] = [row[place], row[place - 1]];
  if (label === 'start')
    return `Strip ${row[0]} by itself is a sorted row. The others will join it one by one.`;
  if (label === 'done')
    return `The picture is whole, after ${count(swaps, 'swap')}. None was wasted.`;
  if (label === 'take') {
    return before > strip
      ? `Take strip ${strip}. Its neighbour, ${before}, is larger, so it must move left.`
      : `Take strip ${strip}. Its neighbour, ${before}, is smaller, so it stays.`;
  }
  const other = row[place + 1];
  if (place === 0) return `Strip ${strip} swaps with ${other}, and has reached the left end.`;
  return before > strip
    ? `Strip ${strip} swaps with ${other}. Strip ${before} is larger too.`
    : `Strip ${strip} swaps with ${other}. Strip ${before} is smaller, so it stops here.`;
}

export function narrateMerge(step: MergeStep): string {
  const { label, row, from, middle, to, merged, passed, open, inversions } = step;
  const strip = merged.at(-1);
  switch (label) {
    case 'split':
      return to - from === 2
        ? `Split ${row[from]} from ${row[middle]}. A single strip is sorted already.`
        : `Split these ${to - from} strips into ${middle - from} and ${to - middle}, and sort each half.`;
    case 'merge':
      return `Both halves are sorted. The smallest strip is at the front of one of them: ${row[from]} or ${row[middle]}.`;
    case 'left':
      return `Strip ${strip} is the smaller one, so it leaves the left half. It passes nothing.`;
    case 'right':
      return `Strip ${strip} is the smaller one, so it leaves the right half and passes ${list(passed)}. That removes ${count(passed.length, 'inversion')}.`;
    case 'rest':
      return 'One half is empty. The rest of the other follows, and passes nothing.';
    case 'done':
      return open.length > 1
        ? `These ${to - from} strips are sorted. The call returns them.`
        : `The picture is whole. The merges counted ${count(inversions, 'inversion')} in ${count(step.comparisons, 'comparison')}.`;
  }
}

/** `row` is as the swap at this gap left it. */
export function narrateCrossings(row: Row, gap: number | undefined): string {
  const total = count(inversionsOf(row).length, 'crossing');
  if (gap === undefined)
    return `This row has ${total}. Swap two neighbours, and watch their strings.`;
  const [a, b] = [row[gap], row[gap + 1]];
  return a < b
    ? `The strings of ${a} and ${b} no longer cross. That is one fewer: ${total}.`
    : `The strings of ${a} and ${b} now cross. That is one more: ${total}.`;
}
