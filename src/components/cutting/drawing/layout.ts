import type { Segment } from '$lib/cutting/segment.ts';
import type { Unit } from '$lib/cutting/unit.ts';

/** Where positions and rows fall in a drawing, in pixels. */
export interface Layout {
  readonly range: Segment;
  readonly unit: Unit;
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
const TALLEST_BOARD = 640;

export const clamp = (value: number, min: number, max: number): number =>
  Math.max(min, Math.min(max, value));

/** 12 px type is about 7 px a character. */
export const textWidth = (text: string | number): number => String(text).length * 7;

/** At least `usual`, and more where so many lines would be too thin for their numbers. */
export const heightFor = (lines: number, usual: number): number =>
  clamp(50 + 15 * lines, usual, TALLEST_BOARD);

export function rangeOf(segments: readonly Segment[]): Segment {
  if (segments.length === 0) return { start: 1, end: 10 };
  return {
    start: Math.min(...segments.map(({ start }) => start)),
    end: Math.max(...segments.map(({ end }) => end)),
  };
}

export function layOut(
  size: { width: number; height: number },
  range: Segment,
  rows: number,
  top: number,
  unit: Unit = 'number',
): Layout {
  const cell = (size.width - 2 * MARGIN) / (range.end - range.start + 1);
  const floor = size.height - RULER_AND_TAGS;
  const room = floor - PUDDLES - top;
  const rowHeight = Math.min(TALLEST_ROW, room / Math.max(1, rows));
  const firstRow = top + (room - rowHeight * rows) / 2;
  return {
    range,
    unit,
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
