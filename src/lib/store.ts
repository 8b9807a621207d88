/** Somewhere to keep text: a browser's storage, a learning platform or plain memory. */
export interface Store {
  get(key: string): string | undefined;
  set(key: string, text: string): void;
  remove(key: string): void;
  keys(): string[];
}

export function memoryStore(): Store {
  const texts = new Map<string, string>();
  return {
    get: (key) => texts.get(key),
    set: (key, text) => void texts.set(key, text),
    remove: (key) => void texts.delete(key),
    keys: () => [...texts.keys()],
  };
}

export const ASIDE_PREFIX = 'aside:';

/** Moves text that cannot be read to a key of its own, where nothing will overwrite it. */
export function setAside(store: Store, key: string, text: string): void {
  let asideKey = ASIDE_PREFIX + key;
  while (![undefined, text].includes(store.get(asideKey))) asideKey += '+';
  store.set(asideKey, text);
  store.remove(key);
}
