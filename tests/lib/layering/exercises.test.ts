import { describe, expect, test } from 'vitest';
import { FULL, tableOf } from '../../../src/lib/layering/deck.ts';
import { buildLayers } from '../../../src/lib/layering/exercises/build-layers.ts';
import { countTheOrders } from '../../../src/lib/layering/exercises/count-orders.ts';
import { dropPatterns } from '../../../src/lib/layering/exercises/drop-patterns.ts';
import { foolTheRule } from '../../../src/lib/layering/exercises/fool-the-rule.ts';
import { mendLayers } from '../../../src/lib/layering/exercises/mend-layers.ts';
import { peel, remaining } from '../../../src/lib/layering/exercises/peel.ts';
import { pairAt, spotTheSwap } from '../../../src/lib/layering/exercises/spot-the-swap.ts';
import { orderAfter, swapAcross } from '../../../src/lib/layering/exercises/swap-across.ts';
import { writeFalling } from '../../../src/lib/layering/exercises/write-falling.ts';
import { layerByFalling, layerOnTop } from '../../../src/lib/layering/algorithms/layers.ts';
import { reachable, seeds } from './support.ts';
import { exercisesOf } from '../../support/exercises-of.ts';

const exercises = exercisesOf('layering');

const table = tableOf(FULL);

/** Every position on the model's way through 40 instances. */
function* positions(exercise) {
  for (const instance of seeds(40).map(exercise.generate)) {
    for (let done = []; ;) {
      const move = exercise.modelMove(instance, done);
      if (move === undefined) break;
      yield { instance, done, judge: (other) => exercise.judge(instance, done, other) };
      done = [...done, move];
    }
  }
}

const accepted = (judge, moves) => moves.filter((move) => judge(move).right);

test('peeling accepts every pattern that some order puts last, and no other', () => {
  for (const { instance, done, judge } of positions(peel)) {
    const lasts = [...reachable(remaining(instance, done), table).values()].map((order) =>
      order.at(-1),
    );
    expect(new Set(accepted(judge, seeds(FULL)))).toEqual(new Set(lasts));
  }
});

test('a swap is said to show exactly when the two patterns overlap', () => {
  for (const { instance, done, judge } of positions(spotTheSwap)) {
    const [a, b] = pairAt(instance, done.length);
    expect(accepted(judge, [true, false])).toEqual([table[a].includes(b)]);
  }
});

test.each([
  [buildLayers, layerOnTop],
  [dropPatterns, layerByFalling],
])('$id accepts only the rule’s layer, and names each kind of mistake', (exercise, rule) => {
  const mistakes = new Set();
  for (const { instance, done, judge } of positions(exercise)) {
    const pattern = instance.sequence[3 + done.length];
    const level = rule(instance.sequence, table).findIndex((layer) => layer.includes(pattern));
    expect(accepted(judge, seeds(13))).toEqual([level]);
    for (const move of seeds(6)) mistakes.add(judge(move).mistake);
  }
  expect(mistakes).toEqual(new Set([undefined, ...Object.keys(exercise.mistakes)]));
});

test('crossing accepts every swap that brings the goal nearer, and no other', () => {
  const distance = (order, goal) =>
    order.flatMap((a, at) => order.slice(at).filter((b) => goal.indexOf(b) < goal.indexOf(a)))
      .length;
  for (const { instance, done, judge } of positions(swapAcross)) {
    const island = reachable(instance.goal, table);
    const helps = (gap) => {
      const next = orderAfter(instance, [...done, gap]);
      return island.has(next.join()) && distance(next, instance.goal) === 3 - done.length;
    };
    expect(accepted(judge, seeds(7))).toEqual(seeds(7).filter(helps));
  }
});

test('the counts asked for agree with a list of the sequences', () => {
  for (const { instance, done, judge } of positions(countTheOrders)) {
    const stack = instance[done.length];
    const all = [...reachable(stack, table).values()];
    const asked = done.length === 1 ? all.filter(([first]) => first === stack[0]) : all;
    expect(accepted(judge, countTheOrders.choices(instance, done))).toEqual([asked.length]);
  }
});

test.each(exercises.filter(({ kind }) => kind === 'predict'))(
  'the question that $id prints on paper has no answer that nearly always does',
  (exercise) => {
    const answers = seeds(60).map((seed) => exercise.modelMove(exercise.generate(seed), []));
    const tallies = answers.map((answer) => answers.filter((other) => other === answer).length);
    expect(Math.max(...tallies) / answers.length).toBeLessThan(0.8);
  },
);

test('any counterexample passes, and a near miss is told what is wrong', () => {
  for (const hand of seeds(40).map(foolTheRule.generate)) {
    const [a, b] = foolTheRule.modelBuild(hand);
    const judge = (...build) => foolTheRule.judge(hand, build);
    expect(judge(b, a).message).toMatch(/No smaller/);
    expect(judge([...a, a[0]], [...b, a[0]]).message).toMatch(/Caught.*with just/);
    expect(judge(a, a).mistake).toBe('accepted');
    expect(judge(a, [...b, b[0]]).mistake).toBe('not-equal');
    expect(judge([1, 1, 2], [1, 2, 1]).mistake).toBe('wrong-patterns');
  }
});

describe('programs', () => {
  const mistakesOf = (exercise, source) => {
    const run = new Function(`${source}; return ${exercise.functionName};`)();
    const verdicts = exercise
      .cases(1)
      .map((input) => exercise.judge(input, run(...exercise.args(input))));
    return [...new Set(verdicts.flatMap(({ mistake }) => mistake ?? []))];
  };

  test('mending only one of the two bugs is not enough', () => {
    expect(mistakesOf(mendLayers, mendLayers.languages.javascript.solution)).toEqual([]);
    expect(
      mistakesOf(
        mendLayers,
        mendLayers.languages.javascript.solution.replace('(a, b) => a - b', ''),
      ),
    ).toEqual(['unsorted']);
    expect(
      mistakesOf(
        mendLayers,
        mendLayers.languages.javascript.starter.replace('sort()', 'sort((a, b) => a - b)'),
      ),
    ).toContain('collides');
  });

  test('falling may leave a layer in any order, but must fall all the way', () => {
    expect(
      mistakesOf(
        writeFalling,
        writeFalling.languages.javascript.solution.replace('a - b', 'b - a'),
      ),
    ).toEqual([]);
    expect(
      mistakesOf(writeFalling, writeFalling.languages.javascript.solution.replace('while', 'if')),
    ).toEqual(['wrong-layer']);
  });

  test.each([undefined, 3, [3], [[]], [['3']], [[3], []], [[99]], [[3], [3]], {}])(
    '%j is refused',
    (answer) => {
      expect(writeFalling.judge({ deck: 7, sequence: [3] }, answer).right).toBe(false);
    },
  );
});
