import { percent } from '../../words.ts';
import { ratioText } from '../narrate/names.ts';
import { aspectRatio, cutInTwo, type Rect } from '../rect.ts';
import { bandEnds } from '../algorithms/split.ts';

/** A tile of this aspect ratio and height 1, cut across its longer side with no rounding. */
export function partsOfRatio(ratio: number, fraction: number): [Rect, Rect] {
  return cutInTwo({ x: 0, y: 0, width: ratio, height: 1 }, 'width', ratio * fraction);
}

export const worstPart = (ratio: number, fraction: number): number =>
  Math.max(...partsOfRatio(ratio, fraction).map(aspectRatio));

/** No tile passes this ratio under the longer-side rule, if the picture does not. */
export const ratioBound = (band: number): number => 1 / bandEnds(band)[0];

/** Which of the proof's two cases holds the worse part in check. */
export function narrateBound(ratio: number, fraction: number): string {
  const [worse] = partsOfRatio(ratio, fraction).sort((a, b) => aspectRatio(b) - aspectRatio(a));
  const opening = `The worse part has a ratio of ${ratioText(aspectRatio(worse))}.`;
  return worse.width >= worse.height
    ? `${opening} It still lies flat, and it is shorter than its parent, so it is squarer than ${ratioText(ratio)}.`
    : `${opening} It stands upright, but it kept ${percent(worse.width / ratio)} of a side that was at least as long as its height.`;
}
