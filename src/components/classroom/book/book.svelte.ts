import * as v from 'valibot';
import { BOOK_ENDING, openBookFile, writeBookFile } from '$lib/classroom/book/book-file.ts';
import { BookStore } from '$lib/classroom/book/book-store.ts';
import {
  newClass,
  withAnswers,
  withList,
  type ClassRecord,
} from '$lib/classroom/book/class-record.ts';
import { memoryDatabase } from '$lib/classroom/book/database.ts';
import { setEntry } from '$lib/classroom/book/entry.ts';
import type { NoteChange } from '$lib/classroom/book/marked-class.ts';
import { withNote } from '$lib/classroom/book/notes.ts';
import { subjectsOf } from '$lib/classroom/book/pair.ts';
import { emptySheet, type Arrival } from '$lib/classroom/book/sheet.ts';
import type { Batch } from '$lib/classroom/book/sort-drop.ts';
import { readClassTable, type ListedStudent } from '$lib/classroom/class-list.ts';
import { pastedList, type ListFile } from '$lib/classroom/lists/list-file.ts';
import { tidyName, type Assignment } from '$lib/classroom/model.ts';
import { unusedName } from '$lib/documents/document-store.ts';
import { explain, InputError } from '$lib/input-error.ts';
import { download } from '../../browser/files.ts';
import { freshSeed } from '../../browser/fresh-seed.ts';
import { askToPersist } from '../../browser/persistence.ts';
import { browserStore, recall, remember } from '../../browser/storage.ts';
import { fileStem } from '../assigned.ts';
import { rememberedAssignments } from '../teacher/remembered-assignments.ts';
import { openDatabase, type StorageTrouble } from './browser-database.ts';
import { OpenClass } from './open-class.svelte.ts';

const CHANNEL = 'solvable-classes';
const LAST_CLASS_KEY = 'last-class';
/** Where the marking page kept its one list, before there were classes. */
const PASTED_LIST_KEY = 'class-list';
const FIRST_NAME = 'My class';

/** Every class in this browser, and all that a teacher can do to one. Actions happen in turn. */
export class Book {
  classes: readonly ClassRecord[] = $state.raw([]);
  /** Undefined until there is something to keep in a new class. */
  open: OpenClass | undefined = $state.raw();
  /** Undefined shows the whole term. */
  assignment: Assignment | undefined = $state.raw();
  isLoaded = $state(false);
  trouble: StorageTrouble | undefined = $state();
  problem: string | undefined = $state();
  #linked: readonly Assignment[] = $state.raw([]);
  #store = new BookStore(memoryDatabase());
  #channel: BroadcastChannel | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  /** The class's own, newest first, and then the others that this browser knows. */
  readonly assignments: readonly Assignment[] = $derived.by(() => {
    const own = (this.open?.summaries ?? [])
      .flatMap(({ assignment }) => assignment ?? [])
      .reverse();
    return [...own, ...this.#linked].filter(
      (each, at, all) => all.findIndex(({ id }) => id === each.id) === at,
    );
  });

  /** `linked` is an assignment to show, in the class that has it if there is one. */
  start(classId: string | undefined, linked: Assignment | undefined): Promise<void> {
    return this.#act(async () => {
      this.#store = new BookStore(await openDatabase((trouble) => (this.trouble = trouble)));
      this.#linked = [...(linked ? [linked] : []), ...rememberedAssignments()];
      this.assignment = linked;
      if (this.trouble !== 'blocked') this.#listen();
      this.classes = await this.#store.classes();
      if (this.classes.length === 0) await this.#takePastedList();

      const last = recall(LAST_CLASS_KEY, v.string());
      const ids = this.classes
        .map(({ id }) => id)
        .sort((a, b) => Number(b === last) - Number(a === last));
      const holders: string[] = [];
      for (const id of linked ? ids : [])
        if ((await this.#store.sheetIds(id)).includes(linked?.id ?? '')) holders.push(id);
      await this.#load(ids.find((id) => id === classId) ?? holders[0] ?? ids[0]);
      if (linked) await this.#giveLink(linked);
    }).then(() => void (this.isLoaded = true));
  }

  /** Undefined starts a new class. */
  chooseClass(id: string | undefined): Promise<boolean> {
    return this.#act(() => this.#load(id));
  }

  show(assignment: Assignment | undefined): Promise<boolean> {
    this.assignment = assignment;
    return this.#act(async () => this.open?.show(this.assignment));
  }

  /** Hand-ins that were waiting for it are then marked. */
  addLink(assignment: Assignment): Promise<boolean> {
    this.#linked = [...this.#linked, assignment];
    return this.#act(() => this.#giveLink(assignment));
  }

  useList(file: ListFile, listed: readonly ListedStudent[], newName?: string): Promise<boolean> {
    return this.#act(async () => {
      const id = newName === undefined ? await this.#classId() : await this.#addClass(newName);
      const now = Date.now();
      await this.#store.changeClass(id, (record) => withList(record, file, listed, now));
      await this.#changed(id);
    });
  }

  rename(name: string): Promise<boolean> {
    const [tidy, now] = [tidyName(name) || FIRST_NAME, Date.now()];
    return this.#change(({ record }) =>
      this.#store.changeClass(record.id, (old) => ({
        ...old,
        name: setEntry(old.name, tidy, now),
      })),
    );
  }

  /** `read` is slow, and its hand-ins go to the class that was open when they were dropped. */
  addHandIns(read: () => Promise<readonly Batch[]>): Promise<boolean> {
    return this.#act(async () => {
      const batches = await read();
      if (batches.length === 0) return;
      const id = await this.#classId();
      const known = batches.flatMap(({ sheet }) => sheet.assignment ?? []);
      if (known.length > 0) this.assignment = known.length === 1 ? known[0] : undefined;
      if (this.open) this.open.marker.isCancelled = false;
      // One that is past the limit must not keep the others out.
      for (const batch of batches)
        await this.#store.addBatch(id, batch).catch((error) => (this.problem = explain(error)));
      await this.#changed(id);
    });
  }

  /** Says whose these hand-ins of the assignment on show are. */
  pair(arrivals: readonly Arrival[], rowId: string): Promise<boolean> {
    const [sheetId, now] = [this.assignment?.id ?? '', Date.now()];
    return this.#change(({ record, identifier }) => {
      const keys = arrivals.flatMap((arrival) => identifier.answerKeys(sheetId, arrival, rowId));
      return this.#store.changeClass(record.id, (old) => withAnswers(old, keys, rowId, now));
    });
  }

  note(rowId: string, change: NoteChange): Promise<boolean> {
    const [open, now] = [this.open, Date.now()];
    const { sheet, rows } = open?.view ?? {};
    const row = rows?.find(({ id }) => id === rowId);
    return this.#act(async () => {
      if (!open || !sheet || !row) return;
      const classId = open.record.id;
      if (!open.summaries.some(({ id }) => id === sheet.id))
        await this.#store.addBatch(classId, { sheet, handIns: {} });
      await this.#store.changeSheet(classId, sheet.id, (old) =>
        withNote(old, subjectsOf(row), change, now),
      );
      await open.showAgain();
      open.check([sheet.id]);
      this.#announce();
    });
  }

  markAgain(id: string): Promise<boolean> {
    return this.#change(async ({ record, marker }) => {
      marker.isCancelled = false;
      await this.#store.forgetMarking(record.id, id);
    });
  }

  async removeHandIns(id: string, arrivals: readonly Arrival[]): Promise<void> {
    const keys = arrivals.map(({ key }) => key);
    await this.#change(({ record }) => this.#store.removeArrivals(record.id, id, keys));
    this.open?.check([id], true);
  }

  removeAssignment(id: string): Promise<boolean> {
    // Its link stays known, so that its hand-ins can be dropped again, or in another class.
    this.#linked = [...this.#linked, ...this.assignments.filter((each) => each.id === id)];
    return this.#change(({ record }) => this.#store.removeSheet(record.id, id));
  }

  removeClass(): Promise<boolean> {
    return this.#change(async (open) => {
      open.close();
      await this.#store.removeClass(open.record.id);
      browserStore.remove(PASTED_LIST_KEY);
      this.assignment = undefined;
    });
  }

  saveFile(): Promise<boolean> {
    return this.#act(async () => {
      const record = this.open?.record;
      if (!record) return;
      const content = new Blob(await writeBookFile(this.#store, record));
      download(fileStem(record.name.value) + BOOK_ENDING, content, 'application/octet-stream');
    });
  }

  openFile(bytes: Uint8Array): Promise<boolean> {
    return this.#act(async () => {
      const { id, problem } = await openBookFile(this.#store, bytes);
      this.assignment = undefined;
      await this.#changed(id);
      if (problem) throw new InputError(problem);
    });
  }

  /** False if it failed, and `problem` then says why. */
  #act(action: () => Promise<unknown>, isTeachers = true): Promise<boolean> {
    const result = this.#queue.then(async () => {
      try {
        if (isTeachers) this.problem = undefined;
        await action();
        return true;
      } catch (error) {
        this.problem =
          error instanceof DOMException
            ? 'The browser did not let this page use its storage. Reload the page and try again.'
            : explain(error);
        return false;
      }
    });
    this.#queue = result.catch(() => {});
    return result;
  }

  #change(write: (open: OpenClass) => Promise<void>): Promise<boolean> {
    const { open } = this;
    return this.#act(async () => {
      if (!open) return;
      await write(open);
      await this.#changed(open.record.id);
    });
  }

  async #changed(id: string): Promise<void> {
    this.#announce();
    void askToPersist();
    await this.#reload(id);
  }

  async #reload(id: string | undefined): Promise<void> {
    this.classes = await this.#store.classes();
    const isGone = id !== undefined && !this.classes.some((record) => record.id === id);
    await this.#load(isGone ? this.classes[0]?.id : id);
  }

  async #load(id: string | undefined): Promise<void> {
    const record = this.classes.find((each) => each.id === id);
    if (record?.id !== this.open?.record.id) {
      this.open?.close();
      this.open = record && new OpenClass(this.#store, record, () => this.#announce());
      if (record) remember(LAST_CLASS_KEY, record.id);
    }
    if (record) await this.open?.load(record, this.assignment);
  }

  async #addClass(name: string): Promise<string> {
    const id = `${freshSeed().toString(36)}-${freshSeed().toString(36)}`;
    const taken = this.classes.map((record) => record.name.value);
    await this.#store.addClass(
      newClass(id, unusedName(tidyName(name) || FIRST_NAME, taken), Date.now()),
    );
    return id;
  }

  async #classId(): Promise<string> {
    return this.open?.record.id ?? this.#addClass('');
  }

  async #giveLink(assignment: Assignment): Promise<void> {
    const { open } = this;
    if (!open?.summaries.some((each) => each.id === assignment.id && !each.assignment)) return;
    await this.#store.addBatch(open.record.id, { sheet: emptySheet(assignment), handIns: {} });
    await this.#changed(open.record.id);
  }

  async #takePastedList(): Promise<void> {
    const text = recall(PASTED_LIST_KEY, v.string());
    if (!text) return;
    try {
      const { students } = readClassTable(text);
      if (students.length === 0) return;
      const id = await this.#addClass('');
      await this.#store.changeClass(id, (record) =>
        withList(record, pastedList(text), students, Date.now()),
      );
      this.classes = await this.#store.classes();
    } catch (error) {
      explain(error);
    }
  }

  #announce(): void {
    this.#channel?.postMessage('changed');
  }

  /** A tab that is out of sight catches up when it is seen again. */
  #listen(): void {
    let isBehind = false;
    const catchUp = (): void => {
      if (!isBehind || document.hidden) return;
      void this.#act(async () => {
        if (!isBehind) return;
        isBehind = false;
        const hadNone = this.classes.length === 0;
        await this.#reload(this.open?.record.id);
        if (hadNone) await this.#load(this.classes[0]?.id);
      }, false);
    };
    const fallBehind = (): void => {
      isBehind = true;
      catchUp();
    };
    this.#channel = new BroadcastChannel(CHANNEL);
    this.#channel.onmessage = fallBehind;
    document.addEventListener('visibilitychange', catchUp);
    addEventListener('pageshow', ({ persisted }) => persisted && fallBehind());
  }
}
