import * as v from 'valibot';
import type { Schema } from '$lib/schema.ts';
import type { StepBack } from './history.svelte.ts';

/** A kind of work that is kept: a sandbox's, a game's or a code cell's. */
export interface DocumentKind<Value> {
  /** Stored work depends on it. */
  readonly id: string;
  /** What one is called until it is named: "My dungeon". */
  readonly defaultName: string;
  /** A value that does not pass, such as a puzzle on a photo, is shown and never stored. */
  readonly schema: Schema<Value>;
  /** What a new one holds. */
  readonly example: Value;
  readonly stepBack?: StepBack<Value>;
}

const STORED_UNDO_CHARACTERS = 20_000;

export const isStorable = <Value>(kind: DocumentKind<Value>, value: Value): boolean =>
  v.is(kind.schema, value);

/** The latest steps of undo that are worth their room in storage, and always the last one. */
export function undoToStore<Value>(kind: DocumentKind<Value>, earlier: readonly Value[]): Value[] {
  const kept: Value[] = [];
  let room = STORED_UNDO_CHARACTERS;
  for (let at = earlier.length - 1; at >= 0 && room > 0; at--) {
    if (!isStorable(kind, earlier[at])) continue;
    kept.unshift(earlier[at]);
    room -= JSON.stringify(earlier[at]).length;
  }
  return kept;
}
