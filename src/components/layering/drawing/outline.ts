import { facetsOf, GRID, type Shape } from '$lib/layering/shape.ts';

/** The side of an outline's square. A grid square is 2 units, so that its middle is a whole number. */
export const SIDE = GRID * 2;

const ROW = SIDE + 1;
const CORNERS = [0, 2, 2 * ROW + 2, 2 * ROW];

/** Each point's outgoing edges, clockwise round the shape. An edge between two facets cancels. */
function boundary(shape: Shape): Map<number, Set<number>> {
  const edges = new Map<number, Set<number>>();
  const add = (from: number, to: number): void => {
    if (!edges.get(to)?.delete(from)) edges.set(from, (edges.get(from) ?? new Set()).add(to));
  };
  for (const facet of facetsOf(shape)) {
    const square = facet >> 2;
    const origin = Math.floor(square / GRID) * 2 * ROW + (square % GRID) * 2;
    const [first, second] = [origin + CORNERS[facet & 3], origin + CORNERS[(facet + 1) & 3]];
    add(first, second);
    add(second, origin + ROW + 1);
    add(origin + ROW + 1, first);
  }
  return edges;
}

/** The SVG path of exactly the facets that a shape covers. */
export function outline(shape: Shape): string {
  const edges = boundary(shape);
  let path = '';
  for (const [start, outgoing] of edges) {
    while (outgoing.size > 0) {
      const corners: string[] = [];
      let [at, heading] = [start, 0];
      do {
        const [next] = edges.get(at) ?? [];
        edges.get(at)?.delete(next);
        if (next - at !== heading) corners.push(`${at % ROW} ${Math.floor(at / ROW)}`);
        [at, heading] = [next, next - at];
      } while (at !== start);
      path += `M${corners.join(' ')}Z`;
    }
  }
  return path;
}
