import { onDestroy } from 'svelte';
import { sendRequest } from './send-request.ts';

/** The page's side of long work that a worker does with `serveExperiment`. */
export class Experiment<Input, Result> {
  /** The newest partial result, or the final one once `running` is false. */
  latest: Result | undefined = $state.raw();
  running = $state(false);
  error: string | undefined = $state();
  milliseconds = $state(0);
  #createWorker: () => Worker;
  #worker: Worker | undefined;

  constructor(createWorker: () => Worker) {
    this.#createWorker = createWorker;
    onDestroy(() => this.cancel());
  }

  /** `input` is cloned, so it must not hold deep `$state`. */
  start(input: Input): void {
    this.clear();
    this.running = true;
    const worker = (this.#worker = this.#createWorker());
    worker.onerror = () => {
      if (worker === this.#worker)
        this.#fail('The work stopped unexpectedly. Try a smaller input.');
    };
    sendRequest<Result>(worker, input, (report) => {
      if (worker !== this.#worker) return;
      if ('error' in report) return this.#fail(report.error);
      this.latest = report.result;
      this.milliseconds = report.milliseconds;
      if (report.done) this.cancel();
    });
  }

  cancel(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.running = false;
  }

  clear(): void {
    this.cancel();
    this.latest = undefined;
    this.error = undefined;
  }

  #fail(message: string): void {
    this.cancel();
    this.error = message;
  }
}
