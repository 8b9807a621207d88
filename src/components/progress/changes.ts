const CHANGE = 'solvable-progress';

export function announceProgress(): void {
  dispatchEvent(new Event(CHANGE));
}

/** Calls back after each change, in this tab or another. */
export function onProgress(listener: () => void, signal?: AbortSignal): void {
  for (const type of [CHANGE, 'storage', 'pageshow']) addEventListener(type, listener, { signal });
}
