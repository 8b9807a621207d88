import { TimedOut } from '$lib/exercise/program.ts';
import { wrong, type Verdict } from '$lib/exercise/types.ts';

type Tools = typeof import('./tools.ts');

/** Runs a program when asked, and forgets the result as soon as the program or its input changes. */
export class Run<Result> {
  running = $state(false);
  #inputs: () => unknown;
  #work: (tools: Tools) => Promise<Result>;
  #current: unknown = $derived.by(() => this.#inputs());
  #ended: { inputs: unknown; result?: Result; problem?: Verdict } | undefined = $state.raw();

  constructor(inputs: () => unknown, work: (tools: Tools) => Promise<Result>) {
    this.#inputs = inputs;
    this.#work = work;
  }

  get result(): Result | undefined {
    return this.#ended?.inputs === this.#current ? this.#ended?.result : undefined;
  }

  get problem(): Verdict | undefined {
    return this.#ended?.inputs === this.#current ? this.#ended?.problem : undefined;
  }

  start = async (): Promise<void> => {
    if (this.running) return;
    const inputs = this.#current;
    this.running = true;
    this.#ended = undefined;
    try {
      this.#ended = { inputs, result: await this.#work(await import('./tools.ts')) };
    } catch (error) {
      if (!(error instanceof TimedOut)) console.error(error);
      const message =
        error instanceof TimedOut
          ? error.message
          : 'The interpreter could not run. Check your connection and reload; your code is kept.';
      this.#ended = { inputs, problem: wrong('error', message) };
    }
    this.running = false;
  };
}
