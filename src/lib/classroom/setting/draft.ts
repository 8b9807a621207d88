import * as v from 'valibot';
import { InputError } from '../../input-error.ts';
import { sameJson } from '../../same-json.ts';
import type { Schema } from '../../schema.ts';
import { MAX_QUESTIONS, questionsSchema, type OwnQuestion } from '../questions/question.ts';
import type { RulesForm } from './rules-form.ts';

/** An assignment that has no link yet, as its page's fields hold it. */
export interface AssignmentDraft {
  /** The address's query that it began from, so that a reload does not apply that again. */
  readonly search: string;
  readonly chosen: readonly string[];
  readonly questions: readonly OwnQuestion[];
  readonly title: string;
  readonly note: string;
  readonly form?: RulesForm;
}

export const NO_DRAFT: AssignmentDraft = {
  search: '',
  chosen: [],
  questions: [],
  title: '',
  note: '',
};

const typedNumber = v.nullable(v.number());

export const draftSchema: Schema<AssignmentDraft> = v.object({
  search: v.string(),
  chosen: v.array(v.string()),
  questions: questionsSchema,
  title: v.string(),
  note: v.string(),
  form: v.optional(
    v.object({
      due: v.string(),
      time: v.string(),
      zone: v.string(),
      late: v.picklist(['noted', 'once', 'daily', 'nothing']),
      percent: typedNumber,
      firstAttempt: v.boolean(),
      seenAnswersCount: v.boolean(),
      arrangedCounts: v.boolean(),
      points: v.record(v.string(), typedNumber),
    }),
  ),
});

/** A question that is being worded. `address` is the hash of the fragment that it began from. */
export const questionDraftSchema = v.object({
  address: v.number(),
  isWritten: v.boolean(),
  exercise: v.string(),
  title: v.string(),
  words: v.string(),
});

/** Replaces the question of that id. One that is there already, word for word, is not added again. */
export function withQuestion(draft: AssignmentDraft, question: OwnQuestion): AssignmentDraft {
  const { questions } = draft;
  if (questions.some(({ id }) => id === question.id)) {
    return {
      ...draft,
      questions: questions.map((each) => (each.id === question.id ? question : each)),
    };
  }
  if (questions.some((each) => sameJson({ ...each, id: question.id }, question))) return draft;
  if (questions.length === MAX_QUESTIONS) {
    throw new InputError(
      `Your homework already has ${MAX_QUESTIONS} questions of your own, which is the most. Remove one, or make its link first.`,
    );
  }
  return { ...draft, questions: [...questions, question] };
}

/** A link that asks for some exercises adds them to a half-made assignment, once. */
export function draftFor(asked: AssignmentDraft, stored?: AssignmentDraft): AssignmentDraft {
  if (!stored || asked.search === '' || asked.search === stored.search) return stored ?? asked;
  return {
    ...stored,
    search: asked.search,
    chosen: [...new Set([...stored.chosen, ...asked.chosen])],
    title: stored.title || asked.title,
  };
}
