import * as v from 'valibot';
import { hashText } from '$lib/hash.ts';
import { mergeStoredRecords, PROGRESS_PREFIX } from '$lib/progress/progress-store.ts';
import type { Schema } from '$lib/schema.ts';
import { ASIDE_PREFIX, setAside, type Store } from '$lib/store.ts';
import { canTabHold, readUnsaved, writeUnsaved, type Unsaved } from './unsaved.ts';

const PREFIX = 'solvable:';
const VERSION = 1;
const TROUBLE = 'solvable-storage-trouble';
/** One character, written early, so that it can still be changed when there is no room left. */
const REFUSED_KEY = 'refused';
const ROOM_FOR_WORK = 20_000;

let unsaved: Map<string, Unsaved> | undefined;
let isHeldByTab = true;
let isLocalBlocked = false;

function readLocal(key: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    isLocalBlocked = true;
    return undefined;
  }
}

function writeLocal(key: string, text: string | undefined): boolean {
  try {
    if (text === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

function localKeys(): string[] {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return ours.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

const storedHash = (key: string): number => hashText(readLocal(key) ?? '');

/** Takes in what another tab has stored under a key since this tab's write was refused. */
function catchUp(held: Map<string, Unsaved>, key: string, { text, over }: Unsaved): string {
  const stored = readLocal(key);
  if (stored === undefined || stored === text || hashText(stored) === over) return text;
  const merged = mergeStoredRecords(text, stored);
  if (merged === undefined) {
    const asideKey = `${ASIDE_PREFIX}${key}:${hashText(stored).toString(36)}`;
    held.set(asideKey, { text: stored, over: storedHash(asideKey) });
  }
  held.set(key, { text: merged ?? text, over: hashText(stored) });
  return merged ?? text;
}

const holdsAnswers = (held: Map<string, Unsaved>): boolean =>
  [...held.keys()].some((key) => key.startsWith(PROGRESS_PREFIX));

function storeWhatFits(held: Map<string, Unsaved>, hadAnswers = holdsAnswers(held)): void {
  for (const [key, entry] of held) {
    if (writeLocal(key, catchUp(held, key, entry))) held.delete(key);
  }
  if (hadAnswers && !holdsAnswers(held)) forgetRefusal();
  isHeldByTab = writeUnsaved(held);
}

function heldWrites(): Map<string, Unsaved> {
  if (unsaved) return unsaved;
  const held = (unsaved = readUnsaved() ?? new Map());
  if (readLocal(REFUSED_KEY) === undefined) writeLocal(REFUSED_KEY, '0');
  if (held.size > 0) storeWhatFits(held);
  // A page that the Back button restores has missed what later pages of this tab held.
  globalThis.addEventListener?.(
    'pageshow',
    ({ persisted }) => {
      if (persisted && isHeldByTab) unsaved = readUnsaved() ?? unsaved;
    },
    { capture: true },
  );
  return held;
}

function write(key: string, text: string | undefined): void {
  const held = heldWrites();
  if (writeLocal(key, text) || text === undefined) {
    if (held.size === 0) return;
    const hadAnswers = holdsAnswers(held);
    held.delete(key);
    storeWhatFits(held, hadAnswers);
  } else {
    held.set(key, { text, over: storedHash(key) });
    if (key.startsWith(PROGRESS_PREFIX)) writeLocal(REFUSED_KEY, '1');
    isHeldByTab = writeUnsaved(held);
  }
  queueMicrotask(() => dispatchEvent(new Event(TROUBLE)));
}

/** Local storage. What it refuses is held by this tab, and stored as soon as there is room. */
export const browserStore: Store = {
  get(key) {
    const held = heldWrites();
    const entry = held.get(key);
    return entry ? catchUp(held, key, entry) : readLocal(key);
  },
  set: write,
  remove: (key) => write(key, undefined),
  keys: () => [...new Set([...heldWrites().keys(), ...localKeys()])],
};

export const unsavedKeys = (): string[] => [...heldWrites().keys()];

/** Calls back when a write is refused, and when refused writes are stored after all. */
export function onStorageTrouble(listener: () => void): void {
  addEventListener(TROUBLE, listener);
}

/** True if work would not outlast this page. */
export function isStorageBlocked(): boolean {
  if (heldWrites().size > 0) return isLocalBlocked || !isHeldByTab;
  return isLocalBlocked || (readLocal(REFUSED_KEY) === undefined && !canTabHold());
}

/** True if an answer was refused in any tab and never stored, or the next one is likely to be. */
export function mayHaveLostAnswers(): boolean {
  const hasRoom = writeLocal('probe', ' '.repeat(ROOM_FOR_WORK));
  writeLocal('probe', undefined);
  return !hasRoom || readLocal(REFUSED_KEY) === '1';
}

export function forgetRefusal(): void {
  writeLocal(REFUSED_KEY, '0');
}

export function remember(key: string, value: unknown): void {
  browserStore.set(key, JSON.stringify({ version: VERSION, value }));
}

/** Call after mount. What cannot be read is kept aside, so that the next save does not wipe it. */
export function recall<T>(key: string, schema: Schema<T>): T | undefined {
  const text = browserStore.get(key);
  if (text === undefined) return undefined;
  try {
    const envelope = v.object({ version: v.literal(VERSION), value: schema });
    return (v.parse(envelope, JSON.parse(text)) as { value: T }).value;
  } catch {
    setAside(browserStore, key, text);
    return undefined;
  }
}
