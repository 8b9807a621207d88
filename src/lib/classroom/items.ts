import { findRevision } from '../exercise/every-revision.ts';
import { questionFiles } from '../exercise/generated/question-files.ts';
import type { Exercise } from '../exercise/types.ts';
import { InputError } from '../input-error.ts';
import type { ItemKind } from '../outline.ts';
import { quote } from '../words.ts';
import { revisionIn, type Assignment } from './model.ts';
import { askablesIn, defineQuestion, type Askables } from './questions/define.ts';
import { questionIn, type OwnQuestion } from './questions/question.ts';

export const everyAskable: Askables = Object.values(questionFiles).flatMap(askablesIn);

/** One of an assignment's `exercises`: one of the course's, or a teacher's own question. */
export interface Item {
  readonly id: string;
  readonly title: string;
  readonly kind: ItemKind;
  /** Undefined for a written question, which is marked by hand. */
  readonly definition?: Exercise;
  readonly question?: OwnQuestion;
}

const defined = new WeakMap<OwnQuestion, Exercise>();

/**
 * Throws `InputError` if this release cannot ask it. This loads every grader, so a page that needs
 * only titles and kinds uses `exercisesOf`.
 */
export function itemOf(assignment: Assignment, id: string): Item {
  const question = questionIn(assignment, id);
  if (question?.kind === 'written') return { id, title: question.title, kind: 'written', question };
  const definition = question
    ? (defined.get(question) ?? defineQuestion(everyAskable, question))
    : findRevision(id, revisionIn(assignment, id));
  if (!definition) throw new InputError(`The exercise ${quote(id)} needs a newer Solvable.`);
  if (question) defined.set(question, definition);
  return { id, title: definition.title, kind: definition.kind, definition, question };
}
