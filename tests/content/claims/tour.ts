import { expect } from 'vitest';

export function checkClaims({ draw, rule, steps, race }) {
  expect(draw.text).toMatch(/^6 segments/);
  expect(rule.text).toContain('2 cuts, where 1 would do');
  expect(steps.outputs[0].trace.steps.length).toBeGreaterThan(5);
  expect(race.outputs.map(({ type }) => type)).toEqual(['control', 'chart', 'table']);
}
