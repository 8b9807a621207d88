export interface Size {
  width: number;
  height: number;
}

export interface Rect extends Size {
  x: number;
  y: number;
}

export type Side = 'width' | 'height';

export const area = ({ width, height }: Size): number => width * height;

export const longerSide = ({ width, height }: Size): Side => (width >= height ? 'width' : 'height');

export const otherSide = (side: Side): Side => (side === 'width' ? 'height' : 'width');

/** The longer side over the shorter: 1 for a square. */
export function aspectRatio({ width, height }: Size): number {
  return Math.max(width, height) / Math.min(width, height);
}

/** Width over height of a circle from `clip`, once the clip is stretched to fill `place`. */
export function widening(clip: Size, place: Size): number {
  return (place.width * clip.height) / (place.height * clip.width);
}

/** How far from round that circle is, whichever way: 1 if it is still a circle. */
export function stretch(clip: Size, place: Size): number {
  return Math.max(widening(clip, place), widening(place, clip));
}

/** The two parts cover `tile` exactly: the second starts where the first ends. */
export function cutInTwo({ x, y, width, height }: Rect, side: Side, at: number): [Rect, Rect] {
  return side === 'width'
    ? [
        { x, y, width: at, height },
        { x: x + at, y, width: width - at, height },
      ]
    : [
        { x, y, width, height: at },
        { x, y: y + at, width, height: height - at },
      ];
}

export function inReadingOrder<R extends Rect>(rects: readonly R[]): R[] {
  return [...rects].sort((a, b) => a.y - b.y || a.x - b.x);
}

export function contains(outer: Rect, inner: Rect): boolean {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    inner.x + inner.width <= outer.x + outer.width &&
    inner.y + inner.height <= outer.y + outer.height
  );
}
