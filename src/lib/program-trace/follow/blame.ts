import type { WrongStep } from '../../exercise/types.ts';
import type { TraceReader } from '../reader.ts';
import type { FollowedRun } from './run.ts';

export interface Blame<Part> extends WrongStep {
  readonly part: Part;
  /** The first step at which the answer holds it. */
  readonly from: number;
  /** How many parts came before it. */
  readonly at: number;
}

/** A blamed part, as a drawing shows it: about to be added, or made. */
export interface Fault<Part> extends Blame<Part> {
  readonly isMade: boolean;
}

export const blamedAt = <Part>(
  blame: Blame<Part> | undefined,
  step: number,
): Fault<Part> | undefined =>
  blame && step >= blame.step ? { ...blame, isMade: step >= blame.from } : undefined;

export interface Check<Part> {
  /** True if a part's place in the answer matters, as in a path. */
  readonly ordered: boolean;
  /** Why no right answer has `part` as well as those before it, which have all passed. */
  fault(before: readonly Part[], part: Part): string | undefined;
}

const MAX_STATES_READ = 5000;

function keysOf(parts: readonly unknown[], ordered: boolean): string[] {
  const seen = new Map<string, number>();
  return parts.map((part, at) => {
    const text = JSON.stringify(part);
    seen.set(text, (seen.get(text) ?? 0) + 1);
    return `${ordered ? at : seen.get(text)} ${text}`;
  });
}

/** The step whose line made the change that `step` shows, passing over any calls in that line. */
export function lineBefore(reader: TraceReader, step: number): number {
  let found = step - 1;
  for (let inside = Number(reader.stepAt(found)[0] === 'return'); inside > 0 && found > 0;) {
    const [, , ...changes] = reader.stepAt(found--);
    for (const [kind] of changes) inside += Number(kind === 'pop') - Number(kind === 'push');
  }
  return found;
}

/** For each part of the final answer, the step from which the answer has held it without a break. */
function arrivals<Part>(
  { survey, answer }: FollowedRun<Part>,
  keys: readonly string[],
  ordered: boolean,
): number[] | undefined {
  const { reader } = survey;
  const since = new Map<string, number>();
  let ids = new Set(answer.idsAt(reader.at(reader.length - 1)));
  let statesRead = 0;
  for (let step = reader.length - 1; step > 0 && since.size < keys.length; step--) {
    const [, , ...changes] = reader.stepAt(step);
    const mayDiffer = changes.some((change) =>
      change[0] === 'splice' || change[0] === 'new'
        ? ids.has(change[1]) || answer.holder?.field !== undefined
        : change[0] === 'set' && change[2] === answer.holder?.variable.name,
    );
    if (!mayDiffer && step < reader.length - 1) continue;
    if (++statesRead > MAX_STATES_READ) return undefined;
    const before = reader.at(step - 1);
    const held = new Set(keysOf(answer.partsAt(before), ordered));
    for (const key of keys) if (!held.has(key) && !since.has(key)) since.set(key, step);
    ids = new Set(answer.idsAt(before));
  }
  return keys.map((key) => since.get(key) ?? 0);
}

/**
 * Takes the final answer's parts in the order in which they came to stay, and finds the first that
 * no right answer could hold. A part that was later moved or taken back is never blamed.
 */
export function blame<Part>(
  run: FollowedRun<Part>,
  { ordered, fault }: Check<Part>,
): Blame<Part> | undefined {
  const { answer, survey } = run;
  const { reader } = survey;
  if (answer.returned === undefined || !answer.grows || reader.cutShort) return undefined;
  const parts = answer.partsAt(reader.at(reader.length - 1));
  const since = arrivals(run, keysOf(parts, ordered), ordered);
  if (!since) return undefined;
  const order = [...parts.keys()];
  if (!ordered) order.sort((a, b) => since[a] - since[b]);
  const before: Part[] = [];
  for (const at of order) {
    const [part, from] = [parts[at], since[at]];
    const reason = fault(before, part);
    if (reason === undefined) {
      before.push(part);
      continue;
    }
    // If the parts before it changed later, or it came only as the answer was returned, no one line is at fault.
    const isLate = order.slice(0, before.length).some((other) => since[other] > from);
    if (from === 0 || isLate || from === reader.length - 1) return undefined;
    return { step: lineBefore(reader, from), from, at: before.length, part, reason };
  }
  return undefined;
}
