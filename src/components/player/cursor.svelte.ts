/** The step on show, kept where a figure can put it in a link. */
export class Cursor {
  readonly #subject: () => readonly unknown[];
  readonly #firstStep: () => number;
  #chosen: { subject: readonly unknown[]; step: number } | undefined = $state.raw();

  /** It is back at its first step whenever one of the things that `subject` lists is replaced. */
  constructor(subject: () => readonly unknown[], firstStep: () => number = () => 0) {
    this.#subject = subject;
    this.#firstStep = firstStep;
  }

  /** False until a step is chosen, by the reader or by a link. */
  get hasMoved(): boolean {
    const subject = this.#subject();
    return this.#chosen?.subject.every((part, at) => part === subject[at]) ?? false;
  }

  get step(): number {
    return this.#chosen && this.hasMoved ? this.#chosen.step : this.#firstStep();
  }

  set step(step: number) {
    this.#chosen = { subject: this.#subject(), step };
  }

  rewind(): void {
    this.#chosen = undefined;
  }
}
