/**
 * How many edits each writer has made to a document: a version vector. A writer is one tab for as
 * long as it has the document open. Comparing these needs no clock.
 */
export type Edits = Readonly<Record<string, number>>;

/** Forgetting a writer can only make two versions look unrelated, and then both are kept. */
const WRITERS_KEPT = 40;

export function withEdit(edits: Edits, writer: string): Edits {
  const { [writer]: made = 0, ...others } = edits;
  return Object.fromEntries([...Object.entries(others), [writer, made + 1]].slice(-WRITERS_KEPT));
}

/** True if `later` has seen every edit in `earlier`. */
export function includesEdits(later: Edits, earlier: Edits): boolean {
  const hasForgotten = Object.keys(later).length >= WRITERS_KEPT;
  const writers = Object.entries(earlier);
  const firstRemembered = hasForgotten ? writers.findIndex(([writer]) => writer in later) : 0;
  return writers
    .slice(Math.max(0, firstRemembered))
    .every(([writer, made]) => later[writer] >= made);
}
