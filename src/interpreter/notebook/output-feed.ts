import type { Output } from '../../lib/notebook/outputs.ts';

const MILLISECONDS_BETWEEN_REPORTS = 50;

/** Gathers a running cell's outputs, and reports them a few times a second. */
export class OutputFeed {
  readonly #outputs: Output[] = [];
  readonly #report: (outputs: readonly Output[]) => void;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(report: (outputs: readonly Output[]) => void) {
    this.#report = report;
  }

  add(output: Output): void {
    const last = this.#outputs.at(-1);
    if (output.type === 'printed' && last?.type === 'printed' && last.stream === output.stream) {
      this.#outputs[this.#outputs.length - 1] = { ...last, text: last.text + output.text };
    } else this.#outputs.push(output);
    this.#timer ??= setTimeout(() => this.flush(), MILLISECONDS_BETWEEN_REPORTS);
  }

  flush(): void {
    if (this.#timer !== undefined) this.#report([...this.finish()]);
  }

  /** Gives the outputs, and cancels any report that is waiting. */
  finish(): readonly Output[] {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    return this.#outputs;
  }
}
