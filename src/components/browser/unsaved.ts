import * as v from 'valibot';

/** A write that local storage refused. */
export interface Unsaved {
  readonly text: string;
  /** The hash of what local storage held at the time, to tell if another tab has written since. */
  readonly over: number;
}

const TAB_KEY = 'solvable:unsaved';
const entriesSchema = v.array(
  v.tuple([v.string(), v.object({ text: v.string(), over: v.number() })]),
);

/** Session storage has a quota of its own, and lasts from page to page in one tab. */
export function readUnsaved(): Map<string, Unsaved> | undefined {
  try {
    return new Map(v.parse(entriesSchema, JSON.parse(sessionStorage.getItem(TAB_KEY) ?? '[]')));
  } catch {
    return undefined;
  }
}

/** False if the tab refuses it too. */
export function writeUnsaved(unsaved: ReadonlyMap<string, Unsaved>): boolean {
  try {
    if (unsaved.size === 0) sessionStorage.removeItem(TAB_KEY);
    else sessionStorage.setItem(TAB_KEY, JSON.stringify([...unsaved]));
    return true;
  } catch {
    return false;
  }
}

export function canTabHold(): boolean {
  try {
    sessionStorage.setItem(`${TAB_KEY}-probe`, ' ');
    sessionStorage.removeItem(`${TAB_KEY}-probe`);
    return true;
  } catch {
    return false;
  }
}
