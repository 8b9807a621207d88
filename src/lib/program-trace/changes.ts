import { isReference, type Value } from './format.ts';
import type { Frame, TraceState } from './reader.ts';

const OBJECTS_SEARCHED = 300;

function holdsChangedObject(value: Value, state: TraceState): boolean {
  if (!isReference(value) || state.changedObjects.size === 0) return false;
  const reached = new Set([value[0]]);
  for (const id of reached) {
    if (state.changedObjects.has(id)) return true;
    for (const inner of state.object(id)?.values ?? []) {
      if (isReference(inner) && reached.size < OBJECTS_SEARCHED) reached.add(inner[0]);
    }
  }
  return false;
}

/** A frame's variables without its functions, which the code already shows. */
export function dataVariables(frame: Frame, state: TraceState): [string, Value][] {
  return [...frame.variables].filter(
    ([, value]) => !isReference(value) || state.object(value[0])?.kind !== 'function',
  );
}

/** True if the variable was given a value at this step, or something inside its value changed. */
export function hasChanged(frame: Frame, name: string, state: TraceState): boolean {
  return frame.changed.has(name) || holdsChangedObject(frame.variables.get(name) ?? null, state);
}
