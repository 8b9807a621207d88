import * as v from 'valibot';
import type { Schema } from '$lib/schema.ts';
import { memoryStore, setAside, type Store } from '$lib/store.ts';

const PREFIX = 'solvable:';
const VERSION = 1;

const unsaved = memoryStore();
let blocked = false;
let probed = false;

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    blocked = true;
    return undefined;
  }
}

/** Local storage. What it refuses, being blocked or full, is held until the page closes. */
export const browserStore: Store = {
  get: (key) => unsaved.get(key) ?? attempt(() => localStorage.getItem(PREFIX + key)) ?? undefined,
  set(key, text) {
    unsaved.set(key, text);
    attempt(() => {
      localStorage.setItem(PREFIX + key, text);
      unsaved.remove(key);
    });
  },
  remove(key) {
    unsaved.remove(key);
    attempt(() => localStorage.removeItem(PREFIX + key));
  },
  keys() {
    const ours = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) =>
      key.startsWith(PREFIX),
    );
    return [...new Set([...ours.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()])];
  },
};

export function isStorageBlocked(): boolean {
  // Only once: other tabs hear each write, and would answer it with a probe of their own.
  if (!probed) {
    browserStore.set('probe', '');
    browserStore.remove('probe');
    probed = true;
  }
  return blocked;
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
