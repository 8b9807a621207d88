import { blame, type Blame } from '../../program-trace/follow/blame.ts';
import { numbersOf } from '../../program-trace/follow/heap.ts';
import { FollowedRun } from '../../program-trace/follow/run.ts';
import type { World } from '../../program-trace/follow/world.ts';
import type { TraceReader } from '../../program-trace/reader.ts';
import { list } from '../../words.ts';
import { showSequence } from '../algorithms/steps.ts';
import { waitsFor, type ArrowGraph } from '../arrow-graph.ts';

export function orderWorld({ patterns }: ArrowGraph): World<number> {
  const holds = (number: number): boolean => patterns.includes(number);
  return {
    recognise: () => undefined,
    things: {},
    scales: { pattern: { words: ['pattern', 'patterns'], holds } },
    known: {
      'argument0 item': 'pattern',
      'argument1 item item': 'pattern',
      'answer item': 'pattern',
    },
    readAnswer(value, { heap }) {
      const numbers = numbersOf(value, heap);
      return numbers?.every(holds) ? [...numbers] : undefined;
    },
    answerWord: 'order',
    everything: patterns,
    nameOf: ({ id }) => `pattern ${id}`,
    describeAnswer: showSequence,
  };
}

/** The first pattern that goes down twice, or before one that it waits for. */
export function blameOrder(graph: ArrowGraph, run: FollowedRun<number>): Blame<number> | undefined {
  function fault(before: readonly number[], pattern: number): string | undefined {
    if (before.includes(pattern)) return `This line puts down ${pattern} for the second time.`;
    const earlier = waitsFor(graph, before, pattern);
    return earlier.length > 0
      ? `This line puts down ${pattern}, which still waits for ${list(earlier)}.`
      : undefined;
  }
  return blame(run, { ordered: true, fault });
}

export const orderWentWrong = (
  graph: ArrowGraph,
  reader: TraceReader,
  source?: string,
): Blame<number> | undefined =>
  blameOrder(graph, new FollowedRun(reader, orderWorld(graph), source));
