import * as v from 'valibot';
import { deriveSeed } from '../random.ts';
import { listOf, seedSchema, wholeNumber } from '../schema.ts';

export interface Try {
  /** A move, a counterexample or a program's text. */
  readonly move: unknown;
  /** The kind of mistake, if it was wrong. */
  readonly mistake?: string;
  readonly afterReveal?: true;
}

/** The work on one instance of an exercise. */
export interface Attempt {
  /** When it began, in milliseconds. It also tells attempts apart when two devices are merged. */
  readonly at: number;
  readonly round: number;
  readonly seed: number;
  readonly tries: readonly Try[];
  /** How many hints were read at each step. */
  readonly hints: readonly number[];
  readonly revealed?: true;
  readonly draft?: unknown;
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
  readonly attempts: readonly Attempt[];
  /** What a learning platform kept of attempts whose moves did not fit there. */
  readonly carried?: Summary;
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
});

export const attemptEntries = {
  at: natural,
  round: natural,
  seed: seedSchema,
  tries: listOf(trySchema, MAX_TRIES),
  hints: listOf(wholeNumber(0, 100), MAX_TRIES),
  revealed: flag,
  draft: v.optional(v.unknown()),
};

export const recordSchema = v.object({
  attempts: v.array(
    v.object({ ...attemptEntries, score: share, finished: v.optional(v.boolean()) }),
  ),
  carried: v.optional(
    v.object({
      best: share,
      first: share,
      attempts: natural,
      hints: natural,
      revealed: v.boolean(),
      finished: v.boolean(),
    }),
  ),
});

export const seedOfRound = (learnerSeed: number, id: string, round: number): number =>
  deriveSeed(learnerSeed, id, round);

export function blankAttempt(learnerSeed: number, id: string, round: number, at: number): Attempt {
  return { at, round, seed: seedOfRound(learnerSeed, id, round), tries: [], hints: [], score: 0 };
}

export const isAttempted = (attempt: Attempt): boolean =>
  attempt.tries.length > 0 || attempt.revealed === true;

export const isBlank = (attempt: Attempt): boolean =>
  !isAttempted(attempt) && attempt.hints.length === 0;

/** The one place where attempts become the numbers that learners and teachers see. */
export function summarise({ attempts, carried }: ExerciseRecord): Summary {
  const counted = attempts.filter(isAttempted);
  const hints = attempts.flatMap((attempt) => attempt.hints).reduce((sum, read) => sum + read, 0);
  return {
    best: counted.reduce((best, { score }) => Math.max(best, score), carried?.best ?? 0),
    first: carried?.attempts ? carried.first : (counted[0]?.score ?? 0),
    attempts: Math.max(counted.length, carried?.attempts ?? 0),
    hints: Math.max(hints, carried?.hints ?? 0),
    revealed: counted.some(({ revealed }) => revealed) || (carried?.revealed ?? false),
    finished: counted.some(({ finished }) => finished) || (carried?.finished ?? false),
  };
}

export function meanScore(summaries: readonly Summary[]): number {
  return summaries.reduce((sum, { best }) => sum + best, 0) / (summaries.length || 1);
}
