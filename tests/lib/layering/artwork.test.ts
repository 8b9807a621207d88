import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { hashText } from '../../../src/lib/hash.ts';
import { CLASSIC, FULL, kitOf, tableOf } from '../../../src/lib/layering/deck.ts';
import { outline } from '../../../src/components/layering/drawing/outline.ts';
import { describePicture, samePicture, visiblePart } from '../../../src/lib/layering/picture.ts';
import { samenessOf } from '../../../src/lib/layering/algorithms/sameness.ts';
import {
  collision,
  FACETS,
  facetsOf,
  GRID,
  shapeOfFacets,
} from '../../../src/lib/layering/shape.ts';
import { CLASSIC_TABLE, seeds } from './support.ts';

/** The facets that a browser would fill for this path, found by casting a ray from each. */
function filledFacets(path) {
  const edges = [...path.matchAll(/M([^Z]*)Z/g)].flatMap(([, loop]) => {
    const points = loop.match(/\d+ \d+/g).map((point) => point.split(' ').map(Number));
    return points.map((point, at) => [...point, ...points[(at + 1) % points.length]]);
  });
  return seeds(FACETS).filter((facet) => {
    const x = ((facet >> 2) % GRID) * 2 + [1.1, 1.7, 1.1, 0.3][facet & 3];
    const y = Math.floor((facet >> 2) / GRID) * 2 + [0.3, 1.1, 1.7, 1.1][facet & 3];
    const crossed = edges.filter(
      ([x1, y1, x2, y2]) => y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1),
    );
    return crossed.length % 2 === 1;
  });
}

test('the paths that are drawn give the classic table', () => {
  const filled = kitOf(CLASSIC).shapes.map((shape) => filledFacets(outline(shape)));
  const table = filled.map((a) => seeds(7).filter((b) => !filled[b].some((f) => a.includes(f))));
  expect(table).toEqual(CLASSIC_TABLE);
  expect(tableOf(CLASSIC)).toEqual(CLASSIC_TABLE);
});

test('an outline fills exactly the facets of any shape', () => {
  const bits = fc.array(fc.boolean(), { minLength: FACETS, maxLength: FACETS });
  const property = fc.property(bits, (covered) => {
    const shape = shapeOfFacets((facet) => covered[facet]);
    expect(filledFacets(outline(shape))).toEqual(facetsOf(shape));
  });
  return fc.assert(property, { numRuns: 15 });
});

test('no two patterns collide by a sliver', () => {
  const { shapes } = kitOf(FULL);
  const sizes = shapes.flatMap((a) => shapes.map((b) => facetsOf(collision(a, b)).length));
  expect(Math.min(...sizes.filter(Boolean))).toBeGreaterThanOrEqual(8);
});

test('the artwork that links depend on stays as it is', () => {
  expect(hashText(kitOf(FULL).shapes.join())).toMatchInlineSnapshot(`2807711085`);
});

test('each kind of "same" implies the next, and hidden patterns change no picture', () => {
  const stacks = fc
    .array(fc.nat(FULL - 1), { maxLength: 5 })
    .chain((a) => fc.tuple(fc.constant(a), fc.shuffledSubarray(a, { minLength: a.length })));
  const property = fc.property(stacks, ([a, b]) => {
    const { onTop, swaps, picture } = samenessOf({ deck: FULL, stacks: [a, b] });
    expect([onTop, swaps, picture]).toEqual([onTop, swaps, picture].sort());
    expect(samePicture(FULL, a, visiblePart(FULL, a))).toBe(true);
  });
  return fc.assert(property, { numRuns: 500 });
});

test('a picture is described by what can be seen, not by its order', () => {
  expect(describePicture(CLASSIC, [3, 2, 1])).toBe(
    'Star 1, whole; Frame 2, whole; Diamond 3, under 1 and 2',
  );
});
