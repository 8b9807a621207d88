import * as v from 'valibot';
import { revisionOf, revisionSchema, type Revised, type Revisions } from '../exercise/revision.ts';
import { deriveSeed } from '../random.ts';
import type { Schema } from '../schema.ts';

export const MAX_TITLE = 80;
export const MAX_NOTE = 400;
export const MAX_NAME = 100;

export interface Assignment {
  /** Random, so that the same exercises set twice are two assignments. */
  readonly id: string;
  readonly title: string;
  readonly note: string;
  /** `2027-01-31`, or empty. */
  readonly due: string;
  readonly exercises: readonly string[];
  /** As they stood when it was made. Every attempt at it is on these. */
  readonly revisions?: Revisions;
}

/** One student on one assignment. */
export interface Learner {
  readonly id: string;
  readonly assignment: Assignment;
  readonly name: string;
  /** The name as it stood at the first answer. The student's instances follow from it. */
  readonly seedName: string;
}

const textOf = (max: number): Schema<string> => v.pipe(v.string(), v.maxLength(max));

export const idSchema: v.GenericSchema<string> = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,80}$/));
export const nameSchema: Schema<string> = textOf(MAX_NAME);

export const assignmentSchema: Schema<Assignment> = v.object({
  id: idSchema,
  title: textOf(MAX_TITLE),
  note: textOf(MAX_NOTE),
  due: v.pipe(v.string(), v.regex(/^(\d{4}-\d\d-\d\d)?$/)),
  exercises: v.pipe(v.array(idSchema), v.minLength(1)),
  revisions: v.optional(v.record(idSchema, revisionSchema)),
});

/** To spread into an assignment of these exercises. */
export function revisionsOf(exercises: readonly Revised[]): Pick<Assignment, 'revisions'> {
  const revised = exercises.filter((exercise) => revisionOf(exercise) > 1);
  const entries = revised.map((exercise) => [exercise.id, revisionOf(exercise)]);
  return revised.length > 0 ? { revisions: Object.fromEntries(entries) } : {};
}

export const revisionIn = ({ revisions }: Assignment, id: string): number => revisions?.[id] ?? 1;

export const learnerSchema: Schema<Learner> = v.object({
  id: idSchema,
  assignment: assignmentSchema,
  name: nameSchema,
  seedName: nameSchema,
});

export const tidyName = (name: string): string =>
  name
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, MAX_NAME);

/** Capitals, spacing and the way that a device encodes accents do not make another name. */
export const nameKey = (name: string): string => tidyName(name.normalize('NFKC')).toLowerCase();

export const learnerSeed = (assignmentId: string, seedName: string): number =>
  deriveSeed(assignmentId, nameKey(seedName));
