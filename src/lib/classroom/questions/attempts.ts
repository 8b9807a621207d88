import {
  attemptsInTurn,
  ROUNDS_A_SERIES,
  type Attempt,
  type ExerciseRecord,
} from '../../progress/record.ts';

const isRepeat = ({ round }: Attempt): boolean => round % ROUNDS_A_SERIES > 0;

/**
 * A teacher's input is the same every time, so only the attempt that was begun first is kept.
 * A later round means that the first was reset, or that its moves did not fit on a learning
 * platform. It can still be finished, but earns nothing.
 */
export function firstAttemptOnly<A extends Attempt>(attempts: readonly A[]): A[] {
  const [first] = attemptsInTurn(attempts);
  if (first && !isRepeat(first[0])) return first as A[];
  return attempts.map((attempt) => (isRepeat(attempt) ? { ...attempt, score: 0 } : attempt));
}

export const withOneAttempt = (record: ExerciseRecord): ExerciseRecord => ({
  ...record,
  attempts: firstAttemptOnly(record.attempts),
});
