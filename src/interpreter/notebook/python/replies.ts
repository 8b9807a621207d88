import * as v from 'valibot';
import { MESSAGES } from '../../python/ask.ts';
import { OutOfSteps } from '../../python/machine.ts';
import { Refused } from '../../python/system.ts';
import { Damaged, type CellFault, type Frame } from '../engine.ts';
import { OUT_OF_MEMORY, OUT_OF_STEPS } from '../faults.ts';

// A program shares its interpreter with the harness, so no reply is trusted to have this shape.
const Whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const Frames = v.array(v.object({ cell: Whole, line: Whole, name: v.optional(v.string()) }));
const Fault = v.object({
  kind: v.picklist(['syntax', 'error', 'recursion', 'memory']),
  name: v.optional(v.string(), ''),
  message: v.optional(v.string(), ''),
  frames: v.optional(Frames, []),
});
const Reply = v.object({ value: v.optional(v.unknown()), fault: v.optional(Fault) });

const TOO_DEEP = {
  kind: 'recursion',
  name: 'RecursionError',
  message: MESSAGES.recursion,
} as const;

export interface Reply {
  readonly value?: unknown;
  readonly fault?: CellFault;
}

export function readReply(bytes: Uint8Array | undefined): Reply {
  if (!bytes) return { fault: OUT_OF_MEMORY };
  const { value, fault } = v.parse(Reply, JSON.parse(new TextDecoder().decode(bytes)));
  if (fault?.kind === 'memory') return { fault: { ...OUT_OF_MEMORY, frames: fault.frames } };
  return { value, fault: fault?.kind === 'recursion' ? { ...fault, ...TOO_DEEP } : fault };
}

export const readFrames = (value: unknown): Frame[] => v.parse(Frames, value);

/** For an error that stopped Python in the middle of something. */
export function damageFrom(error: unknown, frames: readonly Frame[]): CellFault {
  if (error instanceof Damaged) return error.fault;
  if (error instanceof OutOfSteps) return { ...OUT_OF_STEPS, frames };
  // Engines have no one type for a full stack.
  if (/stack|recursion/i.test(String(error))) return { ...TOO_DEEP, frames, damaged: true };
  const message =
    error instanceof Refused
      ? 'This cell tried to reach outside Python. A notebook can only compute and show things.'
      : 'This cell stopped Python itself.';
  return { kind: 'error', name: 'RuntimeError', message, frames, damaged: true };
}
