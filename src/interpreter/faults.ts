import type { Fault } from '../lib/exercise/program.ts';

export const PROGRAM_FILE = 'program.js';

export const LIMIT_FAULTS = {
  steps: 'Your program took too many steps and was stopped. Is there a loop that never ends?',
  recursion:
    'Your program’s calls went too deep. The limit is about 500 calls inside one another, or fewer with many variables or callbacks. Does the recursion ever stop?',
  memory: 'Your program needed more than 64 MB. Does something keep growing?',
} as const;

const MAX_MESSAGE_LENGTH = 300;

/** The errors with which the prelude refuses a counted question. */
const REFUSALS = new Map<string, Fault['kind']>([
  ['Refused unknown', 'error'],
  ['Refused questions', 'questions'],
  ['Refused repeats', 'repeats'],
]);

export const limitFault = (kind: keyof typeof LIMIT_FAULTS): Fault => ({
  kind,
  message: LIMIT_FAULTS[kind],
});

export const atLine = (line: string | number | undefined, message: string): string =>
  line === undefined ? message : `Line ${line}: ${message}`;

export const faultAt = (kind: Fault['kind'], line: number | undefined, message: string): Fault => ({
  kind,
  message: atLine(line, message),
  ...(line !== undefined && { line }),
});

/** Ends a run with a fault of the program's. */
export class Stopped extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(fault.message);
    this.fault = fault;
  }
}

/** Turns whatever a program threw into a message that gives the learner's own line. */
export function faultOf(thrown: unknown, memoryRanOut: boolean): Fault {
  // With no memory left, the interpreter cannot even build its error.
  if (memoryRanOut && (thrown === null || thrown === '')) return limitFault('memory');
  const { name, message, stack } = Object(thrown) as Partial<Error>;
  if (typeof name !== 'string' || typeof message !== 'string') {
    const isJson = typeof thrown === 'object' || typeof thrown === 'string';
    const text = isJson ? JSON.stringify(thrown) : String(thrown);
    return { kind: 'error', message: `It threw ${text}`.slice(0, MAX_MESSAGE_LENGTH) };
  }

  const place = typeof stack === 'string' && new RegExp(`${PROGRAM_FILE}:(\\d+)`).exec(stack);
  const line = place ? Number(place[1]) : undefined;
  const refusal = REFUSALS.get(name);
  if (refusal) return faultAt(refusal, line, message.slice(0, MAX_MESSAGE_LENGTH));
  const isQuickJs = name === 'InternalError' || name === 'SyntaxError';
  const limit = (['recursion', 'memory'] as const).find((kind) =>
    ({ recursion: /stack overflow/, memory: /out of memory|string too long/ })[kind].test(message),
  );
  if (isQuickJs && limit) return faultAt(limit, line, LIMIT_FAULTS[limit]);
  const text = `${name}: ${message}`.slice(0, MAX_MESSAGE_LENGTH);
  return faultAt(name === 'SyntaxError' ? 'syntax' : 'error', line, text);
}
