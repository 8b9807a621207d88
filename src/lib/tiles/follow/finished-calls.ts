import type { Value } from '../../program-trace/format.ts';
import type { Frame, TraceReader, TraceState } from '../../program-trace/reader.ts';

export interface FinishedCall {
  /** The step that opens the call, and its frame then, which holds only its arguments. */
  readonly start: TraceState;
  readonly frame: Frame;
  readonly end: TraceState;
  readonly returned: Value | undefined;
}

/** The calls of a run in the order in which they return, so each comes after those that it made. */
export function* finishedCalls(reader: TraceReader): Generator<FinishedCall> {
  const starts = new Map<number, TraceState>();
  for (let step = reader.callStep ?? reader.length; step < reader.length; step++) {
    const [event] = reader.stepAt(step);
    if (event !== 'call' && event !== 'return') continue;
    const state = reader.at(step);
    const { id } = state.frames[state.frames.length - 1];
    const start = starts.get(id);
    if (event === 'call') starts.set(id, state);
    else if (start) {
      const frame = start.frames[start.frames.length - 1];
      yield { start, frame, end: state, returned: state.value };
    }
  }
}
