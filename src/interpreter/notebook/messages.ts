import { BrowserTooOld } from '../../lib/exercise/program.ts';
import type { NotebookRun } from '../../lib/notebook/kernel.ts';
import type { Output } from '../../lib/notebook/outputs.ts';
import type { WorkerMessage } from '../messages.ts';

export interface RunRequest extends Pick<NotebookRun, 'cells' | 'sandboxes'> {
  readonly keys: readonly string[];
  /** Left out while they are the same as in the request before. */
  readonly files?: NotebookRun['files'];
  /** The first cell whose result is wanted. The worker may have to start further up. */
  readonly from: number;
  readonly allowErrors: boolean;
}

/** Each output is sent as it is made, since the worker may never be free to send it later. */
export type CellMessage =
  | { readonly type: 'start'; readonly index: number }
  | { readonly type: 'output'; readonly output: Output }
  | { readonly type: 'end'; readonly failed: boolean };

export type KernelMessage = Exclude<WorkerMessage, { type: 'result' }> | CellMessage;

export interface RunsCells {
  run(request: RunRequest, post: (message: CellMessage) => void): Promise<void>;
}

/** The worker's side: starts a session, and returns what to call with each request. */
export function serveKernel(
  post: (message: KernelMessage) => void,
  start: (onloading: (share: number) => void) => Promise<RunsCells>,
): (request: RunRequest) => void {
  const fail = (error: unknown): void =>
    post(
      error instanceof BrowserTooOld
        ? { type: 'too-old' }
        : { type: 'broken', reason: String(error) },
    );
  const started = start((share) => post({ type: 'loading', share }));
  let queue = started.then(() => post({ type: 'ready' }), fail);
  return (request) => {
    queue = queue.then(async () => (await started).run(request, post)).catch(fail);
  };
}
