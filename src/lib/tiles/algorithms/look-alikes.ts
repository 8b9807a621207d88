import type { Rect, Size } from '../rect.ts';

/** Red, green, blue and alpha for each pixel, row by row, as a canvas gives them. Alpha is ignored. */
export interface Pixels extends Size {
  readonly data: ArrayLike<number>;
}

/** `groups[piece]` is the lowest-numbered piece that looks like it. */
export type Groups = readonly number[];

const CELLS_A_SIDE = 6;
const SAMPLES_A_CELL_SIDE = 10;
/** Out of 255. With a border between them, patches this close pass for one colour. */
const UNSEEN_ON_AVERAGE = 9;
const UNSEEN_IN_ONE_CELL = 40;
/** Two cells are as busy as each other if neither has more than this times the other's detail… */
const DETAIL_RATIO = 2;
/** …plus this much, which is what a faint star or the grain of a photo adds. */
const UNSEEN_DETAIL = 6;

/** A piece squeezed to a few cells, which stretching does not change. */
interface Thumbnail {
  /** Red, green and blue for each cell. */
  readonly colours: Float32Array;
  /** How far brightness strays from each cell's mean. It tells a thin mast from the sky behind. */
  readonly detail: Float32Array;
}

function thumbnail(pixels: Pixels, tile: Rect, border: number): Thumbnail {
  const samples = CELLS_A_SIDE * SAMPLES_A_CELL_SIDE;
  const sampleAt = (start: number, length: number, index: number): number => {
    const hidden = Math.min(border, length - 1);
    return Math.floor(start + hidden / 2 + ((index + 0.5) / samples) * (length - hidden));
  };
  const cellOf = (index: number): number => Math.floor(index / SAMPLES_A_CELL_SIDE);
  const share = 1 / SAMPLES_A_CELL_SIDE ** 2;
  const colours = new Float32Array(CELLS_A_SIDE ** 2 * 3);
  const squares = new Float32Array(CELLS_A_SIDE ** 2);
  for (let row = 0; row < samples; row++) {
    const y = sampleAt(tile.y, tile.height, row);
    for (let column = 0; column < samples; column++) {
      const pixel = 4 * (y * pixels.width + sampleAt(tile.x, tile.width, column));
      const cell = cellOf(row) * CELLS_A_SIDE + cellOf(column);
      for (let channel = 0; channel < 3; channel++) {
        colours[3 * cell + channel] += pixels.data[pixel + channel] * share;
      }
      squares[cell] += brightness(pixels.data, pixel) ** 2 * share;
    }
  }
  const detail = squares.map((square, cell) =>
    Math.sqrt(Math.max(0, square - brightness(colours, 3 * cell) ** 2)),
  );
  return { colours, detail };
}

const brightness = (colours: ArrayLike<number>, at: number): number =>
  (colours[at] + colours[at + 1] + colours[at + 2]) / 3;

function looksLike(a: Thumbnail, b: Thumbnail): boolean {
  let total = 0;
  for (let index = 0; index < a.colours.length; index++) {
    const difference = Math.abs(a.colours[index] - b.colours[index]);
    if (difference > UNSEEN_IN_ONE_CELL) return false;
    total += difference;
  }
  const isAsBusy = (mine: number, cell: number): boolean =>
    Math.max(mine, b.detail[cell]) <= DETAIL_RATIO * Math.min(mine, b.detail[cell]) + UNSEEN_DETAIL;
  return total / a.colours.length <= UNSEEN_ON_AVERAGE && a.detail.every(isAsBusy);
}

/** Any two pieces that look alike share a group, so a board that looks solved always is. */
export function findLookAlikes(pixels: Pixels, tiles: readonly Rect[], border: number): number[] {
  const thumbnails = tiles.map((tile) => thumbnail(pixels, tile, border));
  const groups = tiles.map(() => -1);
  for (let first = 0; first < tiles.length; first++) {
    if (groups[first] >= 0) continue;
    groups[first] = first;
    const members = [first];
    for (const member of members) {
      for (let other = first + 1; other < tiles.length; other++) {
        if (groups[other] >= 0 || !looksLike(thumbnails[member], thumbnails[other])) continue;
        groups[other] = first;
        members.push(other);
      }
    }
  }
  return groups;
}
