import { InputError } from '$lib/input-error.ts';
import { workInWorker } from './work-in-worker.ts';

/** One answer from a worker that calls `serveAnswer`. Its `InputError` is thrown here. */
export function askWorker<Result>(create: () => Worker, input: unknown): Promise<Result> {
  const work = workInWorker<Result>(create);
  return new Promise<Result>((resolve, reject) => {
    work.ask(input, (report) =>
      'error' in report
        ? reject(Object.assign(new InputError(report.error), { line: report.line }))
        : resolve(report.result),
    );
  }).finally(work.end);
}
