import * as v from 'valibot';
import { includesEdits, withEdit, type Edits } from '../documents/edits.ts';
import type { Language } from '../exercise/program.ts';
import { hashText } from '../hash.ts';
import type { Schema } from '../schema.ts';
import { canonicalText, newestVersions } from './ordering.ts';

/** A program, the order of its given lines, or the counterexample for one instance. */
export type DraftName = Language | `arrange-${Language}` | `build-${string}`;

export const buildDraftName = (seed: number, revision = 1): DraftName =>
  revision > 1 ? `build-${seed}-r${revision}` : `build-${seed}`;

export interface Draft {
  readonly value: unknown;
  /** Says which versions this one grew from. */
  readonly edits: Edits;
  /** Only chooses which of two rival versions is on show. A wrong clock never loses one. */
  readonly at: number;
}

/** The last version under each name is on show. Any before it were written apart from it. */
export type Drafts = Readonly<Record<string, readonly Draft[]>>;

const nameSchema = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,40}$/));
const numberSchema = v.pipe(v.number(), v.safeInteger());

export const draftsSchema: Schema<Drafts> = v.record(
  nameSchema,
  v.array(
    v.object({ value: v.unknown(), edits: v.record(nameSchema, numberSchema), at: numberSchema }),
  ),
);

export function mergeDrafts(mine: Drafts = {}, theirs: Drafts = {}): Drafts {
  const names = [...new Set([...Object.keys(mine), ...Object.keys(theirs)])].sort();
  return Object.fromEntries(
    names.map((name) => [
      name,
      newestVersions([...(mine[name] ?? []), ...(theirs[name] ?? [])], (later, earlier) =>
        includesEdits(later.edits, earlier.edits),
      ).sort((a, b) => a.at - b.at),
    ]),
  );
}

export interface DraftEdit {
  readonly value: unknown;
  /** The version that was edited, which this one replaces. */
  readonly from: Draft | undefined;
  /** Must be new whenever `from` is not this writer's own last edit. */
  readonly writer: string;
  readonly now: number;
}

export function withDraft(drafts: Drafts | undefined, name: DraftName, edit: DraftEdit): Drafts {
  const { value, from, writer, now } = edit;
  const at = Math.max(now, (drafts?.[name]?.at(-1)?.at ?? 0) + 1);
  return mergeDrafts(drafts, {
    [name]: [{ value, edits: withEdit(from?.edits ?? {}, writer), at }],
  });
}

/** Version 1 kept no history. Naming the writer after the value makes every device agree on one. */
export function draftFromVersion1(value: unknown, seed: number, at: number): Drafts {
  const name: DraftName = typeof value === 'string' ? 'javascript' : buildDraftName(seed);
  const writer = `v${hashText(canonicalText(value)).toString(36)}`;
  return { [name]: [{ value, edits: { [writer]: 1 }, at }] };
}
