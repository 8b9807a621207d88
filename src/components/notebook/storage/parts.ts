// The bulky parts of notebooks, in IndexedDB, each under a hash of its text.
import { createStore, delMany, getMany, keys, promisifyRequest, type UseStore } from 'idb-keyval';
import { listDocuments } from '$lib/documents/document-store.ts';
import type { ReadParts } from '$lib/notebook/storage/format.ts';
import { NOTEBOOK_KIND, notebookKeys } from '$lib/notebook/storage/kind.ts';
import type { Parts } from '$lib/notebook/storage/pack.ts';
import { usedParts } from '$lib/notebook/storage/transfer.ts';
import { browserStore } from '../../browser/storage.ts';

interface Entry {
  readonly text: string;
  readonly at: number;
}

/** A part is written before the document that names it, perhaps by another tab. */
export const GRACE_MILLISECONDS = 20_000;

let opened: UseStore | undefined;
const database = (): UseStore => (opened ??= createStore('solvable-notebooks', 'parts'));

/** Those on their way, and those that were refused, which last as long as this page. */
const unwritten: Parts = new Map();
const written = new Set<string>();

/** False if the browser refuses. */
export async function writeParts(parts: Parts): Promise<boolean> {
  if (parts.size === 0) return true;
  const fresh = new Map([...parts].filter(([key]) => !written.has(key)));
  for (const [key, text] of fresh) unwritten.set(key, text);
  try {
    await database()('readwrite', (store) => {
      const put = (text: string, key: string): unknown => store.put({ text, at: Date.now() }, key);
      // New parts go at once, in case the tab is closing. Another tab may have cleared the others.
      fresh.forEach(put);
      const listing = store.getAllKeys();
      listing.onsuccess = () => {
        const present = new Set(listing.result);
        parts.forEach((text, key) => present.has(key) || put(text, key));
      };
      return promisifyRequest(store.transaction);
    });
  } catch {
    for (const [key, text] of parts) unwritten.set(key, text);
    return false;
  }
  for (const key of parts.keys()) {
    written.add(key);
    unwritten.delete(key);
  }
  return true;
}

const readEntries = (wanted: readonly string[]): Promise<(Entry | undefined)[]> =>
  getMany([...wanted], database());

export const readParts: ReadParts = async (wanted) => {
  const held = wanted.map((key) => unwritten.get(key));
  if (!held.includes(undefined)) return held;
  try {
    return (await readEntries(wanted)).map((entry, at) => held[at] ?? entry?.text);
  } catch {
    return held;
  }
};

export async function clearUnusedParts(): Promise<void> {
  try {
    const all = await keys<string>(database());
    const documents = listDocuments(browserStore, NOTEBOOK_KIND);
    if (documents.length < notebookKeys(browserStore).length) return;
    // Unlike `readParts`, this throws if it cannot read, and then nothing is cleared.
    const used = await usedParts(documents, async (wanted) =>
      (await readEntries(wanted)).map((entry) => entry?.text),
    );
    const unused = used ? all.filter((key) => !used.has(key)) : [];
    const entries = await readEntries(unused);
    const old = unused.filter((_, at) => Date.now() - (entries[at]?.at ?? 0) > GRACE_MILLISECONDS);
    for (const key of old) written.delete(key);
    await delMany(old, database());
  } catch {
    // Without IndexedDB there is nothing to clear.
  }
}
