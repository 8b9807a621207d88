import type { Fault } from '../lib/exercise/program.ts';

export const PROGRAM_FILE = 'program.js';

export const LIMIT_FAULTS = {
  steps: 'Your program took too many steps and was stopped. Is there a loop that never ends?',
  recursion: 'Your program’s calls went too deep. Does the recursion ever stop?',
  memory: 'Your program needed more than 64 MB. Does something keep growing?',
} as const;

export const limitFault = (kind: keyof typeof LIMIT_FAULTS): Fault => ({
  kind,
  message: LIMIT_FAULTS[kind],
});

export const atLine = (line: string | number | undefined, message: string): string =>
  line === undefined ? message : `Line ${line}: ${message}`;

/** Turns whatever a program threw into a message that gives the learner's own line. */
export function faultOf(thrown: unknown): Fault {
  // With no memory left, the interpreter cannot even build its error.
  if (thrown === null || thrown === '') return limitFault('memory');
  const { name, message, stack } = Object(thrown) as Partial<Error>;
  const line = new RegExp(`${PROGRAM_FILE}:(\\d+)`).exec(String(stack))?.[1];
  const text = message === undefined ? `It threw ${JSON.stringify(thrown)}` : `${name}: ${message}`;
  const limit = (['recursion', 'memory'] as const).find((kind) =>
    ({ recursion: /stack overflow/, memory: /out of memory|string too long/ })[kind].test(text),
  );
  if (limit) return { kind: limit, message: atLine(line, LIMIT_FAULTS[limit]) };
  return {
    kind: name === 'SyntaxError' ? 'syntax' : 'error',
    message: atLine(line, text.slice(0, 300)),
  };
}
