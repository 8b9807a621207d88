import { formatNumber, list } from '../words.ts';
import { dataVariables, hasChanged } from './changes.ts';
import type { Frame, TraceReader, TraceState } from './reader.ts';
import { toText } from './values.ts';

const CHANGES_NAMED = 2;
const VALUE_LENGTH = 22;

function describeChanges(frame: Frame, state: TraceState): string {
  const changed = dataVariables(frame, state).filter(([name]) => hasChanged(frame, name, state));
  if (changed.length === 1) {
    return `${changed[0][0]} is now ${toText(changed[0][1], state, VALUE_LENGTH)}. `;
  }
  const names = changed.slice(0, CHANGES_NAMED).map(([name]) => name);
  if (changed.length > CHANGES_NAMED) names.push(`${changed.length - CHANGES_NAMED} more`);
  return changed.length > 0 ? `${list(names)} have changed. ` : '';
}

/** One sentence on a step of a learner's program: what has just happened, and what is next. */
export function narrateStep(reader: TraceReader, state: TraceState): string {
  const { event, line, value, frames, index } = state;
  const frame = frames[frames.length - 1];
  const name = frame.name || 'The program';
  if (event === 'error') return typeof value === 'string' ? value : `An error stops line ${line}.`;
  if (reader.cutShort && index === reader.length - 1) {
    return `The program runs on. Only its first ${formatNumber(reader.length)} steps are kept.`;
  }
  if (event === 'call') return `${name} is called.`;
  if (event === 'line') return `${describeChanges(frame, state)}Line ${line} is next.`;
  return value === undefined
    ? `${name} ends.`
    : `${name} returns ${toText(value, state, 2 * VALUE_LENGTH)}.`;
}
