import { InputError } from '$lib/input-error.ts';
import type { Report } from './serve-experiment.ts';

/** One answer from a worker that calls `serveAnswer`. Its `InputError` is thrown here. */
export function askWorker<Result>(worker: Worker, input: unknown): Promise<Result> {
  return new Promise<Result>((resolve, reject) => {
    worker.onerror = () =>
      reject(new InputError('The work stopped unexpectedly. Check your connection and try again.'));
    worker.onmessage = ({ data }: MessageEvent<Report<Result>>) =>
      'error' in data
        ? reject(Object.assign(new InputError(data.error), { line: data.line }))
        : resolve(data.result);
    worker.postMessage(input);
  }).finally(() => worker.terminate());
}
