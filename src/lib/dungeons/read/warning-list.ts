import { count } from '../../words.ts';

const MOST_WARNINGS = 20;

/** Keeps the first few warnings, and only counts the rest. */
export class WarningList {
  readonly #first: string[] = [];
  #total = 0;

  add(write: () => string): void {
    if (++this.#total <= MOST_WARNINGS) this.#first.push(write());
  }

  list(): string[] {
    const more = this.#total - MOST_WARNINGS;
    return more > 0 ? [...this.#first, `And ${count(more, 'more warning')}.`] : [...this.#first];
  }
}
