const CHANGE = 'solvable-documents';

export function announceDocuments(): void {
  dispatchEvent(new Event(CHANGE));
}

/** Calls back when another tab, or a loaded file, may have changed a document. */
export function onDocuments(listener: () => void): () => void {
  const listening = new AbortController();
  for (const type of [CHANGE, 'storage', 'pageshow', 'focus']) {
    addEventListener(type, listener, listening);
  }
  return () => listening.abort();
}
