import type { Rect } from '$lib/tiles/rect.ts';
import type { Point } from '../view.ts';

export const BEAD = 11;
export const MOST_TILES_WITH_RINGS = 10;

const ringRadius = (beads: number, spacing: number): number =>
  beads === 1 ? 0 : spacing / 2 / Math.sin(Math.PI / beads);

/** Each place's position when the cycles are laid out as rings, in centred rows that fill `box`. */
export function ringLayout(cycles: readonly (readonly number[])[], box: Rect): Point[] {
  const spacing = box.height > 200 ? 52 : 42;
  const largest = Math.min(box.width, box.height) / 2 - BEAD - 1;
  const rings = cycles.map((cycle) => {
    const radius = Math.min(largest, ringRadius(cycle.length, spacing));
    // A pair stands upright, so it needs little width.
    const width = cycle.length > 2 ? 2 * (radius + BEAD) + 14 : 2 * BEAD + 5 * cycle.length + 4;
    return { cycle, radius, width, height: 2 * (radius + BEAD) + 16 };
  });
  type Row = typeof rings;
  const widthOf = (row: Row): number => row.reduce((sum, ring) => sum + ring.width, 0);
  const heightOf = (row: Row): number => Math.max(...row.map((ring) => ring.height));

  const rows: Row[] = [[]];
  for (const ring of rings) {
    if (widthOf(rows[rows.length - 1]) + ring.width > box.width + 10) rows.push([]);
    rows[rows.length - 1].push(ring);
  }

  const points: Point[] = [];
  let top = box.y + (box.height - rows.reduce((sum, row) => sum + heightOf(row), 0)) / 2;
  for (const row of rows) {
    let left = box.x + (box.width - widthOf(row)) / 2;
    for (const { cycle, radius, width } of row) {
      cycle.forEach((place, index) => {
        const angle = (2 * Math.PI * index) / cycle.length;
        points[place] = {
          x: left + width / 2 + radius * Math.sin(angle),
          y: top + heightOf(row) / 2 - radius * Math.cos(angle),
        };
      });
      left += width;
    }
    top += heightOf(row);
  }
  return points;
}
