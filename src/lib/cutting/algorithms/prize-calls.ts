import type { Steps } from '../../trace.ts';
import { countBefore, sortedByEnd, type PrizeLevel } from '../prizes.ts';

/** One call of best(size). Calls are numbered in the order in which they are made. */
export interface Call {
  readonly size: number;
  readonly caller?: number;
  /** A call without the last segment is in its caller's column. A call with it begins a new one. */
  readonly column: number;
  readonly isRepeat: boolean;
  /** Both are set when it returns: what each choice gave, unless it made no calls, and the larger. */
  options?: readonly [without: number, withIt: number];
  answer: number;
}

export interface CallStep {
  readonly label: 'call' | 'base' | 'recall' | 'answer';
  readonly sorted: PrizeLevel;
  /** Shared by all the steps. This one has only made the first `made` of them. */
  readonly calls: readonly Call[];
  readonly made: number;
  readonly current: number;
}

/** The recursion. If it `remembers`, it works out each answer once. */
export function* prizeCalls(level: PrizeLevel, remembers: boolean): Steps<CallStep, number> {
  const sorted = sortedByEnd(level);
  const calls: Call[] = [];
  const known = new Map<number, number>();
  let columns = 0;

  function* best(size: number, caller?: number): Steps<CallStep, number> {
    const call: Call = { size, caller, column: columns, isRepeat: known.has(size), answer: 0 };
    const current = calls.push(call) - 1;
    const snapshot = (label: CallStep['label']): CallStep => ({
      label,
      sorted,
      calls,
      made: calls.length,
      current,
    });
    if (size === 0 || (remembers && call.isRepeat)) {
      call.answer = known.get(size) ?? 0;
      yield snapshot(size === 0 ? 'base' : 'recall');
      return call.answer;
    }
    yield snapshot('call');
    const last = sorted[size - 1];
    const without = yield* best(size - 1, current);
    columns++;
    const withIt = last.prize + (yield* best(countBefore(sorted, last), current));
    call.options = [without, withIt];
    call.answer = Math.max(without, withIt);
    known.set(size, call.answer);
    yield snapshot('answer');
    return call.answer;
  }
  return yield* best(sorted.length);
}
