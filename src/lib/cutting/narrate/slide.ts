import { count } from '../../words.ts';
import { nameOf } from '../segment.ts';
import type { SlideStep } from '../algorithms/slide.ts';

export function narrateSlide(step: SlideStep, cutsAtFirst: number): string {
  const { label, settled, first, cut } = step;
  if (label === 'begin')
    return `With ${count(cutsAtFirst, 'cut')}, every segment has a dot. Watch for one that loses its last dot.`;
  if (!cut) {
    return `These are the sweep’s cuts, and no segment came free. We began with ${cutsAtFirst}, added none, and have ${settled.length}.`;
  }
  if (!first)
    return `Whatever the cut at ${cut.at} hit, a settled cut hits too. It was spare, so it goes.`;
  if (label === 'find') {
    const among = settled.length > 0 ? 'Of those that the settled cuts miss, ' : '';
    return `${among}${nameOf(first)} ends first. Some cut has to hit it, and the one at ${cut.at} does.`;
  }
  return cut.at === first.end
    ? `That cut is already at the end of ${nameOf(first)}. It settles where it is.`
    : `Slide it from ${cut.at} to ${first.end}. Nothing that relies on it ends before ${first.end}, so nothing comes free.`;
}
