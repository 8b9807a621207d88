import * as v from 'valibot';
import type { ProgressStore } from '../progress/progress-store.ts';
import { blankAttempt, isBlank, type Attempt, type ExerciseRecord } from '../progress/record.ts';
import { listOf, wholeNumber, type Schema } from '../schema.ts';

export interface ReviewItem {
  readonly id: string;
  readonly reason: string;
  /** The round of practice that gives its fresh instance. */
  readonly round: number;
}

/** A review under way. Its answers are ordinary attempts of practice. */
export interface ReviewSession {
  readonly startedAt: number;
  readonly items: readonly ReviewItem[];
  /** The item on show, or their number once it is over. */
  readonly at: number;
  /** The token of the practice link that it came from, if any. */
  readonly link?: string;
}

const natural = wholeNumber(0, Number.MAX_SAFE_INTEGER);

export const sessionSchema: Schema<ReviewSession> = v.object({
  startedAt: natural,
  items: listOf(v.object({ id: v.string(), reason: v.string(), round: natural }), 50),
  at: natural,
  link: v.optional(v.string()),
});

/** Never 0, whose instance stands in the lesson for all to see. */
export const freshRound = ({ attempts }: ExerciseRecord): number =>
  Math.max(0, ...attempts.map(({ round }) => round)) + 1;

/** Puts an item's fresh instance on show. Doing it again changes nothing. */
export function beginItem(store: ProgressStore, { id, round }: ReviewItem, now: number): void {
  const record = store.read(id);
  if (freshRound(record) > round) return;
  const worked = record.attempts.filter((attempt) => !isBlank(attempt));
  store.write(id, {
    ...record,
    attempts: [...worked, blankAttempt(store.learnerSeed, id, round, now)],
  });
}

/** The first attempt that was finished for it. */
export const resultOf = (store: ProgressStore, { id, round }: ReviewItem): Attempt | undefined =>
  store.read(id).attempts.find((attempt) => attempt.round >= round && attempt.finished);
