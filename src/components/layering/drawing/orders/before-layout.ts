import { mean } from 'd3-array';

/** A pattern, or a point that an arrow passes through on its way across a layer. */
export interface Spot {
  readonly level: number;
  readonly width: number;
  readonly below: Spot[];
  /** From the middle of the drawing, in the widths of one pattern. */
  across: number;
}

export interface BeforeLayout {
  readonly spots: readonly Spot[];
  readonly routes: readonly (readonly Spot[])[];
  readonly widest: number;
}

const ARROW_WIDTH = 0.35;

/** Long arrows get lanes of their own, so that none passes behind a pattern and seems to end there. */
export function layOutBefore(
  levels: readonly number[],
  arrows: readonly (readonly [number, number])[],
): BeforeLayout {
  const rows: Spot[][] = [];
  function addSpot(level: number, width: number): Spot {
    const spot = { level, width, below: [], across: 0 };
    (rows[level] ??= []).push(spot);
    return spot;
  }

  const spots = levels.map((level) => addSpot(level, 1));
  const routes = arrows.map(([low, high]) => {
    const length = levels[high] - levels[low] - 1;
    const lanes = Array.from({ length }, (_, at) => addSpot(levels[low] + at + 1, ARROW_WIDTH));
    const route = [spots[low], ...lanes, spots[high]];
    for (const [at, spot] of route.slice(1).entries()) spot.below.push(route[at]);
    return route;
  });

  const pull = (spot: Spot): number => mean(spot.below, ({ across }) => across) ?? 0;
  const widths = rows.map((row) => {
    const width = row.reduce((sum, spot) => sum + spot.width, 0);
    let edge = -width / 2;
    for (const spot of row.sort((a, b) => pull(a) - pull(b))) {
      spot.across = edge + spot.width / 2;
      edge += spot.width;
    }
    return width;
  });
  return { spots, routes, widest: Math.max(...widths) };
}
