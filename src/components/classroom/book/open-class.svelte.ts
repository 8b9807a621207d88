import type { BookStore } from '$lib/classroom/book/book-store.ts';
import type { ClassRecord } from '$lib/classroom/book/class-record.ts';
import { identifierFor, type Identifier } from '$lib/classroom/book/identify.ts';
import type { MarkedByKey } from '$lib/classroom/book/marking-groups.ts';
import { pairSheet } from '$lib/classroom/book/pair.ts';
import { emptySheet } from '$lib/classroom/book/sheet.ts';
import { byDay, type Summary } from '$lib/classroom/book/summary.ts';
import { updateSheet, viewOf, type SheetView } from '$lib/classroom/book/update-sheet.ts';
import type { Assignment } from '$lib/classroom/model.ts';
import { explain } from '$lib/input-error.ts';
import { Cancelled, Marker } from './marker.svelte.ts';

/**
 * What the page shows of one class: a summary of each assignment, and one of them in full. It shows
 * what is stored at once, and then checks each assignment and marks whatever is not marked.
 */
export class OpenClass {
  record: ClassRecord;
  identifier: Identifier;
  /** Oldest first. */
  summaries: readonly Summary[] = $state.raw([]);
  view: SheetView | undefined = $state.raw();
  isChecking = $state(false);
  problem: string | undefined = $state();
  readonly marker = new Marker();
  readonly #store: BookStore;
  readonly #onmarked: () => void;
  #shown: Assignment | undefined;
  #marked: { id: string; students: MarkedByKey } | undefined;
  /** By assignment: true if it must be read in full, whatever its summary says. */
  #toCheck = new Map<string, boolean>();
  #showings = 0;

  constructor(store: BookStore, record: ClassRecord, onmarked: () => void) {
    this.record = $state.raw(record);
    this.identifier = identifierFor(record);
    this.#store = store;
    this.#onmarked = onmarked;
  }

  async load(record: ClassRecord, shown: Assignment | undefined): Promise<void> {
    this.record = record;
    this.identifier = identifierFor(record);
    this.#marked = undefined;
    const summaries: Summary[] = [];
    for (const id of await this.#store.sheetIds(record.id)) {
      const summary =
        (await this.#store.read(record.id, 'summary', id)) ?? (await this.#viewOf(id, {}))?.summary;
      if (summary) summaries.push(summary);
    }
    this.summaries = summaries.sort(byDay);
    await this.show(shown);
    this.check(summaries.map(({ id }) => id).reverse());
  }

  /** With no assignment, the page shows the whole term. */
  async show(assignment: Assignment | undefined): Promise<void> {
    const showing = ++this.#showings;
    this.#shown = assignment;
    if (!assignment) return void (this.view = undefined);
    const { id } = assignment;
    const students =
      this.#marked?.id === id
        ? this.#marked.students
        : await this.#store.marked(this.record.id, id);
    const view = await this.#viewOf(id, students);
    if (showing !== this.#showings) return;
    this.#marked = { id, students };
    const empty = emptySheet(assignment);
    this.view = view ?? viewOf(empty, pairSheet(this.identifier, empty), {});
    if (!view) return;

    const { summary } = view;
    if (!summary.signature) return this.check([id], true);
    if (this.#signatureOf(id) === summary.signature) return;
    this.#put(summary);
    await this.#store.keepResults(this.record.id, summary);
  }

  showAgain = (): Promise<void> => this.show(this.#shown);

  check(ids: readonly string[], isInFull = false): void {
    for (const id of ids) this.#toCheck.set(id, isInFull || this.#toCheck.get(id) === true);
    if (!this.isChecking) void this.#checkAll();
  }

  /** After the marking was cancelled or failed. */
  resume(): void {
    this.marker.isCancelled = false;
    this.problem = undefined;
    if (this.#shown) this.check([this.#shown.id], true);
    this.check(this.summaries.map(({ id }) => id));
  }

  close(): void {
    this.#toCheck.clear();
    this.marker.cancel();
  }

  async #viewOf(id: string, marked: MarkedByKey): Promise<SheetView | undefined> {
    const sheet = await this.#store.read(this.record.id, 'sheet', id);
    return sheet && viewOf(sheet, pairSheet(this.identifier, sheet), marked);
  }

  #signatureOf(id: string): string | undefined {
    return this.summaries.find((summary) => summary.id === id)?.signature;
  }

  #put(summary: Summary): void {
    this.summaries = [...this.summaries.filter(({ id }) => id !== summary.id), summary].sort(byDay);
  }

  async #checkAll(): Promise<void> {
    this.isChecking = true;
    while (this.#toCheck.size > 0) {
      const [next] = this.#toCheck.keys();
      const id = this.#shown && this.#toCheck.has(this.#shown.id) ? this.#shown.id : next;
      const isInFull = this.#toCheck.get(id);
      this.#toCheck.delete(id);
      try {
        await this.#checkOne(id, isInFull ? undefined : this.#signatureOf(id));
      } catch (error) {
        if (error instanceof Cancelled) continue;
        this.marker.isCancelled = true;
        this.problem =
          error instanceof DOMException
            ? 'The class book could not be read. Reload the page.'
            : explain(error);
      }
    }
    this.marker.rest();
    this.isChecking = false;
  }

  async #checkOne(id: string, signature: string | undefined): Promise<void> {
    const { identifier, marker, record } = this;
    let hasMarked = false;
    const summary = await updateSheet({
      ...{ store: this.#store, classId: record.id, identifier, id, signature, mark: marker.mark },
      onunmarked: (unmarked) => {
        hasMarked = true;
        this.#put(unmarked);
      },
    });
    // It may have been removed while it was being marked.
    if (!summary || this.#signatureOf(id) === undefined) return;
    this.#put(summary);
    if (!hasMarked) return;
    if (this.#marked?.id === id) this.#marked = undefined;
    if (this.#shown?.id === id) await this.showAgain();
    this.#onmarked();
  }
}
