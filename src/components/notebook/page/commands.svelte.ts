import type { Cell, Notebook } from '$lib/notebook/notebook.ts';
import type { Scalar } from '$lib/notebook/outputs.ts';
import * as edit from '$lib/notebook/page/edit.ts';
import { freshSeed } from '../../browser/fresh-seed.ts';
import type { CursorPlace } from '../editor/cell-editor.ts';
import type { AfterRun } from '../editor/cell-keys.ts';
import type { Runner } from '../runner.svelte.ts';
import type { NotebookHistory } from '../storage/notebook-history.ts';
import type { Opener } from './opener.svelte.ts';

/** Asks a cell to take the keyboard, as a whole or in its editor. */
export interface FocusRequest {
  readonly id: string;
  readonly inEditor: boolean;
  readonly at?: CursorPlace;
}

const LONG_TEXT = 100_000;
const freshId = (): string => `c${freshSeed().toString(36)}${freshSeed().toString(36)}`;

/** It outlasts a notebook, so that a cell can be carried to another. */
let copied: Cell | undefined = $state.raw();

/** What can be done to the cells, by a key or by a button. Most act on the selected one. */
export class Commands {
  request: FocusRequest | undefined = $state.raw();
  #chosen: string | undefined = $state();
  readonly #history: NotebookHistory;
  readonly #runner: Runner;
  readonly #opener: Opener;

  constructor(history: NotebookHistory, runner: Runner, opener: Opener) {
    this.#history = history;
    this.#runner = runner;
    this.#opener = opener;
  }

  get selectedId(): string | undefined {
    return this.#chosen;
  }

  get canPaste(): boolean {
    return copied !== undefined;
  }

  select(id: string): void {
    this.#chosen = id;
  }

  focus(id: string | undefined, inEditor = false, at?: CursorPlace): void {
    this.#chosen = id;
    this.request = id === undefined ? undefined : { id, inEditor, at };
  }

  enter(): void {
    this.focus(this.#chosen, true);
  }

  /** From an editor, the cursor carries on into the next cell's code. */
  step(by: -1 | 1, fromEditor = false): void {
    const next = this.#notebook.cells[this.#place + by];
    if (next) this.focus(next.id, fromEditor && next.type === 'code', by > 0 ? 'start' : 'end');
  }

  type(id: string, source: string): void {
    const typed = edit.withSource(this.#notebook, id, source);
    if (source.length > LONG_TEXT) void this.#opener.attempt(() => edit.checkSize(typed));
    this.#history.edit(typed, id);
  }

  choose(id: string, label: string, value: Scalar): void {
    this.#history.record(edit.withChoice(this.#notebook, id, label, value));
    this.#runner.runAgain();
  }

  run(after: AfterRun): void {
    const { cells } = this.#notebook;
    const [cell, next] = cells.slice(this.#place);
    if (!cell) return;
    if (cell.type === 'code') this.#runner.runTo(cell.id);
    if (after === 'stay') this.focus(cell.id);
    else if (after === 'next' && next) this.focus(next.id);
    else if (after === 'next' && cell.type === 'code' && cell.source === '') this.enter();
    else this.add('code', 'below', true);
  }

  add(type: Cell['type'], where: 'above' | 'below' | 'last', inEditor: boolean, source = ''): void {
    this.#insert(edit.newCell(freshId(), type, source), where, inEditor);
  }

  remove(): void {
    const { cells } = this.#notebook;
    const [cell, next = cells.at(-2)] = cells.slice(this.#place);
    if (!cell) return;
    const rest = edit.withoutCell(this.#notebook, cell.id);
    this.#edit(next ? rest : edit.withNewCell(rest, 0, edit.newCell(freshId(), 'code')));
    this.focus((next ?? this.#notebook.cells[0]).id);
  }

  move(by: -1 | 1): void {
    this.#change((id) => edit.withCellMoved(this.#notebook, id, by));
  }

  makeInto(type: Cell['type']): void {
    this.#change((id) => edit.withType(this.#notebook, id, type));
  }

  copy(): void {
    copied = this.#notebook.cells[this.#place];
  }

  cut(): void {
    this.copy();
    this.remove();
  }

  paste(where: 'above' | 'below'): void {
    if (copied) this.#insert({ ...copied, id: freshId() }, where, false);
  }

  /** Undo or redo, and then the first cell that it changed takes the keyboard. */
  travel(way: 'undo' | 'redo'): void {
    const before = this.#notebook.cells;
    this.#history[way]();
    const { cells } = this.#notebook;
    const differs = ({ id, type, source }: Cell, at: number): boolean =>
      id !== before[at]?.id || type !== before[at].type || source !== before[at].source;
    const changed = cells.find(differs) ?? (cells.length < before.length && cells.at(-1));
    if (changed) this.focus(changed.id);
  }

  get #notebook(): Notebook {
    return this.#history.current;
  }

  /** Of the selected cell, or else the last. */
  get #place(): number {
    const { cells } = this.#notebook;
    const at = cells.findIndex(({ id }) => id === this.#chosen);
    return at < 0 ? cells.length - 1 : at;
  }

  #edit(notebook: Notebook): void {
    this.#opener.notice = undefined;
    this.#history.edit(notebook);
  }

  #change(changed: (id: string) => Notebook): void {
    if (this.#chosen) this.#edit(changed(this.#chosen));
    this.focus(this.#chosen);
  }

  #insert(cell: Cell, where: 'above' | 'below' | 'last', inEditor: boolean): void {
    const at = { above: this.#place, below: this.#place + 1, last: Infinity }[where];
    void this.#opener.attempt(() => {
      this.#edit(edit.withNewCell(this.#notebook, at, cell));
      this.focus(cell.id, inEditor, 'end');
    });
  }
}
