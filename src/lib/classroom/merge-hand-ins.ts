import { mergeRecords } from '../progress/merge.ts';
import { ROUNDS_A_SERIES, type ExerciseRecord } from '../progress/record.ts';
import type { HandedAttempt, HandIn } from './hand-in.ts';

/** Of one exercise, for one student. More would let one file hold up a whole class. */
export const MAX_ATTEMPTS = 5000;

export type HandInLabel = Omit<HandIn, 'work'>;

/** All of one student's work on one assignment, under the label of their latest hand-in. */
export interface StudentWork extends HandIn {
  /** The others that were merged into it, oldest first. */
  readonly earlier?: readonly HandInLabel[];
}

/** Oldest first. Earlier releases wrote only what the student's clock showed. */
export function byMoment(a: HandInLabel, b: HandInLabel): number {
  if (a.at !== undefined && b.at !== undefined) return a.at - b.at;
  return Number(a.date > b.date) - Number(a.date < b.date);
}

const seriesOf = (round: number): number => Math.floor(round / ROUNDS_A_SERIES);

/** A reset clears an exercise and goes on at a later round, and the student then sees only that. */
function notReset(
  attempts: readonly HandedAttempt[],
  later: readonly HandedAttempt[],
): readonly HandedAttempt[] {
  const firstRounds = new Map<number, number>();
  for (const { round } of later)
    firstRounds.set(seriesOf(round), Math.min(round, firstRounds.get(seriesOf(round)) ?? round));
  return attempts.filter(({ round }) => round >= (firstRounds.get(seriesOf(round)) ?? 0));
}

const asRecord = (attempts: readonly HandedAttempt[]): ExerciseRecord => ({
  attempts: attempts.slice(0, MAX_ATTEMPTS + 1).map((attempt) => ({ ...attempt, score: 0 })),
});

function mergeAttempts(oldestFirst: readonly HandIn[], id: string): readonly HandedAttempt[] {
  const byLearner = new Map<string, ExerciseRecord>();
  for (const { learner, work } of oldestFirst) {
    const handed = Object.hasOwn(work, id) ? work[id] : [];
    const kept = notReset(byLearner.get(learner)?.attempts ?? [], handed);
    byLearner.set(learner, mergeRecords(asRecord(kept), asRecord(handed)));
  }
  return [...byLearner.values()].reduce(mergeRecords).attempts.map(({ score, ...moves }) => moves);
}

/**
 * One student's hand-ins for one assignment, from any devices and under any names, as one. An
 * attempt that is in several counts once, and the order in which they are given does not matter.
 */
export function mergeHandIns(handIns: readonly HandIn[]): StudentWork {
  const byText = new Map(handIns.map((handIn) => [JSON.stringify(handIn), handIn]));
  const oldestFirst = [...byText]
    .sort(([textA, a], [textB, b]) => byMoment(a, b) || (textA < textB ? -1 : 1))
    .map(([, handIn]) => handIn);
  const latest = oldestFirst[oldestFirst.length - 1];
  if (oldestFirst.length === 1) return latest;
  const ids = new Set(oldestFirst.flatMap(({ work }) => Object.keys(work)));
  return {
    ...latest,
    work: Object.fromEntries([...ids].map((id) => [id, mergeAttempts(oldestFirst, id)])),
    earlier: oldestFirst.slice(0, -1).map(({ work, ...label }) => label),
  };
}
