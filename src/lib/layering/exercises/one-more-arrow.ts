import { right, wrong, type BreakExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { listOf } from '../../schema.ts';
import { cycleIn, layersOfArrows, longestChain } from '../algorithms/take-free.ts';
import { hasArrow, showArrow, showCycle, type Arrow, type ArrowGraph } from '../arrow-graph.ts';
import { onRing, randomArrows } from '../examples/arrow-graphs.ts';
import { patternSchema } from '../schemas.ts';

export interface Stretch {
  readonly graph: ArrowGraph;
  readonly layers: number;
  readonly answer: Arrow;
}

const [PATTERNS, ARROWS, MOST_ANSWERS] = [8, 8, 3];

export const withArrow = (graph: ArrowGraph, [from, to]: readonly number[]): ArrowGraph =>
  hasArrow(graph.arrows, from, to) ? graph : { ...graph, arrows: [...graph.arrows, [from, to]] };

const reversed = (graph: ArrowGraph): ArrowGraph => ({
  ...graph,
  arrows: graph.arrows.map(([from, to]) => [to, from]),
});

/** The patterns in the longest chain that ends at each pattern. */
const chainLengths = (graph: ArrowGraph): Map<number, number> =>
  new Map(layersOfArrows(graph).flatMap((layer, at) => layer.map((each) => [each, at + 1])));

/** Every new arrow that gives exactly so many layers, which must be more than there are now. */
function arrowsGiving(graph: ArrowGraph, layers: number): Arrow[] {
  const [below, above] = [chainLengths(graph), chainLengths(reversed(graph))];
  return [...below]
    .flatMap(([from, length]) =>
      [...above].filter(([, rest]) => length + rest === layers).map(([to]): Arrow => [from, to]),
    )
    .filter((arrow) => layersOfArrows(withArrow(graph, arrow)).flat().length === PATTERNS);
}

export const oneMoreArrow: BreakExercise<Stretch, readonly number[]> = {
  id: 'layering-one-more-arrow',
  kind: 'break',
  title: 'One more arrow',
  mistakes: {
    'no-arrow': 'Did not add a new arrow',
    cycle: 'Made a cycle',
    'too-few': 'Joined chains that were too short',
    'too-many': 'Joined chains that were too long',
  },
  build: listOf(patternSchema, 2),
  generate(seed) {
    const random = createRandom(seed);
    for (;;) {
      const graph = randomArrows(random, PATTERNS, ARROWS);
      const layers = layersOfArrows(graph).length + 2;
      const answers = arrowsGiving(graph, layers);
      if (answers.length > 0 && answers.length <= MOST_ANSWERS) {
        return { graph: onRing(graph, random), layers, answer: answers[0] };
      }
    }
  },
  prompt: ({ layers }) =>
    `Taking all the free patterns at once gives ${layers - 2} layers here. A friend says that one more arrow can add only one more layer. Show that this is wrong: add one arrow that gives exactly ${layers} layers, and no cycle.`,
  start: () => [],
  judge({ graph, layers }, build) {
    const isArrow = new Set(build.filter((each) => graph.patterns.includes(each))).size === 2;
    if (!isArrow) return wrong('no-arrow', 'Choose where your arrow starts, and where it ends.');
    const changed = withArrow(graph, build);
    if (changed === graph) return wrong('no-arrow', 'That arrow is already there.');
    const cycle = cycleIn(changed);
    if (cycle.length > 0) {
      return wrong('cycle', `That makes the cycle ${showCycle(cycle)}, so no order exists.`);
    }
    const chain = longestChain(changed);
    const shown = chain.join(' → ');
    if (chain.length === layers) return right(`The chain ${shown} now needs ${layers} layers.`);
    return wrong(
      chain.length < layers ? 'too-few' : 'too-many',
      `That gives ${chain.length} layers, not ${layers}. A longest chain is ${shown}.`,
    );
  },
  modelBuild: ({ answer }) => answer,
  describe: (_, build) =>
    build.length === 2 ? `Add the arrow ${showArrow([build[0], build[1]])}.` : 'No new arrow.',
  hints: ({ layers, answer: [from] }) => [
    `There are as many layers as patterns in the longest chain. So you need a chain of ${layers}.`,
    'Your arrow joins the end of one chain to the start of another. The two must share no pattern.',
    `Find the longest chain that ends at ${from}, and go on from there.`,
  ],
};
