import * as v from 'valibot';
import type { Fault } from '../../lib/exercise/program.ts';
import { faultAt, LIMIT_FAULTS, Stopped } from '../faults.ts';
import { OutOfSteps, type Machine } from './machine.ts';
import { MEMORY_MEGABYTES, Refused } from './system.ts';

const MAX_REPLY_BYTES = 200_000;
const MAX_MESSAGE_LENGTH = 600;
const STEPS_TO_FIND_LINE = 1_000_000;

export const MESSAGES = {
  steps: LIMIT_FAULTS.steps,
  recursion:
    'Your program’s calls went too deep. The limit is about 3,000 calls inside one another, or fewer through built-ins. Does the recursion ever stop?',
  memory: `Your program needed more than ${MEMORY_MEGABYTES} MB. Does something keep growing?`,
  error: 'Your program stopped Python itself.',
  syntax: 'Python could not read your program.',
  questions: 'Your program asked too many questions.',
  repeats: 'Your program keeps asking the same question.',
};
const REFUSED = 'Your program tried to reach outside Python. Here it can only compute and print.';

// A program shares its interpreter with the harness, so no reply is trusted to have this shape.
const Line = v.nullish(v.pipe(v.number(), v.integer(), v.minValue(1)));
const Reply = v.object({
  value: v.optional(v.unknown()),
  fault: v.optional(
    v.object({
      kind: v.picklist(['syntax', 'error', 'recursion', 'memory', 'questions', 'repeats']),
      line: v.fallback(Line, undefined),
      text: v.optional(v.string()),
    }),
  ),
});

export const stopped = (kind: Fault['kind'], text: string, line?: number | null): Stopped =>
  new Stopped(faultAt(kind, line ?? undefined, text.slice(0, MAX_MESSAGE_LENGTH)));

const readReply = (bytes: Uint8Array): v.InferOutput<typeof Reply> =>
  v.parse(Reply, JSON.parse(new TextDecoder().decode(bytes)));

/** Python was stopped in the middle of something, so it may not be able to say. */
function lineReached(machine: Machine): number | null | undefined {
  try {
    machine.allow(STEPS_TO_FIND_LINE);
    const bytes = machine.call('line');
    return bytes && v.parse(Line, readReply(bytes).value);
  } catch {
    return undefined;
  }
}

function stoppedBy(error: unknown, machine: Machine): Stopped {
  const line = lineReached(machine);
  if (error instanceof OutOfSteps) return stopped('steps', MESSAGES.steps, line);
  if (error instanceof Refused) return stopped('error', REFUSED, line);
  // Engines have no one type for a full stack.
  const kind = /stack|recursion/i.test(String(error)) ? 'recursion' : 'error';
  return stopped(kind, MESSAGES[kind], line);
}

/** Gives a command's value, or throws `Stopped`. */
export function ask(machine: Machine, command: string, argument?: unknown): unknown {
  let reply: ReturnType<typeof readReply> | undefined;
  let bytes: Uint8Array | undefined;
  try {
    bytes = machine.call(command, JSON.stringify(argument));
    if (bytes && bytes.length <= MAX_REPLY_BYTES) reply = readReply(bytes);
  } catch (error) {
    throw stoppedBy(error, machine);
  }
  if (!bytes) {
    const kind = machine.hasGrown ? 'memory' : 'error';
    throw stopped(kind, MESSAGES[kind]);
  }
  if (!reply) throw stopped('error', 'The answer is far too long.');
  const { value, fault } = reply;
  if (fault) throw stopped(fault.kind, fault.text ?? MESSAGES[fault.kind], fault.line);
  return value;
}
