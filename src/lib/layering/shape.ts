/** Patterns are cut on a grid of squares, each split by its diagonals into four triangular facets. */
export const GRID = 12;
export const SQUARES = GRID * GRID;
export const FACETS = SQUARES * 4;

/** A hex digit a square, row by row. Its bits are the top (1), right, bottom and left (8) facets. */
export type Shape = string;

export const BLANK: Shape = '0'.repeat(SQUARES);

/** A point well inside each facet, measured from the middle of its square. */
const INSIDE = [
  [0, -0.3],
  [0.3, 0],
  [0, 0.3],
  [-0.3, 0],
];

export function shapeOfFacets(covers: (facet: number) => boolean): Shape {
  let shape = '';
  for (let square = 0; square < SQUARES; square++) {
    let bits = 0;
    for (let side = 0; side < 4; side++) if (covers(square * 4 + side)) bits |= 1 << side;
    shape += bits.toString(16);
  }
  return shape;
}

/** The facets inside a region, whose origin is the middle of the grid. */
export function shapeOfRegion(contains: (x: number, y: number) => boolean): Shape {
  return shapeOfFacets((facet) => {
    const square = facet >> 2;
    const [dx, dy] = INSIDE[facet & 3];
    const middle = (GRID - 1) / 2;
    return contains((square % GRID) - middle + dx, Math.floor(square / GRID) - middle + dy);
  });
}

export const bitsAt = (shape: Shape, square: number): number => parseInt(shape[square], 16);

export function facetsOf(shape: Shape): number[] {
  const facets: number[] = [];
  for (let square = 0; square < SQUARES; square++) {
    const bits = bitsAt(shape, square);
    for (let side = 0; side < 4; side++) if (bits & (1 << side)) facets.push(square * 4 + side);
  }
  return facets;
}

/** The part that two shapes both cover. */
export function collision(a: Shape, b: Shape): Shape {
  let shared = '';
  for (let square = 0; square < SQUARES; square++) {
    shared += (bitsAt(a, square) & bitsAt(b, square)).toString(16);
  }
  return shared;
}
