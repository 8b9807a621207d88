import * as fc from 'fast-check';
import { uncut } from '../../../src/lib/cutting/segment.ts';

export const smallLevel = fc.array(
  fc
    .tuple(fc.integer({ min: -4, max: 9 }), fc.integer({ min: 0, max: 5 }))
    .map(([start, length]) => ({ start, end: start + length })),
  { maxLength: 8 },
);

export const seeds = (amount) => Array.from({ length: amount }, (_, seed) => seed);

export const pointsOf = ({ start, end }) => seeds(end - start + 1).map((step) => start + step);

/** Some cut must hit the first segment, so try each of its points. */
export function fewestByBruteForce(segments) {
  const canDo = (left, cuts) =>
    left.length === 0 ||
    (cuts > 0 && pointsOf(left[0]).some((cut) => canDo(uncut(left, [cut]), cuts - 1)));
  return seeds(segments.length + 1).find((cuts) => canDo(segments, cuts));
}
