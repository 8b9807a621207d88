import type { Problem } from '../../notebook/course/problem.ts';
import { hasArrow, type Arrow, type ArrowGraph } from '../arrow-graph.ts';
import { somePatterns } from '../examples/arrow-graphs.ts';
import { judgeOrder, modelOrder, smallerGraphs } from '../exercises/shared/judge-order.ts';
import { arrowsDrawing } from './drawings.ts';

const order: Problem<ArrowGraph> = {
  takes: ['patterns', 'arrows'],
  returns:
    'all the patterns, in an order that has a before b for each arrow [a, b], or an empty list if there is none',
  generate(random, size) {
    const patterns = somePatterns(random, size);
    const mayGoBack = random.float() < 0.3;
    const arrows: Arrow[] = [];
    for (let tries = 0; tries < 2 * size; tries++) {
      const [a, b] = [random.int(0, size - 1), random.int(0, size - 1)];
      const isNew = !hasArrow(arrows, patterns[a], patterns[b]);
      if (isNew && (a < b || (a > b && mayGoBack))) arrows.push([patterns[a], patterns[b]]);
    }
    return { patterns: random.shuffled(patterns), arrows };
  },
  args: ({ patterns, arrows }) => [patterns, arrows],
  // `breakMyRule` takes null for a missing answer.
  judge: (graph, answer) =>
    judgeOrder(graph, Array.isArray(answer) && answer.length === 0 ? null : answer),
  modelAnswer: (graph) => modelOrder(graph) ?? [],
  shrink: smallerGraphs,
  draw: (graph) => arrowsDrawing.of(graph),
};

export const problems = { 'topological-order': order };
