// What a student, or a whole class, should practise after an assignment.
import { mistakeCode, type PracticeAim } from '../../review/practice-link.ts';
import type { MarkedExercise } from '../mark-exercise.ts';
import type { MarkedStudent } from '../mark.ts';
import type { Assignment } from '../model.ts';
import { questionIn } from '../questions/question.ts';
import type { CommonMistake } from './common-mistakes.ts';

const MOST_AIMS = 6;
const AIMS_WHEN_ALL_RIGHT = 3;

/** A teacher's own input has no fresh instance, but the exercise that asks it does. */
function exerciseAt(assignment: Assignment, index: number): string | undefined {
  const id = assignment.exercises[index];
  const question = questionIn(assignment, id);
  if (!question) return id;
  return question.kind === 'written' ? undefined : question.on?.exercise;
}

function aimsAt(
  assignment: Assignment,
  wanted: readonly { index: number; why: string }[],
): PracticeAim[] {
  const aims = new Map<string, PracticeAim>();
  for (const { index, why } of wanted) {
    const id = exerciseAt(assignment, index);
    if (id && !aims.has(id)) aims.set(id, { id, why });
  }
  return [...aims.values()].slice(0, MOST_AIMS);
}

function commonestKind({ attempts }: MarkedExercise): string | undefined {
  const kinds = attempts.flatMap(({ mistakes }) => mistakes.map(({ kind }) => kind));
  const times = new Map<string, number>();
  for (const kind of kinds) times.set(kind, (times.get(kind) ?? 0) + 1);
  return [...times].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** Their mistakes, those not yet put right first; then what they left undone. */
export function practiceFor(assignment: Assignment, { exercises }: MarkedStudent): PracticeAim[] {
  const all = exercises
    .map((marked, index) => ({ index, kind: commonestKind(marked), ...marked.summary }))
    .sort((a, b) => Number(!a.kind) - Number(!b.kind) || a.best - b.best || a.first - b.first);
  const missed = aimsAt(
    assignment,
    all
      .filter(({ kind, best }) => kind !== undefined || best < 1)
      .map(({ index, kind }) => ({ index, why: kind ? mistakeCode(kind) : 'missed' })),
  );
  if (missed.length > 0) return missed;
  const again = all.map(({ index }) => ({ index, why: 'right' }));
  return aimsAt(assignment, again).slice(0, AIMS_WHEN_ALL_RIGHT);
}

export const practiceForClass = (
  assignment: Assignment,
  mistakes: readonly CommonMistake[],
): PracticeAim[] =>
  aimsAt(
    assignment,
    mistakes.map(({ index, kind }) => ({ index, why: mistakeCode(kind) })),
  );
