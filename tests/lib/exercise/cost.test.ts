import { readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { endNodeInterpreter, runInNode } from '../../../src/interpreter/in-node.ts';
import { catalogue } from '../../../src/lib/exercise/catalogue.ts';
import {
  COST_SIZES,
  describeCosts,
  measureCosts,
  orderOf,
} from '../../../src/lib/exercise/cost.ts';

afterAll(endNodeInterpreter);

const MODEL_ORDERS = {
  'cutting-mend-sweep': 'sorting',
  'cutting-write-sweep': 'sorting',
  'dungeons-mend-the-walk': 'linear',
  'dungeons-write-the-flood': 'linear',
  'layering-mend-layers': 'linear',
  'layering-write-falling': 'linear',
  'tiles-mend-the-cut': 'constant',
  'tiles-write-the-solver': 'linear',
};

test.each([
  ['constant', () => 9],
  ['linear', (n) => 7 * n + 40],
  ['sorting', (n) => n * Math.log2(n) + 3 * n],
  ['between', (n) => 40 * n + (n * n) / 200],
  ['quadratic', (n) => (n * n) / 4 + 10 * n],
  ['worse', (n) => n ** 3],
])('growth that is %s is called so', (order, steps) => {
  expect(orderOf(COST_SIZES.map(steps)).order).toBe(order);
});

test('a program that stops early keeps its smaller sizes, and says why', () => {
  const fault = { kind: 'steps', message: '' };
  expect(describeCosts({ steps: [64, 256, 1024], fault }, 'rooms')).toBe(
    '1,024 steps for 64 rooms, which is 4.0 times the steps for half as many. It grows like n², so large inputs get slow. At 128 rooms it ran out of steps.',
  );
  expect(describeCosts({ steps: [5], fault }, 'rooms')).toMatch(/^Too few sizes/);
});

describe.each([
  ['javascript', 'js'],
  ['python', 'py'],
])('in %s', (language, ending) => {
  const run = (job) => runInNode({ ...job, language });
  async function orderFor(id, source) {
    const exercise = catalogue.get(id);
    const { steps } = await measureCosts(exercise, exercise.growth, { source, language }, run);
    return [orderOf(steps)?.order, steps.join(' ')];
  }
  const solutionOf = (id) => catalogue.get(id).languages[language].solution;

  test.each(Object.entries(MODEL_ORDERS))('the model answer to %s is %s', async (id, expected) => {
    const [order, steps] = await orderFor(id, solutionOf(id));
    // Python's built-in sort is so quick that its log n hardly shows.
    const isVague = language === 'python' && expected !== 'constant' && order === 'nearly-linear';
    expect(isVague ? expected : order, steps).toBe(expected);
    const exercise = catalogue.get(id);
    const input = exercise.growth.input(32);
    const { functionName } = exercise;
    const { answers } = await run({
      source: solutionOf(id),
      functionName,
      calls: [exercise.args(input)],
    });
    expect(exercise.judge(input, answers[0]).right).toBe(true);
  });

  test.each([
    ['cutting-write-sweep', 'filter-the-rest'],
    ['dungeons-write-the-flood', 'until-nothing-changes'],
    ['tiles-write-the-solver', 'fetch-each-piece'],
  ])('%s, done by %s, is quadratic', async (id, name) => {
    const source = readFileSync(`tests/programs/${id}/right/${name}.${ending}`, 'utf8');
    const [order, steps] = await orderFor(id, source);
    expect(order, steps).toBe('quadratic');
  });

  test('one built-in that goes through a list turns the flood fill quadratic', async () => {
    const id = 'dungeons-write-the-flood';
    const source = solutionOf(id)
      .replace('seen.has(next)', 'queue.includes(next)')
      .replace('door in seen', 'door in queue');
    const [order, steps] = await orderFor(id, source);
    expect(order, steps).toBe('quadratic');
  });
});
