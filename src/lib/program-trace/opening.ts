import type { Fault } from '../exercise/program.ts';
import type { WrongStep } from '../exercise/types.ts';
import type { TraceReader } from './reader.ts';

/** Where a traced run opens, and what is said there. */
export interface Opening {
  readonly step: number;
  readonly remark?: string;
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

/** `mistake` is where the chapter says that a wrong answer went wrong for good. */
export function openingOf(
  reader: TraceReader,
  outcome: { fault?: Fault; isWrong?: boolean; mistake?: WrongStep },
): Opening {
  const { fault, isWrong, mistake } = outcome;
  if (fault?.kind === 'steps' || (fault && reader.cutShort)) {
    const step = Math.max(startOfEndlessLoop(reader), reader.callStep ?? 0);
    const remark = 'From here the program goes round and round. What should change, and does not?';
    return fault.kind === 'error' ? { step: reader.length - 1 } : { step, remark, plays: true };
  }
  if (fault) return { step: reader.length - 1 };
  if (mistake) return { step: mistake.step, remark: mistake.reason };
  return { step: isWrong ? reader.length - 1 : (reader.callStep ?? 0) };
}
