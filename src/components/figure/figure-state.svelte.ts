import { explain } from '$lib/input-error.ts';
import { sameJson } from '$lib/same-json.ts';
import { tokenFor, type Linkable, type Source } from './link.ts';

/** A state, and the reader's part of it. */
export interface Snapshot {
  readonly state: unknown;
  readonly content: unknown;
}

/** Moves a figure between its example, a link and the reader's own changes, and back again. */
export class FigureState {
  /** Why the last link could not be opened. */
  problem: string | undefined = $state();
  readonly example: Snapshot;
  readonly #link: () => Linkable;
  #lastReset: { from: Snapshot; to: Snapshot } | undefined = $state.raw();

  constructor(link: () => Linkable) {
    this.#link = link;
    this.example = this.snapshot();
  }

  snapshot(): Snapshot {
    return { state: $state.snapshot(this.#link().save()), content: this.#content };
  }

  shows({ content }: Snapshot): boolean {
    return sameJson(this.#content, content);
  }

  get canUndoReset(): boolean {
    return this.#lastReset !== undefined && this.shows(this.#lastReset.to);
  }

  reset(to: Snapshot): void {
    if (!this.shows(to)) this.#lastReset = { from: this.snapshot(), to };
    this.restore(() => to.state, 'reset');
  }

  undoReset(): void {
    const from = this.#lastReset?.from;
    this.#lastReset = undefined;
    if (from) this.restore(() => from.state, 'reset');
  }

  /** Returns true if the address held a link for this figure, and it opened. */
  async followAddress(id: string): Promise<boolean> {
    const token = tokenFor(id);
    if (token === undefined) return false;
    const { unpackToken } = await import('$lib/token.ts');
    return this.restore(() => unpackToken(token, 'This link'), 'link');
  }

  restore(read: () => unknown, source: Source): boolean {
    try {
      this.#link().restore(read(), source);
      this.problem = undefined;
    } catch (error) {
      this.problem = explain(error);
    }
    return this.problem === undefined;
  }

  get #content(): unknown {
    const link = this.#link();
    return link.content ? link.content() : $state.snapshot(link.save());
  }
}
