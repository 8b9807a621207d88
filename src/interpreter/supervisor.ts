import type { Job, JobResult, RunProgram } from '../lib/exercise/program.ts';
import { limitFault } from './faults.ts';

/** A worker says `ready` once, and then answers each job. */
export type WorkerMessage = 'ready' | JobResult;

export interface InterpreterWorker {
  send(job: Job): void;
  end(): void;
}

export type StartWorker = (
  onmessage: (message: WorkerMessage) => void,
  onerror: (error: unknown) => void,
) => InterpreterWorker;

/** The step count cannot see inside a built-in, such as one huge sort. This is the last resort. */
const LAST_RESORT_MILLISECONDS = 15_000;

/** Runs jobs one at a time in a worker, and replaces the worker if a job never comes back. */
export function supervise(startWorker: StartWorker): { run: RunProgram; end(): void } {
  let worker: InterpreterWorker | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let onmessage: (message: WorkerMessage) => void;
  let onerror: (error: unknown) => void;

  function end(): void {
    worker?.end();
    worker = undefined;
  }

  function runNow(job: Job): Promise<JobResult> {
    let timer: ReturnType<typeof setTimeout>;
    return new Promise<JobResult>((resolve, reject) => {
      const send = (): void => {
        worker?.send(job);
        timer = setTimeout(() => {
          end();
          resolve({ answers: [], logs: [], fault: limitFault('steps') });
        }, LAST_RESORT_MILLISECONDS);
      };
      onmessage = (message) => (message === 'ready' ? send() : resolve(message));
      onerror = (cause) => {
        end();
        reject(new Error('The interpreter could not be loaded.', { cause }));
      };
      if (worker) return send();
      worker = startWorker(
        (message) => onmessage(message),
        (error) => onerror(error),
      );
    }).finally(() => clearTimeout(timer));
  }

  const run: RunProgram = (job) => {
    const result = queue.then(() => runNow(job));
    queue = result.catch(() => undefined);
    return result;
  };
  return { run, end };
}
