import { expect } from 'vitest';

export function checkClaims(cells) {
  const [, three, four] = cells.count.outputs[0].rows;
  expect(three).toEqual([3, 64, 16, 0]);
  expect(four.slice(0, 3)).toEqual([4, 736, 236]);
  expect(four[3]).toBeGreaterThan(0);
  expect(cells.break.text).toContain('Harmless swaps turn');
}
