// Kept with the tab's history entry: a reload shows the same document, and a new visit does not.

export function documentOpenInTab(kind: string): string | undefined {
  const id: unknown = history.state?.documents?.[kind];
  return typeof id === 'string' ? id : undefined;
}

export function keepOpenInTab(kind: string, id: string): void {
  if (documentOpenInTab(kind) === id) return;
  const documents = { ...history.state?.documents, [kind]: id };
  history.replaceState({ ...history.state, documents }, '');
}
