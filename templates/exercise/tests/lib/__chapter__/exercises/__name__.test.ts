import { expect, test } from 'vitest';
import { definition } from '../../../../src/lib/__chapter__/exercises/__name__.ts';

test('each wrong answer is named for its mistake', () => {
  const judge = (move) => definition.judge([20, 50, 30, 90, 10, 40, 60], [], move);
  expect(judge(50).right).toBe(true);
  expect([judge(90).mistake, judge(30).mistake]).toEqual(['looked-ahead', 'too-small']);
});
