import { count } from '../../words.ts';
import { nameOf } from '../segment.ts';
import type { ByEndStep } from '../algorithms/sweep-by-end.ts';
import { few } from './phrases.ts';

export function narrateByEnd({ label, segment, cuts }: ByEndStep): string {
  if (label === 'begin') return 'Here are the segments in the order they came.';
  if (label === 'sort')
    return 'Sorted by end, the right-hand tips make a staircase. We go down it once.';
  if (!segment) return `One pass, and ${count(cuts.length, 'cut')}: at ${few(cuts)}.`;
  const name = nameOf(segment);
  if (label === 'skip')
    return `${name} starts no later than the cut at ${cuts.at(-1)}, so that cut hits it.`;
  return cuts.length === 1
    ? `${name} ends first. Cut at its end, ${segment.end}.`
    : `${name} starts after the cut at ${cuts.at(-2)}, so it needs a new one. Cut at its end, ${segment.end}.`;
}
