import { count } from '../../words.ts';
import { witnessOf } from '../algorithms/fewest-cuts.ts';
import type { Level } from '../level.ts';
import { nameOf, uncut } from '../segment.ts';
import type { WitnessStep } from '../algorithms/witness-steps.ts';
import { names } from './phrases.ts';

export function narrateWitness({ label, starred }: WitnessStep): string {
  const [last, before] = [...starred].reverse();
  if (label === 'done' && !before)
    return 'One starred segment needs one cut, and one is what we used.';
  if (label === 'done') {
    const cuts = count(starred.length, 'cut');
    return `${starred.length} stars, and no point lies in two of them. They alone need ${cuts}, and ${cuts} is what we used.`;
  }
  return before
    ? `${nameOf(last)} fixed the next cut. It survived the cut at ${before.end}, so it starts after ${nameOf(before)} is over. Star it.`
    : `The first cut is at ${last.end} because ${nameOf(last)} ends there. Give that segment a star.`;
}

/** An attempt with one cut fewer than the level needs. */
export function narrateOneFewer(level: Level, cuts: readonly number[], isLit: boolean): string {
  const witness = witnessOf(level);
  const spare = witness.length - 1 - cuts.length;
  const stars = uncut(witness, cuts);
  if (witness.length === 1) return 'One cut clears this level, and with none you can do nothing.';
  if (spare === 0) {
    return `Out of cuts, and the starred ${names(stars)} survived. No cut can reach two of the ${witness.length} stars.`;
  }
  return isLit
    ? `${count(stars.length, 'star')} to melt, and only ${count(spare, 'cut')}. Can any cut reach two of them?`
    : `The sweep used ${witness.length} cuts. You have ${spare} left, for ${count(uncut(level, cuts).length, 'segment')}.`;
}
