import type { Random } from '../../random.ts';
import { fallLevels } from '../algorithms/fast/heights.ts';
import { mustComeBefore } from '../algorithms/orders.ts';
import { cycleIn, placeable } from '../algorithms/take-free.ts';
import { hasArrow, withArrowToggled, type Arrow, type ArrowGraph } from '../arrow-graph.ts';
import { FULL, kitOf } from '../deck.ts';
import type { Sequence } from '../table.ts';

const UNTANGLING_SWAPS = 40;
const STACKS_TRIED = 25;

/** The arrows of a stack in which no pattern comes twice. */
export const arrowsOfStack = (sequence: Sequence): Arrow[] =>
  mustComeBefore(sequence, kitOf(FULL).table).map(([low, high]) => [sequence[low], sequence[high]]);

export const FIRST_STACK: Sequence = [8, 7, 1, 2, 9, 6, 3];
export const FIRST_ARROWS: ArrowGraph = {
  patterns: [3, 6, 7, 8, 1, 2, 9],
  arrows: arrowsOfStack(FIRST_STACK),
};
/** The same, with one arrow too many. The bystander is stuck there, and is not on the cycle. */
export const STUCK_ARROWS: ArrowGraph = withArrowToggled(FIRST_ARROWS, 6, 7);
export const BYSTANDER = 3;

export const somePatterns = (random: Random, size: number): number[] =>
  random.shuffled(kitOf(FULL).patterns).slice(0, size);

function crossings({ patterns, arrows }: ArrowGraph): number {
  const chords = arrows.map((arrow) => arrow.map((pattern) => patterns.indexOf(pattern)));
  const spans = chords.map(([a, b]) => [Math.min(a, b), Math.max(a, b)]);
  let count = 0;
  for (const [a, b] of spans) for (const [c, d] of spans) count += Number(a < c && c < b && b < d);
  return count;
}

/** Puts the patterns round a ring so that few arrows cross, and neither list gives an order away. */
export function onRing(graph: ArrowGraph, random: Random): ArrowGraph {
  const arrows = [...graph.arrows].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  let best = { patterns: random.shuffled(graph.patterns), arrows };
  let fewest = crossings(best);
  for (let swap = 0; swap < UNTANGLING_SWAPS && fewest > arrows.length / 4; swap++) {
    const patterns = [...best.patterns];
    const [a, b] = [random.int(0, patterns.length - 1), random.int(0, patterns.length - 1)];
    [patterns[a], patterns[b]] = [patterns[b], patterns[a]];
    const count = crossings({ patterns, arrows });
    if (count <= fewest) [best, fewest] = [{ patterns, arrows }, count];
  }
  return best;
}

/** Most stacks are nearly one chain, so this takes the lowest of several. */
export function randomStackGraph(random: Random, size: number): ArrowGraph {
  const heightOf = (stack: Sequence): number => Math.max(...fallLevels(stack, kitOf(FULL).table));
  const stacks = Array.from({ length: STACKS_TRIED }, () => somePatterns(random, size));
  const patterns = stacks.reduce((best, each) => (heightOf(each) < heightOf(best) ? each : best));
  return { patterns, arrows: arrowsOfStack(patterns) };
}

/** One more arrow makes a cycle. Some patterns still go down, and some are stuck outside the cycle. */
export function randomStuckGraph(random: Random, size: number): ArrowGraph {
  for (;;) {
    const graph = randomStackGraph(random, size);
    const [from, to] = [random.int(3, size - 2), random.int(1, size - 4)];
    const stuck = withArrowToggled(graph, graph.patterns[from], graph.patterns[to]);
    const [down, { length }] = [placeable(stuck).length, cycleIn(stuck)];
    if (from > to && length >= 3 && down > 0 && down + length < size) return stuck;
  }
}

/** Arrows that need not come from a stack. They have an order, and every pattern has one of them. */
export function randomArrows(random: Random, size: number, count: number): ArrowGraph {
  for (;;) {
    const patterns = somePatterns(random, size);
    const arrows: Arrow[] = [];
    while (arrows.length < count) {
      const [a, b] = [random.int(0, size - 1), random.int(0, size - 1)];
      if (a < b && !hasArrow(arrows, patterns[a], patterns[b])) {
        arrows.push([patterns[a], patterns[b]]);
      }
    }
    if (new Set(arrows.flat()).size === size) return { patterns, arrows };
  }
}
