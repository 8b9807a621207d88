import type { Summary } from '../progress/record.ts';
import { count, percent } from '../words.ts';
import type { MarkedExercise } from './mark-exercise.ts';
import type { MarkedStudent } from './mark.ts';

const NOTES_AN_EXERCISE = 3;

export function describeSummary({ best, first, attempts, hints, revealed }: Summary): string {
  if (attempts === 0) return 'not tried';
  const effort = [
    count(attempts, 'attempt'),
    count(hints, 'hint'),
    ...(revealed ? ['answer seen'] : []),
  ];
  return `${percent(best)} (first ${percent(first)}; ${effort.join(', ')})`;
}

/** One note for each kind of mistake, with the words that the student was given at the time. */
export function feedbackNotes({ attempts }: MarkedExercise): string[] {
  const byKind = new Map(
    attempts.flatMap(({ mistakes }) => mistakes).map(({ kind, message }) => [kind, message]),
  );
  return [...byKind]
    .slice(0, NOTES_AN_EXERCISE)
    .map(([kind, message]) => (message ? `${kind}: ${message}` : kind));
}

export function feedbackText(
  title: string,
  student: MarkedStudent,
  exerciseTitles: readonly string[],
): string {
  const parts = student.exercises.flatMap((exercise, index) => [
    `${exerciseTitles[index]}: ${describeSummary(exercise.summary)}`,
    ...feedbackNotes(exercise).map((note) => `  - ${note}`),
  ]);
  return [title, `${student.name}: ${percent(student.total)}`, '', ...parts, ''].join('\n');
}
