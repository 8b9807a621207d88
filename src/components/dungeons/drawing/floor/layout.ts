import type { Point } from '$components/drawing/draggable.ts';
import { cellOf, type PaintedFloor } from '$lib/dungeons/painted-floor.ts';

/** Where the rooms of a painted floor fall, in pixels. */
export interface FloorLayout {
  /** The rock that it is cut from. */
  readonly box: Point & { readonly width: number; readonly height: number };
  /** From one room's centre to the next. */
  readonly pitch: Point;
  /** The side of a room. */
  readonly side: number;
  /** Too small for names and numbers. */
  readonly isTiny: boolean;
  centre(room: number): Point;
  /** The middle of the passage between two rooms. */
  between(one: number, other: number): Point;
}

const ROOM_SHARE = 0.52;
const SMALLEST_WITH_TEXT = 36;

/** To a whole pixel. All that follows from it is then short in a page's HTML. */
const snap = (length: number): number => Math.floor(length);

export function layOutFloor(floor: PaintedFloor, width: number, height: number): FloorLayout {
  const { columns, rows } = floor;
  const fit = (length: number, rooms: number, edges: number): number =>
    (length - edges) / (rooms - 1 + ROOM_SHARE);
  const isTiny = Math.min(fit(width, columns, 28), fit(height, rows, 28)) < SMALLEST_WITH_TEXT;
  const [before, after] = isTiny ? [6, 6] : [19, 9];
  const [wide, high] = [fit(width, columns, before + after), fit(height, rows, before + after)];
  const least = Math.min(wide, high, 80);
  const pitch = { x: snap(Math.min(wide, least * 1.3)), y: snap(Math.min(high, least * 1.15)) };
  const side = Math.round(least * ROOM_SHARE);
  const size = {
    width: (columns - 1) * pitch.x + side + before + after,
    height: (rows - 1) * pitch.y + side + before + after,
  };
  const box = { ...size, x: (width - size.width) / 2, y: (height - size.height) / 2 };
  function centre(room: number): Point {
    const [x, y] = cellOf(floor, room);
    return {
      x: snap(box.x + before + side / 2) + x * pitch.x,
      y: snap(box.y + before + side / 2) + y * pitch.y,
    };
  }
  function between(one: number, other: number): Point {
    const [a, b] = [centre(one), centre(other)];
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
  }
  return { box, pitch, side, isTiny, centre, between };
}

export const at = ({ x, y }: Point): string => `translate(${x} ${y})`;
