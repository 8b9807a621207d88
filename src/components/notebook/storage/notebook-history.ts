import type { Notebook } from '$lib/notebook/notebook.ts';
import { blankNotebook, withRunsFrom } from '$lib/notebook/page/edit.ts';
import type { LastStep } from '$lib/notebook/storage/format.ts';
import { beforeStep, lastStep } from '$lib/notebook/storage/last-step.ts';
import { History } from '../../documents/history.svelte.ts';

/** The notebook on show, with its undo. A run, or a moved slider, is not an edit. */
export class NotebookHistory extends History<Notebook> {
  readonly #onchange: (isEdit: boolean) => void;
  #typingIn: string | undefined;

  constructor(onchange: (isEdit: boolean) => void) {
    super(blankNotebook('javascript'));
    this.#onchange = onchange;
  }

  get lastStep(): LastStep | undefined {
    const before = this.earlier.at(-1);
    return before && lastStep(before, this.current);
  }

  /** Typing in one cell is one step, since its editor has an undo of its own. */
  edit(notebook: Notebook, typingIn?: string): void {
    const continues = typingIn !== undefined && typingIn === this.#typingIn;
    this.push(notebook, continues);
    this.#typingIn = typingIn;
  }

  record(notebook: Notebook): void {
    this.amend(notebook);
    this.#onchange(false);
  }

  start(notebook: Notebook, step?: LastStep): void {
    this.amend(notebook);
    this.reset(notebook, step && [beforeStep(notebook, step)]);
    this.#typingIn = undefined;
  }

  undo(): void {
    this.#keepingRuns(() => super.undo());
  }

  redo(): void {
    this.#keepingRuns(() => super.redo());
  }

  protected changed(): void {
    this.#onchange(true);
  }

  #keepingRuns(step: () => void): void {
    const latest = this.current;
    step();
    if (this.current !== latest) this.amend(withRunsFrom(this.current, latest));
    this.#typingIn = undefined;
  }
}
