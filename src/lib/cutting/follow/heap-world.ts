import type { WrongStep } from '../../exercise/types.ts';
import { lineBefore } from '../../program-trace/follow/blame.ts';
import { numbersOf } from '../../program-trace/follow/heap.ts';
import { FollowedRun } from '../../program-trace/follow/run.ts';
import type { World } from '../../program-trace/follow/world.ts';
import type { TraceReader, TraceState } from '../../program-trace/reader.ts';
import { parentOf } from '../algorithms/sift.ts';
import { firstOutOfOrder, MOST_IN_HEAP } from '../examples/heaps.ts';
import { few } from '../narrate/phrases.ts';

/** For a program whose first argument is a heap of numbers. */
export const heapWorld: World<number> = {
  recognise: () => undefined,
  things: {},
  scales: {
    place: {
      words: ['place', 'places'],
      holds: (at) => Number.isInteger(at) && at >= 0 && at < MOST_IN_HEAP,
    },
  },
  known: { 'argument0 index': 'place', 'answer index': 'place' },
  readAnswer: (value, { heap }) => numbersOf(value, heap)?.slice(),
  answerWord: 'heap',
  nameOf: ({ id }) => `place ${id}`,
  describeAnswer: (numbers) => few(numbers, 20),
};

/** The list that will be returned, once it exists, and until then the argument. */
export function heapAt(run: FollowedRun<number>, state: TraceState): readonly number[] | undefined {
  const { inputPaths } = run.survey.reader;
  const argument = [...inputPaths].find(([, path]) => String(path) === '0')?.[0];
  return (
    numbersOf(run.answer.valueAt(state), state) ??
    (argument === undefined ? undefined : numbersOf([argument], state))
  );
}

/** The line that puts a number above a smaller one, where it then stays. */
export function siftWentWrong(reader: TraceReader, source?: string): WrongStep | undefined {
  const run = new FollowedRun(reader, heapWorld, source);
  const last = heapAt(run, reader.at(reader.length - 1)) ?? [];
  const child = firstOutOfOrder(last);
  if (child < 0 || reader.cutShort) return undefined;
  const place = parentOf(child);
  const changes = [...new Set(run.survey.changes.flat())].sort((a, b) => b - a);
  const step = changes.find(
    (at) => at > 0 && heapAt(run, reader.at(at - 1))?.[place] !== last[place],
  );
  if (step === undefined || step <= (reader.callStep ?? 0)) return undefined;
  return {
    step: lineBefore(reader, step),
    reason: `This line puts ${last[place]} in place ${place}, and it stays there, above the smaller ${last[child]}.`,
  };
}
