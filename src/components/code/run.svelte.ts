import { onDestroy } from 'svelte';
import { LANGUAGE_NAMES } from '$lib/exercise/language.ts';
import { BrowserTooOld, TimedOut, type Language, type RunProgram } from '$lib/exercise/program.ts';
import { language } from './language.svelte.ts';

export type Tools = typeof import('./tools.ts');

/** Work on a program. `run` is in the learner's language, and obeys Stop. `show` gives an early result. */
export type Work<Result> = (
  tools: Tools,
  run: RunProgram,
  show: (early: Result) => void,
) => Promise<Result>;

/** Runs a program when asked, and forgets the result as soon as the program or its input changes. */
export class Run<Result> {
  /** How much of the interpreter has arrived, from 0 to 1, while a run waits for it. */
  loading: number | undefined = $state();
  /** That of the latest run, which the learner may have switched away from since. */
  language: Language = $state('javascript');
  #inputs: () => unknown;
  #current: unknown = $derived.by(() => this.#inputs());
  #stopper: AbortController | undefined = $state.raw();
  #ended: { inputs: unknown; result?: Result; problem?: string } | undefined = $state.raw();

  constructor(inputs: () => unknown) {
    this.#inputs = inputs;
    onDestroy(() => this.stop());
  }

  get running(): boolean {
    return this.#stopper !== undefined;
  }

  get result(): Result | undefined {
    return this.#ended?.inputs === this.#current ? this.#ended?.result : undefined;
  }

  /** Why there is no result. It says nothing about whether the program is right. */
  get problem(): string | undefined {
    return this.#ended?.inputs === this.#current ? this.#ended?.problem : undefined;
  }

  async start(work: Work<Result>): Promise<void> {
    if (this.running) return;
    const [inputs, chosen, stopper] = [this.#current, language.current, new AbortController()];
    const isCurrent = (): boolean => this.#stopper === stopper;
    this.#stopper = stopper;
    this.language = chosen;
    this.#ended = undefined;
    try {
      const tools = await import('./tools.ts');
      const onloading = (share?: number): void => void (isCurrent() && (this.loading = share));
      const options = { signal: stopper.signal, onloading, onready: onloading };
      const run: RunProgram = (job) => tools.runInBrowser({ ...job, language: chosen }, options);
      const show = (result: Result): void =>
        void (isCurrent() && (this.#ended = { inputs, result }));
      const result = await work(tools, run, show);
      if (isCurrent()) this.#end({ inputs, result });
    } catch (error) {
      if (!isCurrent()) return;
      const isExpected = error instanceof TimedOut || error instanceof BrowserTooOld;
      if (!isExpected) console.error(error);
      const problem = isExpected
        ? error.message
        : `${LANGUAGE_NAMES[chosen]} could not be loaded. Check your connection and try again, or reload. Your code is kept.`;
      this.#end({ inputs, result: this.result, problem });
    }
  }

  stop(): void {
    this.#stopper?.abort();
    if (this.running)
      this.#end({ inputs: this.#current, result: this.result, problem: 'Stopped.' });
  }

  #end(ended: { inputs: unknown; result?: Result; problem?: string }): void {
    this.#ended = ended;
    this.#stopper = undefined;
    this.loading = undefined;
  }
}
