import { onDestroy } from 'svelte';
import { workInWorker, type WorkInWorker } from './work-in-worker.ts';

/** The page's side of long work that a worker does with `serveExperiment`. */
export class Experiment<Input, Result> {
  /** The newest partial result, or the final one once `running` is false. */
  latest: Result | undefined = $state.raw();
  running = $state(false);
  error: string | undefined = $state();
  milliseconds = $state(0);
  #createWorker: () => Worker;
  #work: WorkInWorker<Result> | undefined;

  constructor(createWorker: () => Worker) {
    this.#createWorker = createWorker;
    onDestroy(() => this.cancel());
  }

  /** `input` is cloned, so it must not hold deep `$state`. */
  start(input: Input): void {
    this.clear();
    this.running = true;
    this.#work = workInWorker(this.#createWorker);
    this.#work.ask(input, (report) => {
      if ('error' in report) return this.#fail(report.error);
      this.latest = report.result;
      this.milliseconds = report.milliseconds;
      if (report.done) this.cancel();
    });
  }

  cancel(): void {
    this.#work?.end();
    this.#work = undefined;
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
