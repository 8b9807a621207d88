import * as v from 'valibot';
import type { Language } from '$lib/exercise/program.ts';
import { runKeys } from '$lib/notebook/kernel.ts';
import type { BuiltCell } from '$lib/notebook/lesson-cells.ts';
import type { CodeCell, Notebook } from '$lib/notebook/notebook.ts';
import type { Scalar } from '$lib/notebook/outputs.ts';
import { Documents } from '../../documents/documents.svelte.ts';
import { Runner } from '../runner.svelte.ts';
import type { BuiltCells } from './built-cells.ts';
import type { CellPlace } from './place.ts';

/** The cells of one page in one language, which share their state. Make it while a component starts. */
export class PageCells {
  readonly runner: Runner;
  /** The reader's code, for each cell. */
  readonly documents: readonly Documents<string>[];
  readonly #language: Language;
  readonly #built: readonly BuiltCell[];
  #shown: readonly Omit<CodeCell, 'source'>[] = $state.raw([]);

  readonly cells: readonly CodeCell[] = $derived.by(() =>
    this.#shown.map((cell, at) => ({ ...cell, source: this.documents[at].current })),
  );

  constructor(language: Language, built: BuiltCells, places: readonly CellPlace[]) {
    const cells = (this.#built = built[language]);
    const keys = runKeys({ language, cells, files: {}, sandboxes: {} });
    this.#language = language;
    this.#shown = cells.map(({ id, outputs }, at) => ({
      id,
      type: 'code',
      outputs,
      ranAs: keys[at],
    }));
    this.documents = places.map(
      ({ keptAs }, at) =>
        new Documents({
          id: language === 'python' ? `${keptAs}:python` : keptAs,
          defaultName: 'My code',
          schema: v.string(),
          example: cells[at].source,
        }),
    );
    this.runner = new Runner(
      () => this.notebook,
      ({ id, key, outputs }) => this.#change(id, () => ({ outputs, ranAs: key })),
    );
  }

  get notebook(): Notebook {
    return { language: this.#language, cells: this.cells, files: {} };
  }

  /** A cell that only defines something is run with those after it, as far as one that shows it. */
  run(at: number): void {
    const last = this.#built.slice(at).find(({ outputs }) => outputs.length > 0);
    this.runner.runTo((last ?? this.#built[at]).id);
  }

  choose(id: string, label: string, value: Scalar): void {
    this.#change(id, ({ choices }) => ({ choices: { ...choices, [label]: value } }));
    if (this.runner.hasRun(id)) this.runner.runAgain();
    else this.runner.runTo(id);
  }

  #change(id: string, change: (cell: Omit<CodeCell, 'source'>) => Partial<CodeCell>): void {
    this.#shown = this.#shown.map((cell) => (cell.id === id ? { ...cell, ...change(cell) } : cell));
  }
}
