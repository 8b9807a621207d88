/** A mistake in what someone typed, opened or passed in. Its message is written for them. */
export class InputError extends Error {
  override readonly name = 'InputError';
  /** Counted from 1, when the input was text. */
  readonly line: number | undefined;

  constructor(message: string, line?: number) {
    super(line === undefined ? message : `Line ${line}: ${message}`);
    this.line = line;
  }
}

/** The message of an `InputError`. Anything else is a fault of ours, and is thrown on. */
export function explain(error: unknown): string {
  if (error instanceof InputError) return error.message;
  throw error;
}
