import { expect } from 'vitest';

export function checkClaims({ race, smallest, repair }) {
  const lost = Number(/loses ([\d.]+)%/.exec(race.text)[1]);
  expect(Math.abs(lost - 9)).toBeLessThan(100 / Math.sqrt(1000));
  for (const { text } of [smallest, repair]) expect(text).toContain('3 cuts, where 2 would do');
}
