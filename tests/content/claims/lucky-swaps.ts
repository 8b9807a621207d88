import { expect } from 'vitest';

export function checkClaims({ cycles, formula, neighbours }) {
  expect(cycles.text).toMatch(/cycles: (\d+)\s+Fewest swaps: \1\b/);
  const [measured, exact] = formula.outputs[0].series.map(({ points }) => new Map(points));
  for (const [tiles, mean] of exact) expect(measured.get(tiles)).toBeCloseTo(mean, 0);
  expect(measured.get(64)).toBeLessThan(5);
  expect(Math.round(64 - exact.get(64))).toBe(59);
  expect(exact.get(64) - exact.get(32)).toBeCloseTo(2 / 3, 1);
  expect(neighbours.text).toContain('in 3 swaps, but 1 would do');
}
