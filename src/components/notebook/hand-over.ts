import { listDocuments, unusedName, writeDocument } from '$lib/documents/document-store.ts';
import type { Notebook } from '$lib/notebook/notebook.ts';
import { keepNotebook, roomTaken } from '$lib/notebook/storage/keep.ts';
import { NOTEBOOK_KIND } from '$lib/notebook/storage/kind.ts';
import { tokenOf } from '$lib/notebook/storage/link.ts';
import { sameJson } from '$lib/same-json.ts';
import { freshSeed } from '../browser/fresh-seed.ts';
import { browserStore, isStorageBlocked } from '../browser/storage.ts';
import { notebookPath } from './address.ts';
import { writeParts } from './storage/parts.ts';

/** The address that opens this as a new notebook. Asking again finds that one, unless it was changed. */
export async function receiveNotebook(notebook: Notebook, name: string): Promise<string> {
  const asLink = (): string => notebookPath('link', tokenOf(notebook, name));
  // A frame on another site has a storage of its own.
  if (parent !== window || isStorageBlocked()) return asLink();
  const { stored } = await keepNotebook({ notebook, taken: roomTaken(browserStore) }, writeParts);
  if (!stored) return asLink();
  const saved = listDocuments(browserStore, NOTEBOOK_KIND);
  const same = saved.find(({ value }) => sameJson(value, stored));
  if (same) return notebookPath('open', same.id);
  const id = `d${freshSeed().toString(36)}`;
  const taken = saved.map((each) => each.name);
  writeDocument(browserStore, {
    kind: NOTEBOOK_KIND,
    id,
    name: unusedName(name, taken),
    usedAt: Date.now(),
    edits: { [id]: 1 },
    value: stored,
    earlier: [],
  });
  return notebookPath('open', id);
}
