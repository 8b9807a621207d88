import { need, type Askable, type Asking } from '../../exercise/askable.ts';
import { workedAnswer } from '../../exercise/replay.ts';
import type { StepExercise } from '../../exercise/types.ts';
import { explain, InputError } from '../../input-error.ts';
import { checked } from '../../schema.ts';
import { quote } from '../../words.ts';
import { MAX_INPUT, type OwnQuestion, type QuestionInput } from './question.ts';

export type Askables = readonly Askable<unknown>[];
type Definition = StepExercise<unknown, unknown>;

/** The declarations that a chapter's `questions.ts` exports. */
export const askablesIn = (module: object): Askables => (module as { askables: Askables }).askables;

function onInput(asking: Asking<unknown>, input: unknown): Definition {
  const exercise = asking.on(input);
  const instance = exercise.generate(0);
  const steps = workedAnswer(exercise, instance);
  const hasChoice = steps.every(({ done }) => exercise.choices?.(instance, done).length !== 1);
  need(steps.length > 0 && hasChoice, 'This input leaves too little to ask.');
  return exercise;
}

function parseJson(text: string, what: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError(`${what} is damaged.`);
  }
}

/** The exercise on the teacher's input, whatever the seed. Its revision is that of its board. */
export function defineQuestion(
  askables: Askables,
  { id, title, words, on }: OwnQuestion,
): Definition {
  const what = `The question ${quote(title)}`;
  for (const { schema, questions } of askables) {
    const asking = questions.find(({ exercise }) => exercise.id === on?.exercise);
    if (!asking || !on) continue;
    const input = checked(schema, parseJson(on.input, what), what);
    try {
      return { ...onInput(asking, input), id, title, teacherWords: words };
    } catch (error) {
      throw new InputError(`${what} cannot be asked. ${explain(error)}`);
    }
  }
  throw new InputError(`${what} needs a newer Solvable.`);
}

/** One thing that a figure's input could be set as. It has either `on` or a `problem`. */
export interface Offer {
  readonly exercise: Pick<Definition, 'id' | 'title' | 'kind'>;
  readonly on?: QuestionInput;
  readonly steps?: number;
  readonly problem?: string;
}

function offer(asking: Asking<unknown>, input: unknown): Offer {
  const { exercise } = asking;
  try {
    const defined = onInput(asking, input);
    const steps = workedAnswer(defined, defined.generate(0)).length;
    const on = { exercise: exercise.id, input: JSON.stringify(input) };
    if (on.input.length <= MAX_INPUT) return { exercise, on, steps };
    return { exercise, problem: 'This input is too long for a link. Use fewer or shorter names.' };
  } catch (error) {
    return { exercise, problem: explain(error) };
  }
}

/** `state` is what the figure's link holds. Throws `InputError` if no input can be read from it. */
export function offersFor(askables: Askables, figure: string, state: unknown): Offer[] {
  const found = askables.filter(({ figures }) => Object.hasOwn(figures, figure));
  if (found.length === 0) throw new InputError('This figure has no input that makes a question.');
  return found.flatMap(({ schema, figures, questions }) => {
    const input = checked(schema, figures[figure](state), 'This link');
    return questions.map((asking) => offer(asking, input));
  });
}

/** What else the input of a question could be set as. */
export function offersOn(askables: Askables, on: QuestionInput): Offer[] {
  const what = 'This question';
  return askables
    .filter(({ questions }) => questions.some(({ exercise }) => exercise.id === on.exercise))
    .flatMap(({ schema, questions }) => {
      const input = checked(schema, parseJson(on.input, what), what);
      return questions.map((asking) => offer(asking, input));
    });
}
