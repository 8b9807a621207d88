import { facetsOf, GRID, shapeOfFacets, type Shape } from './shape.ts';

export type Symmetry = 'none' | 'turn' | 'kaleidoscope';

export interface Stroke {
  readonly square: number;
  /** The facets of the square to paint, as in a shape's hex digit. */
  readonly bits: number;
  readonly symmetry: Symmetry;
  readonly erase: boolean;
}

const LAST = GRID - 1;
const facetAt = (row: number, column: number, side: number): number =>
  (row * GRID + column) * 4 + (side % 4);
const partsOf = (facet: number): number[] => [
  Math.floor(facet / 4 / GRID),
  (facet >> 2) % GRID,
  facet & 3,
];

function quarterTurn(facet: number): number {
  const [row, column, side] = partsOf(facet);
  return facetAt(column, LAST - row, side + 1);
}

function mirror(facet: number): number {
  const [row, column, side] = partsOf(facet);
  return facetAt(row, LAST - column, 4 - side);
}

export function paint(shape: Shape, { square, bits, symmetry, erase }: Stroke): Shape {
  const sides = [0, 1, 2, 3].filter((side) => bits & (1 << side));
  const touched = new Set(sides.map((side) => square * 4 + side));
  for (const facet of touched) {
    if (symmetry !== 'none') touched.add(quarterTurn(facet));
    if (symmetry === 'kaleidoscope') touched.add(mirror(facet));
  }
  const before = new Set(facetsOf(shape));
  return shapeOfFacets((facet) => (touched.has(facet) ? !erase : before.has(facet)));
}
