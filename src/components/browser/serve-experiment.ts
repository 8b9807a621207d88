import { InputError } from '$lib/input-error.ts';

export interface Request<Input> {
  readonly id: number;
  readonly input: Input;
}

type Outcome<Result> =
  { result: Result; done: boolean; milliseconds: number } | { error: string; line?: number };

/** Carries the id of the request that it answers. */
export type Report<Result> = Outcome<Result> & { readonly id: number };

const MILLISECONDS_BETWEEN_REPORTS = 60;

/** Call in a worker. `work` yields partial results as often as it likes and returns the last. */
export function serveExperiment<Input, Result>(
  work: (input: Input) => Generator<Result, Result, void> | AsyncGenerator<Result, Result, void>,
): void {
  // It answers no request, and tells the page that this file has arrived.
  postMessage({});
  onmessage = async ({ data: { id, input } }: MessageEvent<Request<Input>>) => {
    const report = (outcome: Outcome<Result>): void => postMessage({ ...outcome, id });
    const started = performance.now();
    let reported = -Infinity;
    try {
      const results = work(input);
      for (let done = false; !done;) {
        const next = await results.next();
        const milliseconds = performance.now() - started;
        done = next.done === true;
        if (!done && milliseconds - reported < MILLISECONDS_BETWEEN_REPORTS) continue;
        reported = milliseconds;
        report({ result: next.value, done, milliseconds });
      }
    } catch (error) {
      if (error instanceof InputError) report({ error: error.message, line: error.line });
      else reportError(error);
    }
  };
}

/** For work that has no partial result. */
export function serveAnswer<Input, Result>(work: (input: Input) => Result): void {
  // eslint-disable-next-line require-yield
  serveExperiment(function* (input: Input): Generator<Result, Result, void> {
    return work(input);
  });
}
