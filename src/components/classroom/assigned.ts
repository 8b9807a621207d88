import type { Assignment } from '$lib/classroom/model.ts';
import { questionIn, type OwnQuestion } from '$lib/classroom/questions/question.ts';
import { placeExercises, type Outline, type PlacedExercise } from '$lib/outline.ts';

/** One of the course's exercises, or a teacher's own question, whose place is the student's page. */
export interface AssignedItem extends PlacedExercise {
  readonly question?: OwnQuestion;
}

const OWN_LESSON = { path: '/assignment/', title: 'Your teacher’s questions', exercises: [] };
const OWN_CHAPTER = { id: '', number: 0, title: 'Own questions', lessons: [OWN_LESSON] };
const UNPLACED = { topics: [], teaches: '', chapter: OWN_CHAPTER, explanation: OWN_LESSON };

/** Every item of an assignment, in its order. */
export function exercisesOf(
  assignment: Pick<Assignment, 'exercises' | 'questions'>,
  outline: Outline,
): AssignedItem[] {
  const placed = placeExercises(outline);
  return assignment.exercises.flatMap((id): AssignedItem | [] => {
    const question = questionIn(assignment, id);
    if (!question) return placed.get(id) ?? [];
    const usual = placed.get(question.on?.exercise ?? '');
    return {
      ...(usual ?? UNPLACED),
      id,
      title: question.title,
      kind: question.kind,
      revision: undefined,
      lesson: OWN_LESSON,
      question,
    };
  });
}

/** Text as part of a file's name, in any script. */
export const fileStem = (text: string): string =>
  text.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'solvable';
