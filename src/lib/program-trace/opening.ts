import type { Fault } from '../exercise/program.ts';
import type { WrongStep } from '../exercise/types.ts';
import type { TraceReader } from './reader.ts';

export interface Opening {
  /** Where a traced run opens. */
  readonly step: number;
  /** Said at one step, in place of its usual sentence. */
  readonly remark?: WrongStep;
  /** True for a loop, which is best seen going round. */
  readonly plays?: boolean;
}

/** The first step of the stretch that the run never leaves, judged by its second half. */
function startOfEndlessLoop(reader: TraceReader): number {
  const looping = new Set<number>();
  let step = reader.length - 1;
  for (; step > reader.length / 2; step--) looping.add(reader.lineAt(step));
  while (step > 0 && looping.has(reader.lineAt(step - 1))) step--;
  return step;
}

/**
 * `mistake` is where the chapter says that a wrong answer went wrong for good. A run opens there
 * after a failed test. Otherwise it opens at its start, unless it never reached its end.
 */
export function openingOf(
  reader: TraceReader,
  outcome: { fault?: Fault; mistake?: WrongStep; failedTest?: boolean },
): Opening {
  const { fault, mistake, failedTest } = outcome;
  const [start, end] = [reader.callStep ?? 0, reader.length - 1];
  if (fault?.kind === 'steps' || (fault?.kind === 'memory' && reader.cutShort)) {
    const step = Math.max(startOfEndlessLoop(reader), start);
    const reason = 'From here the program goes round and round. What should make it stop?';
    return { step, remark: { step, reason }, plays: true };
  }
  if (fault) return { step: end };
  return { step: failedTest ? (mistake?.step ?? end) : start, remark: mistake };
}
