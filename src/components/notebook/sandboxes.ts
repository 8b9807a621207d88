import * as v from 'valibot';
import { browserStore } from '$components/browser/storage.ts';
import { documentOpenInTab } from '$components/documents/open-in-tab.ts';
import { lastUsedDocument, readDocument } from '$lib/documents/document-store.ts';

const kinds = import.meta.glob<string>('/src/components/*/notebook/sandbox.ts', {
  eager: true,
  import: 'documentKind',
});

function openDocument(kind: string): { value: unknown } | undefined {
  const id = documentOpenInTab(kind);
  const inTab = id === undefined ? undefined : readDocument(browserStore, kind, id, v.unknown());
  return inTab ?? lastUsedDocument(browserStore, kind, v.unknown());
}

/** What each chapter's sandbox shows, or would show on a visit. One with nothing stored is left out. */
export function readSandboxes(): Record<string, unknown> {
  const entries = Object.entries(kinds).flatMap(([path, kind]) => {
    const document = openDocument(kind);
    return document ? [[path.split('/')[3], document.value]] : [];
  });
  return Object.fromEntries(entries);
}
