import { BrowserTooOld, type Job, type JobResult } from '../lib/exercise/program.ts';

export interface JobRequest {
  readonly id: number;
  readonly job: Job;
}

/** A worker may report its loading, then says `ready`, and then answers each request by its id. */
export type WorkerMessage =
  | { readonly type: 'loading'; readonly share: number }
  | { readonly type: 'ready' }
  | { readonly type: 'result'; readonly id: number; readonly result: JobResult }
  | { readonly type: 'too-old' }
  | { readonly type: 'broken'; readonly reason: string };

export type Interpret = (job: Job) => JobResult | Promise<JobResult>;

/** The worker's side: loads an interpreter, and returns what to call with each request. */
export function serveJobs(
  post: (message: WorkerMessage) => void,
  load: (onloading: (share: number) => void) => Promise<Interpret>,
): (request: JobRequest) => void {
  const fail = (error: unknown): void =>
    post(
      error instanceof BrowserTooOld
        ? { type: 'too-old' }
        : { type: 'broken', reason: String(error) },
    );
  const loaded = load((share) => post({ type: 'loading', share }));
  loaded.then(() => post({ type: 'ready' }), fail);
  return ({ id, job }) =>
    void loaded
      .then(async (interpret) => post({ type: 'result', id, result: await interpret(job) }))
      .catch(fail);
}
