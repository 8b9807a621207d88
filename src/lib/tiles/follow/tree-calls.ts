// A program that walks the tree holds one node in each call, so its stack is drawn as a path.
import type { WrongStep } from '../../exercise/types.ts';
import { isReference } from '../../program-trace/format.ts';
import type { Frame, TraceReader, TraceState } from '../../program-trace/reader.ts';
import { toJson } from '../../program-trace/values.ts';
import { isCrossed, tilesCrossed } from '../algorithms/find-tile.ts';
import { childrenOf, type Part } from '../algorithms/share-out.ts';
import { finishedCalls } from './finished-calls.ts';

/** The part for the first of a call's variables that holds a node of the input. */
function partHeld(
  parts: readonly Part[],
  { variables }: Frame,
  reader: TraceReader,
): Part | undefined {
  for (const value of variables.values()) {
    const path = isReference(value) ? reader.inputPaths.get(value[0]) : undefined;
    if (path) {
      return path
        .slice(1)
        .reduce((part, field) => childrenOf(parts, part)[field === 'first' ? 0 : 1], parts[0]);
    }
  }
  return undefined;
}

/** The node of each open call that holds one, the outermost first. */
export function callsOnTree(
  parts: readonly Part[],
  state: TraceState,
  reader: TraceReader,
): Part[] {
  return state.frames.slice(1).flatMap((frame) => partHeld(parts, frame, reader) ?? []);
}

/** The first call of the learner's own function that returns a wrong list for its node. */
export function swipeWentWrong(
  parts: readonly Part[],
  y: number,
  reader: TraceReader,
): WrongStep | undefined {
  for (const { start, frame, end, returned } of finishedCalls(reader)) {
    const part = partHeld(parts, frame, reader);
    // A helper, or a call that is also handed a list to fill, may return anything.
    if (!part || frame.name !== start.frames[1].name || frame.variables.size !== 2) continue;
    const answer = returned === undefined ? undefined : toJson(returned, end);
    const due = JSON.stringify(tilesCrossed(parts, y, part));
    if (JSON.stringify(answer) === due) continue;
    if (isCrossed(part, y)) {
      return {
        step: end.index,
        reason: `This is the first call to return a wrong answer. For its part, it should return ${due.replaceAll(',', ', ')}.`,
      };
    }
    const strayed = callsOnTree(parts, start, reader).find((call) => !isCrossed(call, y));
    let step = start.index;
    // Back to the line that made the outermost call into a part that is not crossed.
    while (step > 0 && callsOnTree(parts, reader.at(step), reader).some((call) => call === strayed))
      step--;
    return { step, reason: 'The next call goes into a part that the swipe does not cross.' };
  }
  return undefined;
}
