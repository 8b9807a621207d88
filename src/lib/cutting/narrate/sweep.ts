import { count } from '../../words.ts';
import { nameOf } from '../segment.ts';
import type { SweepStep } from '../algorithms/sort-then-sweep.ts';
import { few } from './phrases.ts';

function narrateInsert({ sorted, at }: SweepStep): string {
  const [segment, after] = [sorted[at], sorted[at + 1]];
  if (sorted.length === 1) return `${nameOf(segment)} comes first, and begins the sorted list.`;
  if (!after)
    return `Nothing in the list starts after ${segment.start}, so ${nameOf(segment)} goes last.`;
  const passed = count(sorted.length - at - 1, 'segment');
  return `${nameOf(segment)} starts at ${segment.start}. It climbs past ${passed} and goes in above ${nameOf(after)}.`;
}

export function narrateSweep(step: SweepStep): string {
  const { label, sorted, at, cut, cuts } = step;
  const segment = sorted[at];
  switch (label) {
    case 'begin':
      return 'The segments arrive in no order. First we copy them into a second list, sorted by start.';
    case 'insert':
      return narrateInsert(step);
    case 'place':
      return `${nameOf(segment)} is the first segment left. Try the cut at its end, ${cut}.`;
    case 'keep':
      return `${nameOf(segment)} does not end before ${cut}, so the cut already hits it and does not move.`;
    case 'move-left':
      return `${nameOf(segment)} ends before the cut and would be missed, so the cut moves left to ${cut}.`;
    case 'record':
      return segment
        ? `${nameOf(segment)} starts after ${cuts.at(-1)}, and so does everything below it. Cut at ${cuts.at(-1)}.`
        : `There is nothing more to look at. Cut at ${cuts.at(-1)}.`;
    case 'done':
      return `Every segment is gone, with ${count(cuts.length, 'cut')}: at ${few(cuts)}.`;
  }
}
