// Decides how much of a notebook goes into local storage, which a student's progress needs too.
import type { Store } from '../../store.ts';
import type { Notebook } from '../notebook.ts';
import type { Origin, StoredNotebook } from './format.ts';
import { notebookKeys } from './kind.ts';
import {
  listCells,
  packNotebook,
  sizeOf,
  withPartsInline,
  type CellList,
  type Parts,
} from './pack.ts';

/** In characters. Local storage holds about five million, and half that in Safari. */
export const ROOM = { one: 20_000, oneOfMany: 2000, many: 200_000, all: 600_000 } as const;

export interface Keeping {
  readonly notebook: Notebook;
  readonly origin?: Origin;
  readonly list?: CellList;
  /** What the other notebooks take of local storage. */
  readonly taken: number;
}

export interface Kept {
  /** Absent if there is no room even for the text. */
  readonly stored?: StoredNotebook;
  readonly list?: CellList;
  readonly isWhole: boolean;
}

export function roomTaken(store: Store, exceptId?: string): number {
  return notebookKeys(store)
    .filter((key) => !key.endsWith(`/${exceptId}`))
    .reduce((sum, key) => sum + (store.get(key)?.length ?? 0), 0);
}

/** `write` gives false if the parts could not be stored. */
export async function keepNotebook(
  { notebook, origin, list, taken }: Keeping,
  write: (parts: Parts) => Promise<boolean>,
): Promise<Kept> {
  let packed = packNotebook(notebook, origin, list);
  if (sizeOf(packed.stored) > (taken > ROOM.many ? ROOM.oneOfMany : ROOM.one)) {
    list = listCells(notebook);
    packed = packNotebook(notebook, origin, list);
  }
  const room = Math.max(ROOM.all - taken, ROOM.oneOfMany);
  const isWritten = await write(packed.parts);
  if (!isWritten) packed = withPartsInline(packNotebook(notebook, origin), room);
  if (sizeOf(packed.stored) > room) return { isWhole: false };
  return isWritten
    ? { stored: packed.stored, list, isWhole: true }
    : { stored: packed.stored, isWhole: packed.parts.size === 0 };
}
