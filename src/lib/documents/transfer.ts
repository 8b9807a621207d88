import * as v from 'valibot';
import { hashText } from '../hash.ts';
import { sameJson } from '../same-json.ts';
import type { Schema } from '../schema.ts';
import type { Store } from '../store.ts';
import {
  documentSchema,
  listDocuments,
  removeDocument,
  unusedName,
  writeDocument,
  type SavedDocument,
} from './document-store.ts';
import { includesEdits } from './edits.ts';

export type DocumentBundle = readonly SavedDocument[];

export const documentBundleSchema: Schema<DocumentBundle> = v.array(documentSchema);

export const exportDocuments = (store: Store): DocumentBundle => listDocuments(store);

function importDocument(store: Store, theirs: SavedDocument): boolean {
  const mine = listDocuments(store, theirs.kind);
  if (mine.some(({ edits }) => includesEdits(edits, theirs.edits))) return false;

  const [older, ...alsoOlder] = mine.filter(({ edits }) => includesEdits(theirs.edits, edits));
  if (older) {
    writeDocument(store, { ...theirs, id: older.id, name: theirs.name || older.name });
    for (const { kind, id } of alsoOlder) removeDocument(store, kind, id);
    return true;
  }
  if (mine.some(({ name, value }) => name === theirs.name && sameJson(value, theirs.value))) {
    return false;
  }

  let { id } = theirs;
  while (mine.some((each) => each.id === id)) id = `d${hashText(id).toString(36)}`;
  const names = mine.map((each) => each.name);
  const name = names.includes(theirs.name)
    ? unusedName(theirs.name || 'From a file', names)
    : theirs.name;
  writeDocument(store, { ...theirs, id, name });
  return true;
}

/**
 * A later version replaces the one that it grew from. Where both sides changed, both are kept.
 * Returns how many documents were added or changed.
 */
export function importDocuments(store: Store, bundle: DocumentBundle): number {
  return bundle.filter((document) => importDocument(store, document)).length;
}
