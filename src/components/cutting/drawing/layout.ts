import { MAX_DRAWN_POSITION, USUAL_RANGE } from '$lib/cutting/level.ts';
import type { Segment } from '$lib/cutting/segment.ts';

/** Where positions and rows fall in a drawing, in pixels. */
export interface Layout {
  readonly range: Segment;
  readonly width: number;
  /** The width of one position. */
  readonly cell: number;
  /** How far a ribbon reaches past the middle of its first and last positions. */
  readonly tip: number;
  readonly rowHeight: number;
  readonly top: number;
  /** The upper edge of the ruler. */
  readonly floor: number;
  x(position: number): number;
  y(row: number): number;
  positionAt(x: number): number;
}

const MARGIN = 6;
const RULER_AND_TAGS = 46;
const PUDDLES = 8;
const TALLEST_ROW = 44;

export const clamp = (value: number, min: number, max: number): number =>
  Math.max(min, Math.min(max, value));

/** 12 px type is about 7 px a character. */
export const textWidth = (text: string | number): number => String(text).length * 7;

export function rangeOf(segments: readonly Segment[]): Segment {
  if (segments.length === 0) return { start: 1, end: 10 };
  return {
    start: Math.min(...segments.map(({ start }) => start)),
    end: Math.max(...segments.map(({ end }) => end)),
  };
}

/** The usual ruler; for numbers far from it, such as years, their own stretch with room to drag. */
export function editingRange(segments: readonly Segment[]): Segment {
  const { start, end } = rangeOf(segments);
  const usual = rangeOf([USUAL_RANGE, { start, end }]);
  if (usual.end - usual.start <= 2 * Math.max(end - start, USUAL_RANGE.end)) return usual;
  const room = Math.max(4, Math.ceil((end - start) / 10));
  return {
    start: Math.max(start - room, -MAX_DRAWN_POSITION),
    end: Math.min(end + room, MAX_DRAWN_POSITION),
  };
}

export function layOut(
  size: { width: number; height: number },
  range: Segment,
  rows: number,
  top: number,
): Layout {
  const cell = (size.width - 2 * MARGIN) / (range.end - range.start + 1);
  const floor = size.height - RULER_AND_TAGS;
  const room = floor - PUDDLES - top;
  const rowHeight = Math.min(TALLEST_ROW, room / Math.max(1, rows));
  const firstRow = top + (room - rowHeight * rows) / 2;
  return {
    range,
    width: size.width,
    cell,
    tip: clamp(cell * 0.42, 1.5, 14),
    rowHeight,
    top,
    floor,
    x: (position) => MARGIN + (position - range.start + 0.5) * cell,
    y: (row) => firstRow + (row + 0.5) * rowHeight,
    positionAt: (x) => clamp(range.start + Math.floor((x - MARGIN) / cell), range.start, range.end),
  };
}
