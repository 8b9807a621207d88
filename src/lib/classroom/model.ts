import * as v from 'valibot';
import { revisionOf, revisionSchema, type Revised, type Revisions } from '../exercise/revision.ts';
import { MAX_SERIES } from '../progress/record.ts';
import { deriveSeed } from '../random.ts';
import { textOf, wholeNumber, type Schema } from '../schema.ts';
import { questionsSchema, type OwnQuestion } from './questions/question.ts';

export const MAX_TITLE = 80;
export const MAX_NOTE = 400;
export const MAX_NAME = 100;

export const MAX_POINTS = 1000;

/** When work is due. With neither field set, it is never late. */
export interface Deadline {
  /** `2027-01-31`, or empty. Alone, it means the end of that day on the student's own clock. */
  readonly due: string;
  /** The last minute that is on time, in milliseconds, and the IANA zone in which it was set. */
  readonly dueTime?: { readonly at: number; readonly zone: string };
}

/** How work becomes a mark. Each field is absent where the teacher kept the default. */
export interface Rules {
  /** The share of its points that late work loses: once, or for each day begun. */
  readonly late?: { readonly percent: number; readonly daily?: true };
  /** The first attempt counts, and not the best. */
  readonly firstAttempt?: true;
  /** Once its answer has been shown, an exercise earns no more. */
  readonly noSeenAnswers?: true;
  /** A program that was arranged from given lines earns nothing. */
  readonly noArranged?: true;
}

export interface Assignment extends Deadline, Rules {
  /** Random, so that the same exercises set twice are two assignments. */
  readonly id: string;
  readonly title: string;
  readonly note: string;
  /** The id of each item: one of the course's exercises, or one of `questions`. */
  readonly exercises: readonly string[];
  /** The teacher's own. */
  readonly questions?: readonly OwnQuestion[];
  /** As they stood when it was made. Every attempt at it is on these. */
  readonly revisions?: Revisions;
  /** By item. Without any, each is worth 1 and marks are shown as percentages. */
  readonly points?: Readonly<Record<string, number>>;
}

/** One student on one assignment. */
export interface Learner {
  readonly id: string;
  readonly assignment: Assignment;
  readonly name: string;
  /** The name as it stood at the first answer. The student's instances follow from it. */
  readonly seedName: string;
  /**
   * Random. It says which of that name's instances this student starts on, so two students of one
   * name get different ones. Every series is valid for the name, so two devices' work can be merged.
   */
  readonly series?: number;
  readonly startedAt?: number;
  /** Someone had already started under this name on this device: a classmate, or a second try. */
  readonly isNamesake?: true;
  /** The hand-in last saved here, or the best score sent to a platform. */
  readonly handedIn?: { readonly at: number; readonly share: number };
}

export const idSchema: v.GenericSchema<string> = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,80}$/));
export const nameSchema: Schema<string> = textOf(MAX_NAME);

export const instantSchema: Schema<number> = wholeNumber(-8.64e15, 8.64e15);
export const seriesSchema: Schema<number> = wholeNumber(1, MAX_SERIES);
export const pointsSchema: Schema<number> = v.custom<number>(
  (n) => typeof n === 'number' && n >= 0 && n <= MAX_POINTS,
);
export const handedInSchema = v.object({ at: instantSchema, share: pointsSchema });

const flag = v.optional(v.literal(true));
const dueSchema = v.pipe(v.string(), v.regex(/^(\d{4}-\d\d-\d\d)?$/));

/** The fields that an assignment and its link's options hold in the same form. */
export const ruleEntries = {
  dueTime: v.optional(v.object({ at: instantSchema, zone: textOf(60) })),
  late: v.optional(v.object({ percent: wholeNumber(1, 100), daily: flag })),
  firstAttempt: flag,
  noSeenAnswers: flag,
  noArranged: flag,
};

export const deadlineSchema: Schema<Deadline> = v.object({
  due: dueSchema,
  dueTime: ruleEntries.dueTime,
});

export const assignmentSchema: Schema<Assignment> = v.object({
  id: idSchema,
  title: textOf(MAX_TITLE),
  note: textOf(MAX_NOTE),
  due: dueSchema,
  exercises: v.pipe(v.array(idSchema), v.minLength(1)),
  questions: v.optional(questionsSchema),
  revisions: v.optional(v.record(idSchema, revisionSchema)),
  points: v.optional(v.record(idSchema, pointsSchema)),
  ...ruleEntries,
});

/** To spread into an assignment of these exercises. */
export function revisionsOf(exercises: readonly Revised[]): Pick<Assignment, 'revisions'> {
  const revised = exercises.filter((exercise) => revisionOf(exercise) > 1);
  const entries = revised.map((exercise) => [exercise.id, revisionOf(exercise)]);
  return revised.length > 0 ? { revisions: Object.fromEntries(entries) } : {};
}

export const revisionIn = ({ revisions }: Assignment, id: string): number => revisions?.[id] ?? 1;

export const pointsFor = ({ points }: Pick<Assignment, 'points'>, id: string): number =>
  points?.[id] ?? 1;

const FIELDS_BEFORE_RULES = ['id', 'title', 'note', 'due', 'exercises', 'revisions'];

/** True if a release that knew only revisions would drop part of this assignment. */
export const hasLaterFields = (assignment: Assignment): boolean =>
  Object.entries(assignment).some(
    ([name, value]) => value !== undefined && !FIELDS_BEFORE_RULES.includes(name),
  );

export const learnerSchema: Schema<Learner> = v.object({
  id: idSchema,
  assignment: assignmentSchema,
  name: nameSchema,
  seedName: nameSchema,
  series: v.optional(seriesSchema),
  startedAt: v.optional(instantSchema),
  isNamesake: flag,
  handedIn: v.optional(handedInSchema),
});

export const tidyName = (name: string): string =>
  name
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, MAX_NAME);

/** Capitals, spacing and the way that a device encodes accents do not make another name. */
export const nameKey = (name: string): string => tidyName(name.normalize('NFKC')).toLowerCase();

/** The same for two students, or two hand-ins, that start on the same questions. */
export const questionsKey = ({ seedName, series }: Pick<Learner, 'seedName' | 'series'>): string =>
  `${series ?? 0} ${nameKey(seedName)}`;

export const learnerSeed = (assignmentId: string, seedName: string): number =>
  deriveSeed(assignmentId, nameKey(seedName));
