import { InputError } from '$lib/input-error.ts';
import { sendRequest } from './send-request.ts';

/** One answer from a worker that calls `serveAnswer`. Its `InputError` is thrown here. */
export function askWorker<Result>(worker: Worker, input: unknown): Promise<Result> {
  return new Promise<Result>((resolve, reject) => {
    worker.onerror = () =>
      reject(new InputError('The work stopped unexpectedly. Check your connection and try again.'));
    sendRequest<Result>(worker, input, (report) =>
      'error' in report
        ? reject(Object.assign(new InputError(report.error), { line: report.line }))
        : resolve(report.result),
    );
  }).finally(() => worker.terminate());
}
