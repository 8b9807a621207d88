import type { Rect, Size } from '$lib/tiles/rect.ts';

/** Where a picture of `size` pixels lies in a drawing. */
export interface View extends Rect {
  readonly size: Size;
}

export interface Point {
  x: number;
  y: number;
}

/** A very thin picture is drawn this thick all the same, so that its tiles can be picked. */
const THINNEST = 64;

/** As large as fits, in the middle of `box`. */
export function fit(size: Size, box: Rect): View {
  const scale = Math.min(box.width / size.width, box.height / size.height);
  const width = Math.min(box.width, Math.max(THINNEST, size.width * scale));
  const height = Math.min(box.height, Math.max(THINNEST, size.height * scale));
  return {
    x: box.x + (box.width - width) / 2,
    y: box.y + (box.height - height) / 2,
    width,
    height,
    size,
  };
}

export const fitStage = (size: Size, { width, height }: Size): View =>
  fit(size, { x: 0, y: 0, width, height });

export function inView(view: View, rect: Rect): Rect {
  const [across, down] = [view.width / view.size.width, view.height / view.size.height];
  return {
    x: view.x + rect.x * across,
    y: view.y + rect.y * down,
    width: rect.width * across,
    height: rect.height * down,
  };
}

export const whole = ({ width, height }: Size): Rect => ({ x: 0, y: 0, width, height });

export const centre = ({ x, y, width, height }: Rect): Point => ({
  x: x + width / 2,
  y: y + height / 2,
});

export function inset({ x, y, width, height }: Rect, by: number): Rect {
  const [dx, dy] = [Math.min(by, width / 2 - 0.5), Math.min(by, height / 2 - 0.5)];
  return { x: x + dx, y: y + dy, width: width - 2 * dx, height: height - 2 * dy };
}

export const outline = ({ x, y, width, height }: Rect): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`;
