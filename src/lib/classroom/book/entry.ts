// One thing that a teacher can change, kept so that two copies of a book can be merged.
import * as v from 'valibot';
import { hashText } from '../../hash.ts';
import { sameJson } from '../../same-json.ts';
import type { Schema } from '../../schema.ts';

export interface Entry<Value> {
  /** When it was set, in milliseconds. Always later than what it replaced, whatever the clock says. */
  readonly at: number;
  readonly value: Value;
  /** The `at` of each earlier value that its writer had seen. */
  readonly replaces: readonly number[];
  /** Values that were set apart from it, in another copy. The next change clears them. */
  readonly rivals?: readonly Value[];
}

export type Entries<Value> = Readonly<Record<string, Entry<Value>>>;

export const entrySchema = <Value>(value: Schema<Value>): Schema<Entry<Value>> =>
  v.object({
    at: v.number(),
    value,
    replaces: v.array(v.number()),
    rivals: v.optional(v.array(value)),
  }) as Schema<Entry<Value>>;

export function setEntry<Value>(
  old: Entry<unknown> | undefined,
  value: Value,
  now: number,
): Entry<Value> {
  if (!old) return { at: now, value, replaces: [] };
  // `at` is also the change's name, so two slow clocks must not step to the same one.
  const at = now > old.at ? now : old.at + 1 + (hashText(String(now)) % 60_000);
  return { at, value, replaces: [...old.replaces, old.at] };
}

/** The later one stands. If its writer never saw the other, that is kept as a rival. */
export function mergeEntry<Value>(one: Entry<Value>, other: Entry<Value>): Entry<Value> {
  const order =
    one.at - other.at || (JSON.stringify(one.value) > JSON.stringify(other.value) ? 1 : -1);
  const [later, earlier] = order > 0 ? [one, other] : [other, one];
  const wasSeen = (at: number): boolean => later.replaces.includes(at);
  if (wasSeen(earlier.at) && earlier.replaces.every(wasSeen)) return later;
  // A value may have been seen before it gained its rivals.
  const unseen = [...(wasSeen(earlier.at) ? [] : [earlier.value]), ...(earlier.rivals ?? [])];
  const rivals = [...(later.rivals ?? []), ...unseen].filter(
    (value, at, all) =>
      !sameJson(value, later.value) && all.findIndex((each) => sameJson(each, value)) === at,
  );
  const replaces = [...new Set([...later.replaces, ...earlier.replaces, earlier.at])].filter(
    (at) => at !== later.at,
  );
  return { at: later.at, value: later.value, replaces, ...(rivals.length > 0 && { rivals }) };
}

export function mergeByKey<Value>(
  one: Readonly<Record<string, Value>>,
  other: Readonly<Record<string, Value>>,
  merge: (one: Value, other: Value) => Value,
): Record<string, Value> {
  const merged = new Map(Object.entries(one));
  for (const [key, value] of Object.entries(other)) {
    const known = merged.get(key);
    merged.set(key, known === undefined ? value : merge(known, value));
  }
  return Object.fromEntries(merged);
}
