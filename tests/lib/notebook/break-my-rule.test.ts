import { describe, expect, test } from 'vitest';
import { problems } from '../../../src/lib/notebook/course/break-my-rule.ts';
import { LARGEST_SIZE } from '../../../src/lib/notebook/course/problem.ts';
import { createRandom } from '../../../src/lib/random.ts';
import { openCourse, shownBy } from '../../support/course.ts';

const course = openCourse();

describe.each([...problems])('%s', (name, problem) => {
  test('passes its own answer, on inputs of every size and on smaller ones', () => {
    const random = createRandom(1);
    for (let size = 1; size <= LARGEST_SIZE; size++) {
      const input = problem.generate(random, size);
      expect(problem.args(input)).toHaveLength(problem.takes.length);
      for (const each of [input, ...problem.shrink(input)]) {
        expect(problem.judge(each, problem.modelAnswer(each)).right).toBe(true);
      }
    }
  });

  test.each([undefined, 'text', [[-1, 0.5]], [{ x: 1e9 }], { cuts: 3 }])(
    'fails and draws the answer %j',
    (answer) => {
      const { failure } = shownBy('breakMyRule', () => answer, name, 5);
      expect(failure.answer.drawing.text).not.toBe('');
    },
  );
});

test.each([
  ['busiest', 5],
  ['shortest', 2],
  ['starts-first', 2],
])('the rule “%s” is broken by the smallest level that it loses', (rule, size) => {
  for (const seed of [1, 2, 3]) {
    const mine = (segments) => course.cutsByRule(segments, rule);
    const level = course.breakMyRule(mine, 'fewest_cuts', { seed });
    expect(level).toHaveLength(size);
    expect(mine(level).length).toBeGreaterThan(course.fewestCuts(level).cuts.length);
  }
});

test('the other chapters’ rival rules are broken, and the input comes back by name', () => {
  const { sequence, table } = course.breakMyRule(course.layerOnTop, 'layers', 200);
  expect(sequence).toHaveLength(3);
  expect(course.layerOnTop(sequence, table)).not.toEqual(course.layerByFalling(sequence, table));
  const flood = (rooms, start) => course.floodFill(rooms, start).solved;
  const { rooms, start } = course.breakMyRule(flood, 'solvable', 200);
  expect([flood(rooms, start), course.solveDungeon(rooms, start).verdict]).toEqual([
    true,
    'unsolvable',
  ]);
});

test('a right answer that is not ours survives', () => {
  const mirrored = (segments) =>
    course.fewestCuts(segments.map(({ start, end }) => [-end, -start])).cuts.map((cut) => -cut);
  expect(shownBy('breakMyRule', mirrored, 'fewest-cuts', 200)).toEqual({
    type: 'rule-test',
    problem: 'fewest-cuts',
    survived: 200,
  });
});

test('an error is a failure, and a rule that has to be stopped is not run many times', () => {
  let stops = 0;
  function endless(segments) {
    if (segments.length < 3) return course.fewestCuts(segments);
    throw new RangeError(`Stopped ${++stops}.`);
  }
  expect(shownBy('breakMyRule', endless, 'fewest-cuts').failure.message).toMatch('Stopped');
  expect(stops).toBeLessThanOrEqual(3);
});

test('an unknown problem lists the known ones', () => {
  expect(() => course.breakMyRule(() => 1, 'sorting')).toThrow(
    /“sorting”[^]*"layers": your function takes sequence and table\. It returns/,
  );
});
