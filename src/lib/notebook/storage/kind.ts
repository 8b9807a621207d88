import type { Store } from '../../store.ts';

/** `notebook:<chapter>` was taken, by the code boxes in the sandboxes. */
export const NOTEBOOK_KIND = 'notebooks';

/** Every key that holds a notebook, including one that could not be read and was set aside. */
export const notebookKeys = (store: Store): string[] =>
  store.keys().filter((key) => key.includes(`document:${NOTEBOOK_KIND}/`));
