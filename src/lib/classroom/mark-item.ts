import type { RunProgram } from '../exercise/program.ts';
import { summarise } from '../progress/record.ts';
import type { HandedAttempt } from './hand-in.ts';
import type { Item } from './items.ts';
import { markExercise, type MarkedExercise } from './mark-exercise.ts';
import { firstAttemptOnly } from './questions/attempts.ts';
import { isAnswered, writtenAnswer } from './questions/written.ts';

/** An answer waits for the teacher's mark. No answer is 0, and needs no marking. */
function markWritten(handed: readonly HandedAttempt[]): MarkedExercise {
  const answer = writtenAnswer(handed);
  const waits = isAnswered(answer) || answer.others.length > 0;
  return {
    kind: 'written',
    attempts: [],
    summary: { ...summarise({ attempts: [] }), attempts: Number(waits), finished: waits },
    notMarked: { best: waits, first: waits },
    ...(waits && { answer }),
  };
}

/** `markExercise`, for any item of an assignment. */
export async function markItem(
  { definition, question }: Item,
  handed: readonly HandedAttempt[],
  run: RunProgram,
): Promise<MarkedExercise> {
  if (!definition) return markWritten(handed);
  const marked = await markExercise(definition, handed, run);
  if (!question) return marked;
  const attempts = firstAttemptOnly(marked.attempts);
  return { ...marked, attempts, summary: summarise({ attempts }) };
}
