// The class book in a database. See docs/formats.md for its keys.
import { InputError } from '../../input-error.ts';
import { mergeClasses, type ClassRecord } from './class-record.ts';
import type { Change, Database } from './database.ts';
import type { MarkedByKey } from './marking-groups.ts';
import { mergeSheets, type Sheet } from './sheet.ts';
import type { Batch, HandIns } from './sort-drop.ts';
import { MARKING_VERSION, type Summary } from './summary.ts';

export const BOOK_VERSION = 1;
export const MAX_ASSIGNMENTS = 100;

interface Parts {
  sheet: Sheet;
  'hand-ins': HandIns;
  /** These two can be made again from the others. */
  marked: { readonly version: number; readonly students: MarkedByKey };
  summary: Summary;
}

const classKey = (classId: string): string => `${classId}/class`;
const keyOf = (classId: string, part: keyof Parts, id: string): string =>
  `${classId}/${part}/${id}`;

function unwrap<Value>(stored: unknown): Value | undefined {
  if (stored === undefined) return undefined;
  const { version, value } = stored as { version: number; value: Value };
  if (version <= BOOK_VERSION) return value;
  throw new InputError('This class book was kept by a newer Solvable. Reload the page.');
}

const change = <Value>(
  key: string,
  apply: (old: Value | undefined) => Value | undefined,
): Change => [
  key,
  (stored) => {
    const value = apply(unwrap<Value>(stored));
    return value && { version: BOOK_VERSION, value };
  },
];

/** Every change is made to what is stored at that moment, so two tabs never undo each other. */
export class BookStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async classes(): Promise<ClassRecord[]> {
    const keys = (await this.#database.keys()).filter((key) => /^[^/]+\/class$/.test(key));
    const stored = await Promise.all(keys.map((key) => this.#database.get(key)));
    return stored
      .flatMap((each) => unwrap<ClassRecord>(each) ?? [])
      .sort((a, b) => a.name.value.localeCompare(b.name.value, 'en', { numeric: true }));
  }

  /** Merges it with any copy that is here. */
  addClass(record: ClassRecord): Promise<void> {
    const add = (old?: ClassRecord): ClassRecord => (old ? mergeClasses(old, record) : record);
    return this.#database.update({ changes: [change(classKey(record.id), add)] });
  }

  changeClass(classId: string, edit: (record: ClassRecord) => ClassRecord): Promise<void> {
    const changes = [change<ClassRecord>(classKey(classId), (old) => old && edit(old))];
    return this.#database.update({ changes });
  }

  async sheetIds(classId: string): Promise<string[]> {
    const start = keyOf(classId, 'sheet', '');
    const keys = await this.#database.keys();
    return keys.flatMap((key) => (key.startsWith(start) ? key.slice(start.length) : []));
  }

  async read<Part extends keyof Parts>(
    classId: string,
    part: Part,
    id: string,
  ): Promise<Parts[Part] | undefined> {
    return unwrap<Parts[Part]>(await this.#database.get(keyOf(classId, part, id)));
  }

  async marked(classId: string, id: string): Promise<MarkedByKey> {
    const stored = await this.read(classId, 'marked', id);
    return stored?.version === MARKING_VERSION ? stored.students : {};
  }

  /** Merges it with what is here. `summary` spares marking work that came from a book's file. */
  async addBatch(classId: string, { sheet, handIns }: Batch, summary?: Summary): Promise<void> {
    const ids = await this.sheetIds(classId);
    if (ids.length >= MAX_ASSIGNMENTS && !ids.includes(sheet.id))
      throw new InputError(
        'A class can have at most 100 assignments. Remove one, or start a new class.',
      );
    const key = (part: keyof Parts): string => keyOf(classId, part, sheet.id);
    const changes = [
      change<Sheet>(key('sheet'), (old) => (old ? mergeSheets(old, sheet) : sheet)),
      ...(Object.keys(handIns).length > 0
        ? [change<HandIns>(key('hand-ins'), (old) => ({ ...old, ...handIns }))]
        : []),
      ...(summary ? [change<Summary>(key('summary'), (old) => old ?? summary)] : []),
    ];
    return this.#database.update({ changes, needs: classKey(classId) });
  }

  changeSheet(classId: string, id: string, edit: (sheet: Sheet) => Sheet): Promise<void> {
    const changes = [change<Sheet>(keyOf(classId, 'sheet', id), (old) => old && edit(old))];
    return this.#database.update({ changes });
  }

  /** Takes hand-ins out, with their work. */
  removeArrivals(classId: string, id: string, keys: readonly string[]): Promise<void> {
    const gone = new Set(keys);
    const changes = [
      change<Sheet>(
        keyOf(classId, 'sheet', id),
        (old) => old && { ...old, arrivals: old.arrivals.filter(({ key }) => !gone.has(key)) },
      ),
      change<HandIns>(
        keyOf(classId, 'hand-ins', id),
        (old) => old && Object.fromEntries(Object.entries(old).filter(([key]) => !gone.has(key))),
      ),
    ];
    return this.#database.update({ changes });
  }

  keepResults(classId: string, summary: Summary, students?: MarkedByKey): Promise<void> {
    const key = (part: keyof Parts): string => keyOf(classId, part, summary.id);
    const changes = [
      change(key('summary'), () => summary),
      ...(students ? [change(key('marked'), () => ({ version: MARKING_VERSION, students }))] : []),
    ];
    return this.#database.update({ changes, needs: key('sheet') });
  }

  forgetMarking(classId: string, id: string): Promise<void> {
    return this.#database.remove([keyOf(classId, 'marked', id)]);
  }

  removeSheet(classId: string, id: string): Promise<void> {
    const parts = ['sheet', 'hand-ins', 'marked', 'summary'] as const;
    return this.#database.remove(parts.map((part) => keyOf(classId, part, id)));
  }

  async removeClass(classId: string): Promise<void> {
    const keys = await this.#database.keys();
    return this.#database.remove(keys.filter((key) => key.startsWith(`${classId}/`)));
  }
}
