import type { ProgramTrace } from '../program-trace/format.ts';

export const MAX_PROGRAM_LENGTH = 20_000;

/** What can go wrong with any program, in words for a teacher. */
export const PROGRAM_MISTAKES = {
  syntax: 'A syntax error',
  missing: 'The function is missing or misnamed',
  error: 'The program threw an error',
  steps: 'An endless or very slow loop',
  recursion: 'Recursion that is too deep',
  memory: 'Too much memory',
  questions: 'Too many questions',
  repeats: 'The same question, again and again',
} as const;

export interface Fault {
  readonly kind: keyof typeof PROGRAM_MISTAKES;
  readonly message: string;
  /** The learner's own line, from 1. The message names it too. */
  readonly line?: number;
  /** The program with its curly quotes and long dashes made plain, where those were the fault. */
  readonly fixedSource?: string;
}

export type Language = 'javascript' | 'python';

export interface Job {
  /** JavaScript, which takes in TypeScript, unless it says otherwise. */
  readonly language?: Language;
  readonly source: string;
  readonly functionName: string;
  /** The arguments of each call. */
  readonly calls: readonly (readonly unknown[])[];
  /** Also records the steps of the first call, which should be the only one. */
  readonly trace?: true;
  /** Also counts what each call costs. */
  readonly measure?: true;
  /** Allows about a hundredth of the steps, built-ins included, so `steps` then proves nothing. */
  readonly brief?: true;
}

export interface JobResult {
  /** One for each call that returned. A fault ends the job. */
  readonly answers: readonly unknown[];
  readonly fault?: Fault;
  /** True if the fault came from a call, and not from loading the program. */
  readonly faultInCall?: boolean;
  readonly logs: readonly string[];
  /** If asked for, unless the program could not be read at all. */
  readonly trace?: ProgramTrace;
  /** If asked for, the steps of each call that returned, with the work inside built-ins. */
  readonly costs?: readonly number[];
}

export interface RunOptions {
  /** Stops the job at once. The run then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Told how much of the interpreter has loaded, from 0 to 1, if the job has to wait for that. */
  readonly onloading?: (share: number) => void;
  /** The interpreter is there, and the job starts. */
  readonly onready?: () => void;
}

/** The clock stopped a job. That says nothing sure about the program, so it must never set a mark. */
export class TimedOut extends Error {
  constructor() {
    super(
      'Your program ran for too long and was stopped. This does not count as a try. Is it working on a huge list or text?',
    );
  }
}

export class BrowserTooOld extends Error {
  constructor() {
    super('This browser is too old to run Python. Update it, or choose JavaScript.');
  }
}

/** Rejects with `TimedOut` if the job does not come back, even on a second try. */
export type RunProgram = (job: Job, options?: RunOptions) => Promise<JobResult>;
