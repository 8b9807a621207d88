import {
  BrowserTooOld,
  TimedOut,
  type Job,
  type JobResult,
  type RunOptions,
  type RunProgram,
} from '../lib/exercise/program.ts';
import type { JobRequest, WorkerMessage } from './messages.ts';

export interface InterpreterWorker {
  send(request: JobRequest): void;
  end(): void;
}

export type StartWorker = (
  onmessage: (message: WorkerMessage) => void,
  onerror: (error: unknown) => void,
) => InterpreterWorker;

/**
 * JavaScript's step count cannot see inside a built-in, such as one huge sort. Python's can, so
 * there the clock must only wait long enough for a slow device to use up the steps.
 */
const LAST_RESORT_SECONDS = { javascript: 15, python: 60 };
/** How long a starting worker may say nothing. Each report of its download starts this again. */
export const SILENT_START_SECONDS = 60;
const TRIES = 2;

class StartStalled extends Error {
  constructor() {
    super('The interpreter could not be loaded.');
  }
}

/** Counts seconds as they pass, so that a night with the lid closed is only one of them. */
export function startLastResort(
  limit: number,
  ontimeout: () => void,
): ReturnType<typeof setInterval> {
  let seconds = 0;
  return setInterval(() => ++seconds === limit && ontimeout(), 1000);
}

/** Runs jobs one at a time in a worker, and replaces the worker if a job never comes back. */
export function supervise(startWorker: StartWorker): { run: RunProgram; end(): void } {
  let worker: InterpreterWorker | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let lastId = 0;
  let hear: (message: WorkerMessage) => void;

  function end(): void {
    worker?.end();
    worker = undefined;
  }

  function start(): void {
    const started: InterpreterWorker = startWorker(
      (message) => worker === started && hear(message),
      (error) => worker === started && hear({ type: 'broken', reason: String(error) }),
    );
    worker = started;
  }

  function tryOnce(job: Job, { signal, onloading, onready }: RunOptions): Promise<JobResult> {
    const id = ++lastId;
    let timer: ReturnType<typeof setInterval> | undefined;
    let startTimer: ReturnType<typeof setInterval> | undefined;
    let stop: () => void;
    return new Promise<JobResult>((resolve, reject) => {
      const giveUp = (reason: unknown): void => {
        end();
        reject(reason);
      };
      const awaitStart = (): void => {
        clearInterval(startTimer);
        startTimer = startLastResort(SILENT_START_SECONDS, () => giveUp(new StartStalled()));
      };
      const send = (): void => {
        clearInterval(startTimer);
        onready?.();
        timer = startLastResort(LAST_RESORT_SECONDS[job.language ?? 'javascript'], () =>
          giveUp(new TimedOut()),
        );
        worker?.send({ id, job });
      };
      stop = () => giveUp(signal?.reason);
      signal?.addEventListener('abort', stop);
      hear = (message) => {
        if (message.type === 'loading' && timer === undefined) awaitStart();
        if (message.type === 'loading') onloading?.(message.share);
        else if (message.type === 'ready' && timer === undefined) send();
        else if (message.type === 'result' && message.id === id) resolve(message.result);
        else if (message.type === 'too-old') giveUp(new BrowserTooOld());
        else if (message.type === 'broken') {
          giveUp(new Error('The interpreter could not be loaded.', { cause: message.reason }));
        }
      };
      if (worker) return send();
      awaitStart();
      start();
    }).finally(() => {
      clearInterval(timer);
      clearInterval(startTimer);
      signal?.removeEventListener('abort', stop);
    });
  }

  async function runNow(job: Job, options: RunOptions): Promise<JobResult> {
    for (let tries = 1; ; tries++) {
      if (options.signal?.aborted) throw options.signal.reason;
      try {
        return await tryOnce(job, options);
      } catch (error) {
        const mayPass = error instanceof TimedOut || error instanceof StartStalled;
        if (!mayPass || tries === TRIES) throw error;
      }
    }
  }

  const run: RunProgram = (job, options = {}) =>
    new Promise((resolve, reject) => {
      // A job that is still waiting for its turn stops at once too.
      const { signal } = options;
      const stop = (): void => reject(signal?.reason);
      signal?.addEventListener('abort', stop);
      queue = queue
        .then(() => runNow(job, options))
        .then(resolve, reject)
        .finally(() => signal?.removeEventListener('abort', stop));
    });
  return { run, end };
}
