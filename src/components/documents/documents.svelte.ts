import { onMount } from 'svelte';
import * as v from 'valibot';
import {
  FIRST_ID,
  lastUsedDocument,
  listDocuments,
  MAX_NAME_LENGTH,
  readDocument,
  removeDocument,
  unusedName,
  writeDocument,
  type SavedDocument,
} from '$lib/documents/document-store.ts';
import { includesEdits, withEdit } from '$lib/documents/edits.ts';
import { sameJson } from '$lib/same-json.ts';
import { quote } from '$lib/words.ts';
import { freshSeed } from '../browser/fresh-seed.ts';
import { askToPersist } from '../browser/persistence.ts';
import { browserStore } from '../browser/storage.ts';
import type { Source } from '../figure/link.ts';
import { onDocuments } from './changes.ts';
import { History } from './history.svelte.ts';
import { isStorable, undoToStore, type DocumentKind } from './kind.ts';
import { documentOpenInTab, keepOpenInTab } from './open-in-tab.ts';

type Heading = Pick<SavedDocument, 'id' | 'name' | 'edits' | 'usedAt'>;

export interface DocumentNews {
  readonly text: string;
  readonly action?: { readonly label: string; run(): void };
}

const UNSAVED_FIRST: Heading = { id: FIRST_ID, name: '', edits: {}, usedAt: 0 };
const EDITS_WORTH_KEEPING = 5;
const freshId = (): string => `d${freshSeed().toString(36)}`;

/**
 * All the documents of one kind, and the undo history of the one that is open. Each change is
 * saved at once, other tabs follow, and when two changes clash both are kept.
 */
export class Documents<Value> extends History<Value> {
  readonly kind: DocumentKind<Value>;
  /** What has just happened to the documents, until the next change. */
  news: DocumentNews | undefined = $state.raw();
  #open = $state.raw(UNSAVED_FIRST);
  #stored: readonly Heading[] = $state.raw([]);
  #writer = '';

  /** Call while a component starts. It holds the example until that component is mounted. */
  constructor(kind: DocumentKind<Value>) {
    super(kind.example, kind.stepBack);
    this.kind = kind;
    onMount(() => {
      const inTab = documentOpenInTab(kind.id);
      this.#show(inTab ? (this.#read(inTab) ?? this.#lastUsed()) : this.#lastUsed());
      return onDocuments(() => this.#followOtherTabs());
    });
  }

  get id(): string {
    return this.#open.id;
  }

  get name(): string {
    return this.#open.name || this.kind.defaultName;
  }

  get all(): { id: string; name: string }[] {
    const headings = [this.#open, ...this.#stored.filter(({ id }) => id !== this.id)];
    // With nothing but links to show, the lesson's own example is still one press away.
    if (headings.every(({ id, usedAt }) => usedAt === 0 && id !== FIRST_ID)) {
      headings.push(UNSAVED_FIRST);
    }
    return headings
      .map(({ id, name }) => ({ id, name: name || this.kind.defaultName }))
      .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  }

  open(id: string): void {
    const document = this.#read(id);
    const used = document && { ...document, usedAt: Date.now() };
    if (used) writeDocument(browserStore, used);
    this.#show(used);
  }

  /** Opens a new document, and leaves the others as they are. */
  create(name: string = this.kind.defaultName, value: Value = this.kind.example): void {
    if (!isStorable(this.kind, value)) return this.push(value);
    const [left, wasSaved] = [this.name, this.#isSaved];
    this.#add(name, value, Date.now());
    if (wasSaved) this.news = { text: `${quote(left)} is kept, in the list above.` };
  }

  /** A link is a document of its own. Opening it again finds that one, unless it was changed. */
  receive(value: Value, source: Source, linkName = 'From a link'): void {
    if (source === 'reset') return this.push(value);
    const own = this.#lastUsed();
    const same = [this.#open, ...listDocuments(browserStore, this.kind.id)]
      .map(({ id }) => this.#read(id))
      .find((document) => document && sameJson(document.value, value));
    if (same) this.#show(same);
    else if (!own && sameJson(value, this.kind.example)) this.#show(undefined);
    else this.#add(linkName, value, 0);
    if (!own || own.id === this.id) return;
    const name = quote(own.name || this.kind.defaultName);
    this.news = {
      text: 'This came from a link. Your own work is kept.',
      action: { label: `Open ${name}`, run: () => this.open(own.id) },
    };
  }

  rename(typed: string): void {
    const name = typed.trim().slice(0, MAX_NAME_LENGTH);
    if (!name || name === this.name) return;
    const taken = this.all.filter(({ id }) => id !== this.id).map((other) => other.name);
    this.#open = { ...this.#open, name: unusedName(name, taken) };
    this.changed();
  }

  remove(): void {
    const [name, removed] = [this.name, this.#read(this.id)];
    removeDocument(browserStore, this.kind.id, this.id);
    this.#show(this.#lastUsed());
    if (!removed) return;
    const run = (): void => {
      const id = this.#read(removed.id) ? freshId() : removed.id;
      writeDocument(browserStore, { ...removed, id });
      this.open(id);
    };
    this.news = { text: `${quote(name)} is deleted.`, action: { label: 'Bring it back', run } };
  }

  protected changed(): void {
    this.news = undefined;
    if (!isStorable(this.kind, this.current)) return;
    if (this.#isBehindStorage) this.#keepAsCopy();
    else this.#save(Date.now());
    if (this.earlier.length > EDITS_WORTH_KEEPING) void askToPersist();
  }

  get #isSaved(): boolean {
    return Object.keys(this.#open.edits).length > 0;
  }

  get #isBehindStorage(): boolean {
    const stored = readDocument(browserStore, this.kind.id, this.id, v.unknown());
    return stored !== undefined && !includesEdits(this.#open.edits, stored.edits);
  }

  #read(id: string): SavedDocument<Value> | undefined {
    return readDocument(browserStore, this.kind.id, id, this.kind.schema);
  }

  #lastUsed(): SavedDocument<Value> | undefined {
    return lastUsedDocument(browserStore, this.kind.id, this.kind.schema);
  }

  #show(document: SavedDocument<Value> | undefined): void {
    this.#open = document ?? UNSAVED_FIRST;
    this.#writer = freshId();
    this.#stored = listDocuments(browserStore, this.kind.id);
    this.news = undefined;
    this.reset(document?.value ?? this.kind.example, document?.earlier);
    if (document || documentOpenInTab(this.kind.id)) keepOpenInTab(this.kind.id, this.id);
  }

  #save(usedAt: number): void {
    const { id, name, edits } = this.#open;
    this.#open = { id, name, usedAt, edits: withEdit(edits, this.#writer) };
    const earlier = undoToStore(this.kind, this.earlier);
    writeDocument(browserStore, {
      ...this.#open,
      kind: this.kind.id,
      value: this.current,
      earlier,
    });
    keepOpenInTab(this.kind.id, id);
  }

  #add(name: string, value: Value, usedAt: number, earlier: readonly Value[] = []): void {
    this.#stored = listDocuments(browserStore, this.kind.id);
    const taken = this.#stored.map((other) => other.name || this.kind.defaultName);
    this.#open = { id: freshId(), name: unusedName(name, taken), edits: {}, usedAt };
    this.#writer = freshId();
    this.news = undefined;
    this.reset(value, earlier);
    this.#save(usedAt);
  }

  #keepAsCopy(): void {
    const { id, name } = this;
    this.#add(name, this.current, Date.now(), this.earlier);
    this.news = {
      text: `${quote(name)} was changed in another tab too. Both are kept, and this one is now ${quote(this.name)}.`,
      action: { label: 'Open the other', run: () => this.open(id) },
    };
  }

  #followOtherTabs(): void {
    this.#stored = listDocuments(browserStore, this.kind.id);
    const stored = this.#isBehindStorage ? this.#read(this.id) : undefined;
    if (!stored || !isStorable(this.kind, this.current)) return;
    if (!includesEdits(stored.edits, this.#open.edits)) return this.#keepAsCopy();
    this.#open = stored;
    this.reset(stored.value, stored.earlier);
  }
}
