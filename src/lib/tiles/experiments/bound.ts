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
