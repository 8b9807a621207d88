import { pointsFor, revisionIn, type Assignment } from '$lib/classroom/model.ts';
import { questionIn, type OwnQuestion } from '$lib/classroom/questions/question.ts';
import type { StepExercise } from '$lib/exercise/types.ts';

/** One numbered question of a sheet. */
export interface PaperItem {
  readonly id: string;
  /** The exercise whose view draws it. A written question with no picture has none. */
  readonly viewId?: string;
  readonly revision?: number;
  readonly points?: number;
  readonly question?: OwnQuestion;
  /** Takes the place of the view's own, to ask about the teacher's input. */
  readonly definition?: StepExercise<unknown, unknown>;
}

/** Throws `InputError` if one of the teacher's own questions cannot be asked. */
export async function paperItemsOf(
  assignment: Assignment,
  ids: readonly string[],
): Promise<PaperItem[]> {
  const items: PaperItem[] = [];
  for (const id of ids) {
    const question = questionIn(assignment, id);
    const points = assignment.points && pointsFor(assignment, id);
    if (!question) items.push({ id, points, viewId: id, revision: revisionIn(assignment, id) });
    else if (!question.on) items.push({ id, points, question });
    else {
      const [{ everyAskable }, { defineQuestion }] = await Promise.all([
        import('$lib/classroom/items.ts'),
        import('$lib/classroom/questions/define.ts'),
      ]);
      const definition = defineQuestion(everyAskable, question);
      const { revision } = definition;
      items.push({ id, points, question, definition, revision, viewId: question.on.exercise });
    }
  }
  return items;
}
