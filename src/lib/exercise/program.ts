export const MAX_PROGRAM_LENGTH = 20_000;

/** What can go wrong with any program, in words for a teacher. */
export const PROGRAM_MISTAKES = {
  syntax: 'A syntax error',
  missing: 'The function is missing or misnamed',
  error: 'The program threw an error',
  steps: 'An endless or very slow loop',
  recursion: 'Recursion that is too deep',
  memory: 'Too much memory',
} as const;

export interface Fault {
  readonly kind: keyof typeof PROGRAM_MISTAKES;
  readonly message: string;
}

export interface Job {
  readonly source: string;
  readonly functionName: string;
  /** The arguments of each call. */
  readonly calls: readonly (readonly unknown[])[];
}

export interface JobResult {
  /** One for each call that returned. A fault ends the job. */
  readonly answers: readonly unknown[];
  readonly fault?: Fault;
  /** True if the fault came from a call, and not from loading the program. */
  readonly faultInCall?: boolean;
  readonly logs: readonly string[];
}

export type RunProgram = (job: Job) => Promise<JobResult>;
