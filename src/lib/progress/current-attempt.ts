import { revisionField, revisionOf, type Revised } from '../exercise/revision.ts';
import { buildDraftName } from './drafts.ts';
import type { ProgressStore } from './progress-store.ts';
import { blankAttempt, isBlank, type Attempt, type ExerciseRecord } from './record.ts';

/**
 * The attempt on show. One that has been begun keeps its revision, even if all it has is a build
 * that was never checked. Any other takes its assignment's revision, or else the latest.
 */
export function currentAttempt(
  { attempts, drafts }: ExerciseRecord,
  exercise: Revised,
  {
    learnerSeed,
    revisions,
    firstRound,
  }: Pick<ProgressStore, 'learnerSeed' | 'revisions' | 'firstRound'>,
): Attempt {
  const last =
    attempts.at(-1) ?? blankAttempt(learnerSeed, exercise.id, firstRound?.(exercise.id) ?? 0, 0);
  if (!isBlank(last)) return last;
  const latest = revisionOf(exercise);
  let drafted = latest;
  while (drafted > 0 && !drafts?.[buildDraftName(last.seed, drafted)]) drafted--;
  const { revision, ...blank } = last;
  return {
    ...blank,
    ...revisionField(revisions ? (revisions[exercise.id] ?? 1) : drafted || latest),
  };
}
