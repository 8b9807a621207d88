import type { Rect, Size } from './rect.ts';

/** Red, green, blue and alpha for each pixel, row by row, as a canvas gives them. Alpha is ignored. */
export interface Pixels extends Size {
  readonly data: ArrayLike<number>;
}

/** `groups[piece]` is the lowest-numbered piece that looks like it. */
export type Groups = readonly number[];

const CELLS_A_SIDE = 6;
const SAMPLES_A_CELL_SIDE = 6;
/** Out of 255. With a border between them, patches this close pass for one colour. */
const UNSEEN_ON_AVERAGE = 9;
const UNSEEN_IN_ONE_CELL = 40;

/** A piece squeezed to a few cells of colour, which stretching does not change. */
function thumbnail(pixels: Pixels, tile: Rect, border: number): Float32Array {
  const samples = CELLS_A_SIDE * SAMPLES_A_CELL_SIDE;
  const sampleAt = (start: number, length: number, index: number): number => {
    const hidden = Math.min(border, length - 1);
    return Math.floor(start + hidden / 2 + ((index + 0.5) / samples) * (length - hidden));
  };
  const cellOf = (index: number): number => Math.floor(index / SAMPLES_A_CELL_SIDE);
  const cells = new Float32Array(CELLS_A_SIDE ** 2 * 3);
  for (let row = 0; row < samples; row++) {
    const y = sampleAt(tile.y, tile.height, row);
    for (let column = 0; column < samples; column++) {
      const pixel = 4 * (y * pixels.width + sampleAt(tile.x, tile.width, column));
      const cell = 3 * (cellOf(row) * CELLS_A_SIDE + cellOf(column));
      for (let channel = 0; channel < 3; channel++) {
        cells[cell + channel] += pixels.data[pixel + channel] / SAMPLES_A_CELL_SIDE ** 2;
      }
    }
  }
  return cells;
}

function looksLike(a: Float32Array, b: Float32Array): boolean {
  let total = 0;
  for (let index = 0; index < a.length; index++) {
    const difference = Math.abs(a[index] - b[index]);
    if (difference > UNSEEN_IN_ONE_CELL) return false;
    total += difference;
  }
  return total / a.length <= UNSEEN_ON_AVERAGE;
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
