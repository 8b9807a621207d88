import { onMount } from 'svelte';
import { listDocuments, type SavedDocument } from '$lib/documents/document-store.ts';
import type { Notebook } from '$lib/notebook/notebook.ts';
import { blankNotebook } from '$lib/notebook/page/edit.ts';
import {
  storedNotebookSchema,
  type LastStep,
  type Origin,
  type StoredNotebook,
} from '$lib/notebook/storage/format.ts';
import { keepNotebook, ROOM, roomTaken } from '$lib/notebook/storage/keep.ts';
import { NOTEBOOK_KIND } from '$lib/notebook/storage/kind.ts';
import {
  packNotebook,
  sizeOf,
  withPartsInline,
  type CellList,
} from '$lib/notebook/storage/pack.ts';
import { unpackNotebook } from '$lib/notebook/storage/unpack.ts';
import { sameJson } from '$lib/same-json.ts';
import { askToPersist } from '../../browser/persistence.ts';
import { browserStore, unsavedKeys } from '../../browser/storage.ts';
import { onDocuments } from '../../documents/changes.ts';
import { Documents, type DocumentNews } from '../../documents/documents.svelte.ts';
import { forgetAddress } from '../address.ts';
import { NotebookHistory } from './notebook-history.ts';
import { clearUnusedParts, GRACE_MILLISECONDS, readParts, writeParts } from './parts.ts';

export const DEFAULT_NAME = 'My notebook';
const SAVE_MILLISECONDS = 300;

const NOT_KEPT =
  'This browser has no room to keep this notebook. Save it as a file before you leave.';
const PARTLY_KEPT =
  'This browser keeps the text of this notebook, but has no room for its larger data and outputs. Save it as a file before you leave.';

/** The saved notebooks, and the one on show, which is saved a moment after each change. */
export class Notebooks {
  readonly history = new NotebookHistory((isEdit) => this.#changed(isEdit));
  /** Counts the notebooks that have been on show. 0 until the first is. */
  shown = $state(0);
  origin: Origin | undefined = $state.raw();
  /** Says what of this notebook is not kept. */
  trouble: string | undefined = $state();
  /** True while local storage refuses it, which the line at the foot of the window explains. */
  isRefused = $state(false);
  /** The most recently used first. */
  saved: readonly SavedDocument[] = $state.raw([]);

  readonly #documents: Documents<StoredNotebook>;
  /** The name of one that is on show and is no document yet, such as an example. */
  #draftName: string | undefined = $state();
  /** The document that the notebook on show grew from. */
  #base: { id: string; value: StoredNotebook } | undefined;
  /** True if saving over that document could lose something. */
  #needsCopy = false;
  /** True while a draft has the title of the shipped notebook that it is. */
  #hasShippedTitle = false;
  /** True after a hurried save, whose parts may have been refused. */
  #needsCheck = false;
  #list: CellList | undefined;
  #changes = 0;
  #savedChanges = 0;
  #loads = 0;
  #saveTimer: number | undefined;
  #clearTimer: number | undefined;

  /** Call while a component starts. */
  constructor() {
    // Before `Documents` hears of another tab, it must have what was typed here, to keep both.
    onMount(() => onDocuments(() => this.#saveAtOnce()));
    this.#documents = new Documents({
      id: NOTEBOOK_KIND,
      defaultName: DEFAULT_NAME,
      schema: storedNotebookSchema,
      example: packNotebook(blankNotebook('javascript')).stored,
    });
    onMount(() => onDocuments(() => void this.#followOtherTabs()));
    onMount(() => {
      this.#listSaved();
      return this.#watchForLeaving();
    });
  }

  get isDraft(): boolean {
    return this.#draftName !== undefined;
  }

  get id(): string | undefined {
    return this.isDraft ? undefined : this.#documents.id;
  }

  get name(): string {
    return this.#draftName ?? this.#documents.name;
  }

  get nameOfCopy(): string {
    return this.isDraft && this.#hasShippedTitle ? `${this.name} (my copy)` : this.name;
  }

  /** True if some of this notebook exists only in this page. */
  get isAtRisk(): boolean {
    return this.#isUnsaved || this.trouble === PARTLY_KEPT;
  }

  get news(): DocumentNews | undefined {
    const { text, action } = this.#documents.news ?? {};
    const run = (): void => {
      forgetAddress();
      void this.#leaveFor(() => action?.run());
    };
    return text ? { text, action: action && { ...action, run } } : undefined;
  }

  dismissNews(): void {
    this.#documents.news = undefined;
  }

  /** Shows the document that this tab had, or the last one used. False if there is none. */
  async resume(): Promise<boolean> {
    await this.save();
    this.#listSaved();
    const isSaved = this.saved.some(({ id }) => id === this.#documents.id);
    if (isSaved) await this.#load();
    return isSaved;
  }

  async open(id: string): Promise<void> {
    await this.#leaveFor(() => this.#documents.open(id));
  }

  /** Shows a notebook that becomes a document only when it is edited. */
  async preview(notebook: Notebook, name: string, origin?: Origin): Promise<void> {
    await this.save();
    this.#start(notebook, { origin });
    this.shown++;
    this.#draftName = name;
    this.#hasShippedTitle = origin?.from === 'example';
  }

  async add(notebook: Notebook, name: string, origin?: Origin): Promise<void> {
    await this.preview(notebook, name, origin);
    this.#hasShippedTitle = false;
    if (origin?.from !== 'link') forgetAddress();
    this.dismissNews();
    this.#changes++;
    await this.save();
  }

  rename(name: string): void {
    if (!name.trim() || name === this.name) return;
    if (this.isDraft) {
      this.#draftName = name.trim();
      this.#hasShippedTitle = false;
      this.#changed(true);
    } else {
      this.#saveAtOnce();
      this.#documents.rename(name);
      this.#listSaved();
    }
  }

  /** Deletes the one on show. `next` must show another. */
  async remove(next: () => Promise<void>): Promise<void> {
    await this.save();
    const { parts } = packNotebook(this.history.current, this.origin, this.#list);
    this.#documents.remove();
    this.#savedChanges = this.#changes;
    const { text = '', action } = this.#documents.news ?? {};
    forgetAddress();
    await next();
    const run = (): void => {
      void writeParts(parts);
      action?.run();
    };
    this.#documents.news = action && { text, action: { ...action, run } };
    void clearUnusedParts();
    this.#clearLater();
  }

  async save(): Promise<void> {
    clearTimeout(this.#saveTimer);
    this.#saveTimer = undefined;
    const [changes, shown] = [this.#changes, this.shown];
    if (!this.#isUnsaved && !this.#needsCheck) return;
    this.#needsCheck = false;
    const [notebook, taken] = [this.history.current, roomTaken(browserStore, this.id)];
    const undo = this.#lastStep(taken);
    const keeping = { notebook, taken, origin: this.origin, list: this.#list };
    const { stored, list, isWhole } = await keepNotebook(keeping, writeParts);
    if (shown !== this.shown || changes < this.#savedChanges) return;
    this.trouble = isWhole ? undefined : stored ? PARTLY_KEPT : NOT_KEPT;
    this.#list = list;
    const isNeeded = changes > this.#savedChanges || !this.#isOvertaken;
    if (stored && isNeeded) this.#commit({ ...stored, undo }, changes);
  }

  get #isOvertaken(): boolean {
    return this.#documents.current !== this.#base?.value;
  }

  #lastStep(taken: number): LastStep | undefined {
    return taken > ROOM.many ? undefined : this.history.lastStep;
  }

  get #isUnsaved(): boolean {
    return this.#changes > this.#savedChanges;
  }

  #changed(isEdit: boolean): void {
    // Running an example does not make a copy of it.
    if (!isEdit && this.isDraft && !this.#isUnsaved) return;
    if (isEdit) {
      if (this.origin?.from === 'link') this.origin = { from: 'link' };
      forgetAddress();
    }
    this.#changes++;
    this.#saveTimer ??= window.setTimeout(() => void this.save(), SAVE_MILLISECONDS);
  }

  /** For when there is no time to wait for IndexedDB. The text is safe when this returns. */
  #saveAtOnce(): void {
    if (!this.#isUnsaved || this.trouble === NOT_KEPT) return;
    const packed = packNotebook(this.history.current, this.origin, this.#list);
    const taken = roomTaken(browserStore, this.id);
    const room = Math.max(ROOM.all - taken, ROOM.one);
    void writeParts(packed.parts);
    const { stored } = this.trouble ? withPartsInline(packed, room) : packed;
    if (sizeOf(stored) > room) return;
    this.#commit({ ...stored, undo: this.#lastStep(taken) }, this.#changes);
    this.#needsCheck = true;
  }

  #commit(stored: StoredNotebook, changes: number): void {
    const documents = this.#documents;
    const before = this.#base;
    if (this.isDraft || this.#needsCopy || this.#isOvertaken) {
      const isLink = this.origin?.from === 'link' && this.origin.name !== undefined;
      if (isLink && this.isDraft) documents.receive(stored, 'link', this.name);
      else documents.create(this.nameOfCopy, stored);
      if (!isLink) this.dismissNews();
      if (!this.isDraft) documents.news = { text: 'Your changes are kept in this new copy.' };
      this.#loads++;
      void askToPersist();
    } else documents.push(stored, true);
    this.#base = { id: documents.id, value: documents.current };
    this.#draftName = undefined;
    this.#needsCopy = false;
    this.#savedChanges = changes;
    this.isRefused = unsavedKeys().some((key) => key.endsWith(`/${documents.id}`));
    const isListed = before?.id === documents.id && sameJson(before.value.origin, stored.origin);
    if (!isListed) this.#listSaved();
    this.#clearLater();
  }

  async #leaveFor(choose: () => void): Promise<void> {
    await this.save();
    this.#savedChanges = this.#changes;
    choose();
    await this.#load();
  }

  async #followOtherTabs(): Promise<void> {
    this.#listSaved();
    if (this.isDraft || !this.#base) return;
    // `Documents` has kept this tab's version as a copy, under a new id.
    if (this.#documents.current === this.#base.value) this.#base.id = this.#documents.id;
    else await this.#load();
  }

  async #load(): Promise<void> {
    const [load, { id, current: value }] = [++this.#loads, this.#documents];
    const { notebook, list, missing, isPartial } = await unpackNotebook(value, readParts);
    if (load !== this.#loads) return;
    const isSame = !this.isDraft && id === this.#base?.id;
    if (isSame && this.#isUnsaved) return this.save();
    this.#start(notebook, value);
    if (!isSame) this.shown++;
    this.#draftName = undefined;
    this.#base = { id, value };
    this.#list = list;
    this.#needsCopy = isPartial;
    this.trouble =
      missing && `This browser no longer has all of this notebook. It lacks ${missing}.`;
  }

  #start(notebook: Notebook, { origin, undo }: Pick<StoredNotebook, 'origin' | 'undo'>): void {
    this.#loads++;
    this.history.start(notebook, undo);
    this.origin = origin;
    this.#savedChanges = this.#changes;
    this.#needsCheck = false;
    this.#list = this.trouble = undefined;
    this.#listSaved();
  }

  #listSaved(): void {
    this.saved = listDocuments(browserStore, NOTEBOOK_KIND);
  }

  #clearLater(): void {
    if (this.#clearTimer) return;
    this.#clearTimer = window.setTimeout(() => {
      this.#clearTimer = undefined;
      void clearUnusedParts();
    }, GRACE_MILLISECONDS * 1.5);
  }

  #watchForLeaving(): () => void {
    const listening = new AbortController();
    const saveAtOnce = (): void => this.#saveAtOnce();
    addEventListener('pagehide', saveAtOnce, listening);
    addEventListener('blur', saveAtOnce, listening);
    document.addEventListener('visibilitychange', saveAtOnce, listening);
    const warnIfUnsaved = (event: Event): void => {
      saveAtOnce();
      if (this.isAtRisk) event.preventDefault();
    };
    addEventListener('beforeunload', warnIfUnsaved, listening);
    void clearUnusedParts();
    return () => listening.abort();
  }
}
