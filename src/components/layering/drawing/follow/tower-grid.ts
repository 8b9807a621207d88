import type { Point } from '$components/trace/follow-layout.ts';

export const CHIP = 26;
export const PITCH = 34;
export const ROW = 32;
/** The row for the sequence, with labels above it. */
export const STRIP_HEIGHT = 58;
export const STRIP_Y = 36;
export const INDEX_WIDTH = 26;
const NARROWEST_COLUMN = 140;

/** A tall tower goes on in a second column, and a long sequence shows the part in use. */
export interface TowerGrid {
  readonly levels: readonly number[];
  readonly places: readonly number[];
  readonly columnWidth: number;
  readonly sheet: number;
  /** The left end of a layer's row. */
  row(level: number): Point;
  inTower(level: number, slot: number): Point;
  inStrip(place: number): Point;
}

const windowOf = (length: number, room: number, focus: number): number[] => {
  const first = Math.max(0, Math.min(length - room, focus - Math.floor(room / 2)));
  return Array.from({ length: Math.min(length, room) }, (_, at) => first + at);
};

export function layOutGrid(
  { width, height }: { width: number; height: number },
  tower: { usual: number; now: number; focus: number },
  strip: { length: number; focus: number },
): TowerGrid {
  const rows = Math.floor((height - STRIP_HEIGHT) / ROW);
  const columns = Math.max(
    1,
    Math.min(Math.ceil(tower.usual / rows), Math.floor(width / NARROWEST_COLUMN)),
  );
  const levels = windowOf(tower.now, rows * columns, tower.focus);
  const places = windowOf(strip.length, Math.floor(width / (CHIP + 4)), strip.focus);
  const pitch = Math.min(PITCH + 6, width / Math.max(1, places.length));
  const columnWidth = Math.min(300, width / columns);
  const sheet = columnWidth >= 200 ? 64 : 0;
  const row = (level: number): Point => {
    const at = level - (levels[0] ?? 0);
    const x = (width - columns * columnWidth) / 2 + Math.floor(at / rows) * columnWidth;
    return { x, y: height - ((at % rows) + 0.5) * ROW - 2 };
  };
  return {
    levels,
    places,
    columnWidth,
    sheet,
    row,
    inTower: (level, slot) => ({
      x: row(level).x + INDEX_WIDTH + sheet + (slot + 0.5) * PITCH,
      y: row(level).y,
    }),
    inStrip: (place) => ({
      x: width / 2 - 2 + (place - places[0] - (places.length - 1) / 2) * pitch,
      y: STRIP_Y,
    }),
  };
}
