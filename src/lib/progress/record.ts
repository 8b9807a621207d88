import * as v from 'valibot';
import type { Language } from '../exercise/program.ts';
import { revisionOf, revisionSchema } from '../exercise/revision.ts';
import { deriveSeed } from '../random.ts';
import { listOf, seedSchema, wholeNumber, type Schema } from '../schema.ts';
import { draftFromVersion1, draftsSchema, mergeDrafts, type Drafts } from './drafts.ts';

export interface Try {
  /** A move, a counterexample or a program's text. */
  readonly move: unknown;
  /** The kind of mistake, if it was wrong. */
  readonly mistake?: string;
  readonly afterReveal?: true;
  /** Of a program. Absent means JavaScript. */
  readonly language?: Language;
  /** The program was made by putting given lines in order. */
  readonly arranged?: true;
  /** The program was typed by someone who had seen those lines. */
  readonly afterLines?: true;
}

/**
 * The work on one instance of an exercise. Where two devices each carried one attempt on, both
 * versions are kept, with the same `at`, `seed` and `revision`, and count as one.
 */
export interface Attempt {
  /** When it began, in milliseconds. It also tells attempts apart when two devices are merged. */
  readonly at: number;
  readonly round: number;
  readonly seed: number;
  /** Of the exercise. Absent means 1, except in a blank attempt: see `currentAttempt`. */
  readonly revision?: number;
  readonly tries: readonly Try[];
  /** How many hints were read at each step. */
  readonly hints: readonly number[];
  readonly revealed?: true;
  /** How many programs were run, since not every try is kept. */
  readonly runs?: number;
  /** For showing progress without loading the graders. Marking replays the tries instead. */
  readonly score: number;
  readonly finished?: boolean;
}

export interface Summary {
  readonly best: number;
  readonly first: number;
  readonly attempts: number;
  readonly hints: number;
  readonly revealed: boolean;
  readonly finished: boolean;
}

export interface ExerciseRecord {
  /** The last is the one under way. */
  readonly attempts: readonly Attempt[];
  readonly drafts?: Drafts;
  /** What a learning platform kept of attempts whose moves did not fit there. */
  readonly carried?: Carried;
}

export interface Carried extends Summary {
  /** What those attempts earned, where an assignment's rules make that differ from `best`. */
  readonly counted?: number;
}

export type Records = Readonly<Record<string, ExerciseRecord>>;

export const MAX_TRIES = 1000;
export const NO_RECORD: ExerciseRecord = { attempts: [] };

const natural = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const share = v.custom<number>((n) => typeof n === 'number' && n >= 0 && n <= 1);
const flag = v.optional(v.literal(true));
const trySchema = v.object({
  move: v.unknown(),
  mistake: v.optional(v.string()),
  afterReveal: flag,
  language: v.optional(v.picklist(['javascript', 'python'])),
  arranged: flag,
  afterLines: flag,
});

export const attemptEntries = {
  at: natural,
  round: natural,
  seed: seedSchema,
  revision: v.optional(revisionSchema),
  tries: listOf(trySchema, MAX_TRIES),
  hints: listOf(wholeNumber(0, 100), MAX_TRIES),
  revealed: flag,
};

const anyVersionSchema = v.object({
  attempts: v.array(
    v.object({
      ...attemptEntries,
      runs: v.optional(natural),
      score: share,
      finished: v.optional(v.boolean()),
      draft: v.optional(v.unknown()),
    }),
  ),
  drafts: v.optional(draftsSchema),
  carried: v.optional(
    v.object({
      best: share,
      first: share,
      attempts: natural,
      hints: natural,
      revealed: v.boolean(),
      finished: v.boolean(),
      counted: v.optional(share),
    }),
  ),
});

/** Reads version 1 too, where each attempt held its own draft. */
export const recordSchema: Schema<ExerciseRecord> = v.pipe(
  anyVersionSchema,
  v.transform((record) => {
    let { drafts } = record;
    const attempts = record.attempts.map(({ draft, ...attempt }) => {
      if (draft === undefined) return attempt;
      const at = Math.min(attempt.at + attempt.tries.length, Number.MAX_SAFE_INTEGER);
      drafts = mergeDrafts(drafts, draftFromVersion1(draft, attempt.seed, at));
      return attempt;
    });
    return { ...record, attempts, ...(drafts && { drafts }) };
  }),
);

/** Of every format that holds attempts: stored progress, its file, hand-ins, SCORM and embeds. */
export const PROGRESS_VERSION = 3;

/** Version 3 only adds revisions. Work with none is written as 2, which the last release opens. */
export const versionFor = (records: readonly ExerciseRecord[]): number =>
  records.some(({ attempts }) => attempts.some(({ revision }) => revision)) ? PROGRESS_VERSION : 2;

/** A student in series n starts every exercise at n times this round. */
export const ROUNDS_A_SERIES = 10_000;
export const MAX_SERIES = 999_999;

export const seedOfRound = (learnerSeed: number, id: string, round: number): number =>
  deriveSeed(learnerSeed, id, round);

export function blankAttempt(learnerSeed: number, id: string, round: number, at: number): Attempt {
  return { at, round, seed: seedOfRound(learnerSeed, id, round), tries: [], hints: [], score: 0 };
}

export const isAttempted = (attempt: Attempt): boolean =>
  attempt.tries.length > 0 || attempt.revealed === true;

export const isBlank = (attempt: Attempt): boolean =>
  !isAttempted(attempt) && attempt.hints.length === 0;

/** Each attempt's versions together, in the order in which the attempts were begun. */
export function versionsByAttempt(attempts: readonly Attempt[]): Attempt[][] {
  const groups = new Map<string, Attempt[]>();
  for (const attempt of [...attempts].sort((a, b) => a.round - b.round || a.at - b.at)) {
    const key = `${attempt.at} ${attempt.round} ${attempt.seed} ${revisionOf(attempt)}`;
    groups.set(key, [...(groups.get(key) ?? []), attempt]);
  }
  return [...groups.values()];
}

export function hintsOf(versions: readonly Attempt[]): number[] {
  const length = Math.max(...versions.map(({ hints }) => hints.length));
  return Array.from({ length }, (_, step) =>
    Math.max(...versions.map(({ hints }) => hints[step] ?? 0)),
  );
}

/** Those with a try or a seen answer, each as its versions. Only clocks can order two series. */
export function attemptsInTurn(attempts: readonly Attempt[]): Attempt[][] {
  const seriesOf = ([{ round }]: Attempt[]): number => Math.floor(round / ROUNDS_A_SERIES);
  const begun = versionsByAttempt(attempts.filter(isAttempted));
  const isOneSeries = begun.every((each) => seriesOf(each) === seriesOf(begun[0]));
  return isOneSeries ? begun : begun.sort(([a], [b]) => a.at - b.at);
}

const bestOf = (attempts: readonly Attempt[]): number =>
  attempts.reduce((best, { score }) => Math.max(best, score), 0);

/** The one place where attempts become the numbers that learners and teachers see. */
export function summarise({ attempts, carried }: ExerciseRecord): Summary {
  const counted = attempts.filter(isAttempted);
  const begun = attemptsInTurn(counted);
  const hints = versionsByAttempt(attempts)
    .flatMap(hintsOf)
    .reduce((sum, read) => sum + read, 0);
  return {
    best: Math.max(bestOf(counted), carried?.best ?? 0),
    first: carried?.attempts ? carried.first : bestOf(begun[0] ?? []),
    attempts: Math.max(begun.length, carried?.attempts ?? 0),
    hints: Math.max(hints, carried?.hints ?? 0),
    revealed: counted.some(({ revealed }) => revealed) || (carried?.revealed ?? false),
    finished: counted.some(({ finished }) => finished) || (carried?.finished ?? false),
  };
}

export const hasWork = ({ attempts, drafts, carried }: ExerciseRecord): boolean =>
  !attempts.every(isBlank) || drafts !== undefined || carried !== undefined;

/** The attempts begun, and the drafts edited, from a time on. */
export function workSince({ attempts, drafts = {} }: ExerciseRecord, time: number): ExerciseRecord {
  const isRecent = ({ at }: { at: number }): boolean => at >= time;
  const edited = Object.entries(drafts)
    .map(([name, versions]) => [name, versions.filter(isRecent)] as const)
    .filter(([, versions]) => versions.length > 0);
  return {
    attempts: attempts.filter(isRecent),
    ...(edited.length > 0 && { drafts: Object.fromEntries(edited) }),
  };
}

export function meanScore(summaries: readonly Summary[]): number {
  return summaries.reduce((sum, { best }) => sum + best, 0) / (summaries.length || 1);
}
