import { pointsFor, revisionIn, type Assignment } from '$lib/classroom/model.ts';
import { questionIn, type OwnQuestion } from '$lib/classroom/questions/question.ts';
import { loadView } from '../../embed/views.ts';
import { loadQuestion } from '../questions/load-question.ts';

/** One numbered question of a sheet. */
export interface PaperItem {
  readonly id: string;
  readonly revision?: number;
  readonly points?: number;
  readonly question?: OwnQuestion;
}

export const paperItemOf = (assignment: Assignment, id: string): PaperItem => ({
  id,
  revision: revisionIn(assignment, id),
  points: assignment.points && pointsFor(assignment, id),
  question: questionIn(assignment, id),
});

/** False only for a written question with no picture. */
export const hasView = ({ question }: PaperItem): boolean => !question || question.on !== undefined;

/** Rejects with `InputError` if it is a teacher's own question that cannot be asked. */
export async function loadItem(item: PaperItem): Promise<void> {
  if (hasView(item)) await (item.question ? loadQuestion(item.question) : loadView(item.id));
}
