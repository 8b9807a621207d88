import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitFrame, place, spread } from '../../src/components/chart/frame.ts';
import { makeScale } from '../../src/components/chart/scale.ts';

const texts = (axis) => makeScale(axis, [0, 100]).ticks.map(({ text }) => text);

test('ticks are round, and written as the prose writes numbers', () => {
  expect(texts({ domain: [15_000, 0], ticks: 3 })).toEqual(['0', '5,000', '10,000', '15,000']);
  expect(texts({ domain: [0, 0.9], nice: true, ticks: 2 })).toEqual(['0', '0.5', '1']);
  expect(texts({ scale: 'log', domain: [3, 700], nice: true })).toEqual([
    '1',
    '10',
    '100',
    '1,000',
  ]);
  expect(texts({ scale: 'log', domain: [1, 1e9] }).length).toBeLessThanOrEqual(6);
});

test('a log axis spaces powers evenly, and leaves out a point at zero', () => {
  const axis = { scale: 'log', domain: [0, 1, 100] };
  const frame = fitFrame(200, 200, axis, axis, { left: 0, right: 0, top: 0, bottom: 0 });
  expect(
    place(frame, [
      [1, 0],
      [10, 10],
      [100, 100],
    ]),
  ).toEqual([
    [100, 100],
    [200, 0],
  ]);
});

test('no data, or one value, still gives a scale', () => {
  for (const scale of ['linear', 'log']) {
    for (const domain of [[], [5], [5, 5, NaN]]) {
      const { ticks } = makeScale({ scale, domain }, [0, 100]);
      expect(new Set(ticks.map(({ at }) => at).filter(Number.isFinite)).size).toBeGreaterThan(1);
    }
  }
});

test('bands run from the top', () => {
  const { at, bandwidth } = makeScale({ scale: 'band', domain: ['a', 'b'] }, [100, 0]);
  expect([at('a'), at('b'), bandwidth]).toEqual([25, 75, 50]);
});

test('labels that are spread keep their order, their distance and their floor', async () => {
  await fc.assert(
    fc.property(fc.array(fc.nat(200), { minLength: 2, maxLength: 6 }), (heights) => {
      const moved = spread(
        heights.toSorted((a, b) => a - b),
        15,
        200,
      );
      moved.slice(1).forEach((y, at) => expect(y - moved[at]).toBeGreaterThanOrEqual(15));
      expect(moved.at(-1)).toBeLessThanOrEqual(200);
    }),
  );
});
