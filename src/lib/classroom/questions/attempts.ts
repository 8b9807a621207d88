import type { ProgressStore, Stakes } from '../../progress/progress-store.ts';
import {
  attemptsInTurn,
  ROUNDS_A_SERIES,
  summarise,
  type Attempt,
  type ExerciseRecord,
} from '../../progress/record.ts';
import { percent } from '../../words.ts';
import type { Assignment } from '../model.ts';
import { questionIn } from './question.ts';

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

/** A student's store, in which each question that marks itself has one attempt. */
export function keepingOneAttempt<S extends ProgressStore>(
  store: S,
  assignment: Pick<Assignment, 'questions'>,
): S {
  const isFixed = (id: string): boolean =>
    (questionIn(assignment, id)?.kind ?? 'written') !== 'written';
  return {
    ...store,
    read: (id) => (isFixed(id) ? withOneAttempt(store.read(id)) : store.read(id)),
  };
}

/** What a student is told at such a question. */
export function oneAttemptStakes(record: ExerciseRecord, attempt: Attempt): Stakes {
  const isClosed = isRepeat(attempt);
  const rule = isClosed
    ? 'You began this question before, and only that attempt counts. This one is for practice.'
    : 'This question has one attempt. Each step earns credit only if your first try is right.';
  return {
    isClosed,
    earned: `Score ${percent(summarise(withOneAttempt(record)).best)}`,
    notice: rule,
    beforeAnswer: 'After you see the answer, this question earns no more.',
  };
}
