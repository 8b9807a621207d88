// One assignment in one class: what has been handed in, and the teacher's notes on it.
import * as v from 'valibot';
import { hashText } from '../../hash.ts';
import type { Schema } from '../../schema.ts';
import type { PlatformStudent } from '../gather.ts';
import { assignmentSchema, idSchema, nameKey, type Assignment } from '../model.ts';
import { mergeByKey, mergeEntry, type Entries } from './entry.ts';
import { notesSchema, type NoteValue } from './notes.ts';

/** What is known of a hand-in without its work. A damaged one has no more than this. */
export interface Arrival {
  /** Of its contents, so that the same one dropped twice is one. */
  readonly key: string;
  /** When it was first dropped. */
  readonly addedAt: number;
  readonly source: string;
  readonly platform?: PlatformStudent;
  /** Of whoever mailed it. */
  readonly address?: string;
  readonly name: string;
  readonly learner: string;
  /** Its `questionsKey`. */
  readonly questions: string;
  readonly date: string;
  /** The `exerciseCode` of each item that has work. */
  readonly tried: string;
  readonly isNamesake?: true;
  /** Why it cannot be read. */
  readonly damage?: string;
}

export interface Sheet {
  readonly id: string;
  readonly title: string;
  /** Absent until the teacher gives its link. The hand-ins wait. */
  readonly assignment?: Assignment;
  readonly arrivals: readonly Arrival[];
  /** By a row's id or an author's, and then by field. */
  readonly notes: Readonly<Record<string, Entries<NoteValue>>>;
}

const text = v.string();

export const sheetSchema: Schema<Sheet> = v.object({
  id: idSchema,
  title: text,
  assignment: v.optional(assignmentSchema),
  arrivals: v.array(
    v.object({
      key: idSchema,
      addedAt: v.number(),
      source: text,
      platform: v.optional(
        v.object({
          platform: v.picklist(['canvas', 'moodle']),
          id: text,
          name: text,
          isLate: v.optional(v.literal(true)),
        }),
      ),
      address: v.optional(text),
      name: text,
      learner: text,
      questions: text,
      date: text,
      tried: text,
      isNamesake: v.optional(v.literal(true)),
      damage: v.optional(text),
    }),
  ),
  notes: v.record(text, notesSchema),
});

/** 64 bits and the length, since a class may hold 300,000 hand-ins. */
export const fingerprint = (content: string): string =>
  [content.length, hashText(content), hashText(`again ${content}`)]
    .map((part) => part.toString(36))
    .join('-');

export const platformId = ({ platform }: Arrival): string | undefined =>
  platform && `${platform.platform}:${platform.id}`;

/** The same for each hand-in from one browser, under one name, by one road. */
export const authorOf = (arrival: Arrival): string =>
  `author:${arrival.learner} ${nameKey(arrival.name)} ${platformId(arrival) ?? ''}`;

export const isWhole = ({ damage }: Arrival): boolean => damage === undefined;

export const emptySheet = (assignment: Assignment): Sheet => ({
  id: assignment.id,
  title: assignment.title,
  assignment,
  arrivals: [],
  notes: {},
});

export function mergeSheets(one: Sheet, other: Sheet): Sheet {
  const arrivals = new Map<string, Arrival>();
  for (const arrival of [...one.arrivals, ...other.arrivals]) {
    if (arrival.addedAt < (arrivals.get(arrival.key)?.addedAt ?? Infinity))
      arrivals.set(arrival.key, arrival);
  }
  const assignment = one.assignment ?? other.assignment;
  return {
    id: one.id,
    title: assignment?.title ?? one.title,
    ...(assignment && { assignment }),
    arrivals: [...arrivals.values()],
    notes: mergeByKey(one.notes, other.notes, (a, b) => mergeByKey(a, b, mergeEntry)),
  };
}
