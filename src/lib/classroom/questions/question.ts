import * as v from 'valibot';
import { listOf, textOf, type Schema } from '../../schema.ts';

export const MAX_QUESTIONS = 12;
export const MAX_QUESTION_TITLE = 60;
export const MAX_WORDS = 600;
export const MAX_INPUT = 8000;

export interface QuestionInput {
  /** The exercise whose grader and board it uses. A written question uses only the board. */
  readonly exercise: string;
  /** The teacher's input, as JSON. It stays text until that exercise's chapter has checked it. */
  readonly input: string;
}

/** A teacher's own question. An assignment names it among its `exercises`, by this id. */
export interface OwnQuestion {
  /** Begins with `own-`. */
  readonly id: string;
  readonly kind: 'predict' | 'perform' | 'written';
  readonly title: string;
  readonly words: string;
  /** Only a written question may have none. */
  readonly on?: QuestionInput;
}

export const isOwnId = (id: string): boolean => /^own-[a-z0-9]{1,8}$/.test(id);

export const questionSchema: Schema<OwnQuestion> = v.pipe(
  v.object({
    id: v.pipe(v.string(), v.check(isOwnId)),
    kind: v.picklist(['predict', 'perform', 'written']),
    title: textOf(MAX_QUESTION_TITLE),
    words: textOf(MAX_WORDS),
    on: v.optional(v.object({ exercise: textOf(80), input: textOf(MAX_INPUT) })),
  }),
  v.check(({ kind, on }) => kind === 'written' || on !== undefined),
);

export const questionsSchema: Schema<readonly OwnQuestion[]> = v.pipe(
  listOf(questionSchema, MAX_QUESTIONS),
  v.check((questions) => new Set(questions.map(({ id }) => id)).size === questions.length),
);

interface WithQuestions {
  readonly questions?: readonly OwnQuestion[];
}

/** Undefined for one of the course's exercises. */
export const questionIn = ({ questions }: WithQuestions, id: string): OwnQuestion | undefined =>
  questions?.find((question) => question.id === id);

export const writtenIn = ({ questions = [] }: WithQuestions): OwnQuestion[] =>
  questions.filter(({ kind }) => kind === 'written');
