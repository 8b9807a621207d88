import * as v from 'valibot';
import type { SavedDocument } from '../../documents/document-store.ts';
import { list, quote } from '../../words.ts';
import { partKey, storedNotebookSchema, type ReadParts } from './format.ts';
import { NOTEBOOK_KIND } from './kind.ts';
import type { Parts } from './pack.ts';
import { partKeysOf, type PartKeys } from './unpack.ts';

export type PartBundle = Readonly<Record<string, string>>;

const BY_WORTH = ['cells', 'data', 'outputs'] as const;
const NAMED = 3;

/** `keys` is absent for a notebook that cannot be read. */
async function partsByNotebook(
  documents: readonly SavedDocument[],
  read: ReadParts,
): Promise<{ name: string; keys?: PartKeys }[]> {
  const notebooks = documents.filter(({ kind }) => kind === NOTEBOOK_KIND);
  return Promise.all(
    notebooks.map(async ({ name, value }) => {
      const stored = v.safeParse(storedNotebookSchema, value);
      return { name, keys: stored.success ? await partKeysOf(stored.output, read) : undefined };
    }),
  );
}

/** The keys of the parts in use, or nothing if a notebook cannot be read and so may use any. */
export async function usedParts(
  documents: readonly SavedDocument[],
  read: ReadParts,
): Promise<Set<string> | undefined> {
  const notebooks = await partsByNotebook(documents, read);
  if (notebooks.some(({ keys }) => !keys)) return undefined;
  return new Set(notebooks.flatMap(({ keys }) => Object.values(keys ?? {}).flat()));
}

/** As many parts as fit in `bytes` of JSON, outputs last. `leftOut` is a message about the rest. */
export async function exportParts(
  documents: readonly SavedDocument[],
  read: ReadParts,
  bytes: number,
): Promise<{ parts: PartBundle; leftOut?: string }> {
  const notebooks = await partsByNotebook(documents, read);
  const parts: Parts = new Map();
  const cut = new Set<string>();
  for (const worth of BY_WORTH) {
    for (const { name, keys } of notebooks) {
      const wanted = keys?.[worth] ?? [];
      for (const [at, text] of (await read(wanted)).entries()) {
        if (parts.has(wanted[at])) continue;
        const size = new TextEncoder().encode(JSON.stringify([wanted[at], text])).length;
        if (text === undefined || size > bytes) cut.add(quote(name));
        else {
          parts.set(wanted[at], text);
          bytes -= size;
        }
      }
    }
  }
  const names = cut.size > NAMED ? [...[...cut].slice(0, NAMED), 'others'] : [...cut];
  const leftOut = `Your progress is saved, without the largest parts of ${list(names)}: the file can hold 20 MB. To move all of a notebook, save it as a file of its own.`;
  return { parts: Object.fromEntries(parts), leftOut: cut.size > 0 ? leftOut : undefined };
}

/** A part that does not match its key was damaged, and must not stand in for the real one. */
export const importParts = (bundle: PartBundle): Parts =>
  new Map(Object.entries(bundle).filter(([key, text]) => partKey(text) === key));
