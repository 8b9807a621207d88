import { expect } from 'vitest';

const meanIn = ({ text }) => Number(/Ours: 78\.6%, ([\d.]+) moves/.exec(text)[1]);

export function checkClaims({ crowd, memory, corridor }) {
  expect(crowd.text).toContain('Exact: 78.6%, 97.0 moves');
  expect(Math.abs(meanIn(crowd) - 97)).toBeLessThan(10);
  expect(meanIn(memory)).toBeLessThan(meanIn(crowd) / 4);
  const [atRandom, remembering] = corridor.outputs[0].series.map(({ points }) => new Map(points));
  expect(Math.round(atRandom.get(30) / atRandom.get(15))).toBe(4);
  expect(remembering.get(30)).toBeLessThan(100);
}
