import { describeWritten } from '../exercise/how-written.ts';
import { count, percent } from '../words.ts';
import type { MarkedExercise, Obstacle } from './mark-exercise.ts';
import type { MarkedStudent } from './mark.ts';

const NOTES_AN_EXERCISE = 3;

export const NOT_MARKED: Readonly<Record<Obstacle, string>> = {
  'timed-out': 'not marked, because the program ran too long',
  'no-python': 'not marked, because Python did not load',
};

export const describeMark = (share: number | undefined): string =>
  share === undefined ? 'not marked' : percent(share);

export function describeExercise({
  summary,
  notMarked,
  obstacle,
  written,
  answer,
}: MarkedExercise): string {
  const { best, first, attempts, hints, revealed } = summary;
  if (attempts === 0) return 'not tried';
  if (answer) return 'written, and not marked yet';
  if (notMarked.best && obstacle) return NOT_MARKED[obstacle];
  const effort = [
    count(attempts, 'attempt'),
    count(hints, 'hint'),
    ...(revealed ? ['answer seen'] : []),
    ...(written ? [describeWritten(written)] : []),
  ];
  return `${percent(best)} (first ${describeMark(notMarked.first ? undefined : first)}; ${effort.join(', ')})`;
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
    `${exerciseTitles[index]}: ${describeExercise(exercise)}`,
    ...feedbackNotes(exercise).map((note) => `  - ${note}`),
  ]);
  return [title, `${student.name}: ${describeMark(student.total)}`, '', ...parts, ''].join('\n');
}
