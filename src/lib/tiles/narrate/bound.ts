import { percent } from '../../words.ts';
import { partsOfRatio } from '../experiments/bound.ts';
import { aspectRatio } from '../rect.ts';
import { ratioText } from './names.ts';

/** Which of the proof's two cases holds the worse part in check. */
export function narrateBound(ratio: number, fraction: number): string {
  const [worse] = partsOfRatio(ratio, fraction).sort((a, b) => aspectRatio(b) - aspectRatio(a));
  const opening = `The worse part has a ratio of ${ratioText(aspectRatio(worse))}.`;
  return worse.width >= worse.height
    ? `${opening} It still lies flat, and it is shorter than its parent, so it is squarer than ${ratioText(ratio)}.`
    : `${opening} It stands upright, but it kept ${percent(worse.width / ratio)} of a side that was at least as long as its height.`;
}
