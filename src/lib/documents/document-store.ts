import * as v from 'valibot';
import { hashText } from '../hash.ts';
import { listOf, wholeNumber, type Schema } from '../schema.ts';
import { setAside, type Store } from '../store.ts';
import type { Edits } from './edits.ts';

const VERSION = 1;
export const MAX_NAME_LENGTH = 60;
/** The document that each kind starts with. Two tabs that both start one then share it. */
export const FIRST_ID = 'first';

/** One named piece of work. Its kind says what it is: `dungeons-editor`, `game:tiles-game`. */
export interface SavedDocument<Value = unknown> {
  readonly kind: string;
  readonly id: string;
  /** Empty until it is given one. */
  readonly name: string;
  /** When it was last chosen or changed. 0 for a link that was only looked at. */
  readonly usedAt: number;
  readonly edits: Edits;
  readonly value: Value;
  /** What Undo goes back through, oldest first. */
  readonly earlier: readonly Value[];
}

const natural = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const word = (pattern: RegExp): Schema<string> => v.pipe(v.string(), v.regex(pattern));

export const documentSchema: Schema<SavedDocument> = v.object({
  kind: word(/^[\w:-]{1,100}$/),
  id: word(/^\w{1,40}$/),
  name: v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)),
  usedAt: natural,
  edits: v.pipe(v.record(v.string(), natural), v.minEntries(1)),
  value: v.unknown(),
  earlier: listOf(v.unknown(), 10_000),
});

/** These kinds keep their first document under their own name, where it may hold only a `value`. */
const BARE_KEY = /^(?:(?:game|notebook):[\w:-]+|cutting-sandbox|layering-sandbox|dungeons-editor)$/;

function keyOf(kind: string, id: string): string {
  return id === FIRST_ID && BARE_KEY.test(kind) ? kind : `document:${kind}/${id}`;
}

function addressOf(key: string): { kind: string; id: string } | undefined {
  if (BARE_KEY.test(key)) return { kind: key, id: FIRST_ID };
  const [, kind, id] = /^document:(.+)\/(\w+)$/.exec(key) ?? [];
  return id ? { kind, id } : undefined;
}

/** What cannot be read is kept aside, so that the next save does not wipe it. */
export function readDocument<Value>(
  store: Store,
  kind: string,
  id: string,
  schema: Schema<Value>,
): SavedDocument<Value> | undefined {
  const text = store.get(keyOf(kind, id));
  if (text === undefined) return undefined;
  try {
    const stored = v.parse(v.looseObject({ version: v.literal(VERSION) }), JSON.parse(text));
    const bare = { name: '', usedAt: 1, edits: { [`v${hashText(text)}`]: 1 }, earlier: [] };
    const document = v.parse(documentSchema, { ...bare, ...stored, kind, id });
    const earlier = document.earlier.flatMap((each) => {
      const parsed = v.safeParse(schema, each);
      return parsed.success ? [parsed.output] : [];
    });
    return { ...document, value: v.parse(schema, document.value), earlier };
  } catch {
    setAside(store, keyOf(kind, id), text);
    return undefined;
  }
}

/** The most recently used first. With no kind, every document. */
export function listDocuments(store: Store, kind?: string): SavedDocument[] {
  return store
    .keys()
    .flatMap((key) => addressOf(key) ?? [])
    .filter((address) => kind === undefined || address.kind === kind)
    .flatMap((address) => readDocument(store, address.kind, address.id, v.unknown()) ?? [])
    .sort((a, b) => b.usedAt - a.usedAt);
}

/** The one to carry on with. A link that was only looked at does not count. */
export function lastUsedDocument<Value>(
  store: Store,
  kind: string,
  schema: Schema<Value>,
): SavedDocument<Value> | undefined {
  for (const { id, usedAt } of listDocuments(store, kind)) {
    const document = usedAt > 0 ? readDocument(store, kind, id, schema) : undefined;
    if (document) return document;
  }
  return undefined;
}

export function writeDocument(store: Store, { kind, id, ...content }: SavedDocument): void {
  store.set(keyOf(kind, id), JSON.stringify({ version: VERSION, ...content }));
}

export function removeDocument(store: Store, kind: string, id: string): void {
  store.remove(keyOf(kind, id));
}

/** The name, or "name 2", "name 3"… if it is taken. */
export function unusedName(name: string, taken: readonly string[]): string {
  const stem = name.replace(/ \d+$/, '').slice(0, MAX_NAME_LENGTH - 5);
  let candidate = name.slice(0, MAX_NAME_LENGTH);
  for (let number = 2; taken.includes(candidate); number++) candidate = `${stem} ${number}`;
  return candidate;
}
