import { right, wrong, type Verdict } from '../../../exercise/types.ts';
import { list } from '../../../words.ts';
import { cycleIn, placeable } from '../../algorithms/take-free.ts';
import { showArrow, showCycle, type ArrowGraph } from '../../arrow-graph.ts';

export const ORDER_MISTAKES = {
  shape: 'Did not return a list of the given patterns',
  'missed-cycle': 'Gave a list although the arrows have a cycle',
  'gave-up': 'Said that no order exists when one does',
  twice: 'Put a pattern down twice',
  'too-soon': 'Put a pattern down before one that it waits for',
  'left-out': 'Left a pattern out',
};

export const modelOrder = (graph: ArrowGraph): readonly number[] | null =>
  cycleIn(graph).length > 0 ? null : placeable(graph);

/** Any order that obeys the arrows passes. Null says that there is none. */
export function judgeOrder(graph: ArrowGraph, answer: unknown): Verdict {
  const { patterns, arrows } = graph;
  const cycle = cycleIn(graph);
  if (answer === null) {
    return cycle.length > 0
      ? right(`No order exists, because of the cycle ${showCycle(cycle)}.`)
      : wrong('gave-up', 'Your answer says that no order exists, but these arrows have no cycle.');
  }
  if (!Array.isArray(answer) || !answer.every((each) => patterns.includes(each))) {
    return wrong('shape', 'An order must be a list of the given patterns, as numbers.');
  }
  if (cycle.length > 0) {
    return wrong(
      'missed-cycle',
      `You give a list, but no order exists: ${showCycle(cycle)} is a cycle. Are any patterns left when nothing is free?`,
    );
  }
  const twice = answer.find((pattern, at) => answer.indexOf(pattern) < at);
  if (twice !== undefined) return wrong('twice', `Pattern ${twice} is in your order twice.`);
  const missing = patterns.filter((pattern) => !answer.includes(pattern));
  if (missing.length > 0) return wrong('left-out', `Your order leaves out ${list(missing)}.`);
  const broken = arrows.find(([from, to]) => answer.indexOf(from) > answer.indexOf(to));
  return broken
    ? wrong(
        'too-soon',
        `Your order has ${broken[1]} before ${broken[0]}, which breaks the arrow ${showArrow(broken)}.`,
      )
    : right('This order obeys every arrow.');
}

export function* smallerGraphs({ patterns, arrows }: ArrowGraph): Generator<ArrowGraph> {
  for (const gone of patterns.length > 1 ? patterns : []) {
    yield {
      patterns: patterns.filter((pattern) => pattern !== gone),
      arrows: arrows.filter((arrow) => !arrow.includes(gone)),
    };
  }
  for (const gone of arrows) yield { patterns, arrows: arrows.filter((arrow) => arrow !== gone) };
}
