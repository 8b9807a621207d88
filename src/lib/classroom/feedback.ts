import { describeWritten } from '../exercise/how-written.ts';
import { count, percent } from '../words.ts';
import { settledShare, type ClassRow } from './book/marked-class.ts';
import type { MarkedExercise, Obstacle } from './mark-exercise.ts';
import type { Assignment } from './model.ts';
import { describeScore, pointsOutOf } from './rule-words.ts';

const NOTES_AN_EXERCISE = 3;

export const NOT_MARKED: Readonly<Record<Obstacle, string>> = {
  'timed-out': 'not marked, because the program ran too long',
  'no-python': 'not marked, because Python did not load',
};

export const PRACTICE_WORDS =
  'Practise on new questions, picked from how your homework went. It does not change your mark.';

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

/** “7 of 10 points (70%), 2 days late”. */
export function describeTotal(assignment: Assignment, { total }: ClassRow): string {
  if (!total || settledShare({ total }) === undefined) return describeMark(undefined);
  const score = describeScore(assignment, total);
  return total.penalty > 0 ? `${score}, ${count(total.daysLate, 'day')} late` : score;
}

/** What an item earned, if the work alone does not say, and then the work. */
export function describeItem(assignment: Assignment, row: ClassRow, index: number): string {
  const [marked, item] = [row.student?.exercises[index], row.total?.items[index]];
  const work = marked ? describeExercise(marked) : 'not tried';
  if (!item || item.isPending) return work;
  const share = item.points / (item.outOf || 1);
  const earned = assignment.points ? pointsOutOf(item) : percent(share);
  if (item.isOverridden)
    return marked?.answer ? earned : `${earned}, given by your teacher. The work: ${work}`;
  if (!marked?.summary.attempts) return work;
  const counts = row.student?.results[index].score === marked.summary.best;
  return counts && !assignment.points ? work : `${earned}. Best attempt: ${work}`;
}

export function feedbackText(
  assignment: Assignment,
  row: ClassRow,
  exerciseTitles: readonly string[],
  practiceLink?: string,
): string {
  const { name, student, notes } = row;
  const parts = assignment.exercises.flatMap((id, index) => [
    `${exerciseTitles[index]}: ${describeItem(assignment, row, index)}`,
    ...[notes.comments[id] ?? [], student ? feedbackNotes(student.exercises[index]) : []]
      .flat()
      .map((note) => `  - ${note}`),
  ]);
  const heading = [assignment.title, `${name}: ${describeTotal(assignment, row)}`, ''];
  const practice = practiceLink ? ['', PRACTICE_WORDS, practiceLink] : [];
  return [
    ...heading,
    ...(notes.comment ? [notes.comment, ''] : []),
    ...parts,
    ...practice,
    '',
  ].join('\n');
}
