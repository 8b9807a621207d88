// An answer that no variable holds: a generator yields it, or a recursion builds it on the way out.
import { bisectRight } from 'd3-array';
import { TRACE_LIMITS, type Value } from '../format.ts';
import type { TraceState } from '../reader.ts';
import type { Heap } from '../values.ts';
import type { Survey } from './survey.ts';

const YIELDED = -1;

/** What the learner's function has handed back so far, and the heap to read it in. */
export function handedBack({ returns }: Survey, state: TraceState): { value?: Value; heap: Heap } {
  const made = bisectRight(returns.steps, state.index);
  if (returns.outermost < 2) return { value: returns.values[made - 1], heap: state };
  const values = returns.values.slice(0, Math.min(made, TRACE_LIMITS.items));
  const list = { id: YIELDED, kind: 'list', values, size: values.length } as const;
  const object: Heap['object'] = (id) => (id === YIELDED ? list : state.object(id));
  return { value: [YIELDED], heap: { language: state.language, object } };
}
