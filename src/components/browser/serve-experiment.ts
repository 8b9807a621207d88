import { explain } from '$lib/input-error.ts';

export type Report<Result> =
  { result: Result; done: boolean; milliseconds: number } | { error: string };

const MILLISECONDS_BETWEEN_REPORTS = 60;

/** Call in a worker. `work` yields partial results as often as it likes and returns the last. */
export function serveExperiment<Input, Result>(
  work: (input: Input) => Generator<Result, Result, void>,
): void {
  const report = (message: Report<Result>): void => postMessage(message);
  onmessage = ({ data }: MessageEvent<Input>) => {
    const started = performance.now();
    let reported = -Infinity;
    try {
      const results = work(data);
      for (let done = false; !done;) {
        const next = results.next();
        const milliseconds = performance.now() - started;
        done = next.done === true;
        if (!done && milliseconds - reported < MILLISECONDS_BETWEEN_REPORTS) continue;
        reported = milliseconds;
        report({ result: next.value, done, milliseconds });
      }
    } catch (error) {
      report({ error: explain(error) });
    }
  };
}
