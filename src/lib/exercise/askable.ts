import { InputError } from '../input-error.ts';
import { deriveSeed } from '../random.ts';
import type { Schema } from '../schema.ts';
import type { StepExercise } from './types.ts';

/** An exercise that can be set on a teacher's own input. */
export interface Asking<Input> {
  readonly exercise: StepExercise<unknown, unknown>;
  /** Throws `InputError`, in words for a teacher, if this input makes no such question. */
  on(input: Input): StepExercise<unknown, unknown>;
}

/** One kind of input, the figures that hold one, and the questions that it can become. */
export interface Askable<Input> {
  /** Must bound the size. A question's link holds what passes this. */
  readonly schema: Schema<Input>;
  /** By a figure's id, the input within its link's state. Each may throw `InputError`. */
  readonly figures: Readonly<Record<string, (state: unknown) => unknown>>;
  readonly questions: readonly Asking<Input>[];
}

/** A chapter's `questions.ts` lists these as `askables`. See “Teachers' own questions” in docs/authoring.md. */
export const askable = <Input>(declared: Askable<Input>): Askable<Input> => declared;

/** `changes` replaces those parts of the exercise that suit only its own instances. */
export function asking<Input, Instance, Move>(
  exercise: StepExercise<Instance, Move>,
  instanceOf: (input: Input) => Instance,
  changes?: (instance: Instance) => Partial<StepExercise<Instance, Move>>,
): Asking<Input> {
  return {
    exercise,
    on(input) {
      const instance = instanceOf(input);
      return { ...exercise, ...changes?.(instance), generate: () => instance };
    },
  };
}

/** Finds an input by the path to it in a figure's state: `at('input', 'level')`. */
export const at =
  (...path: readonly string[]) =>
  (state: unknown): unknown =>
    path.reduce((value, key) => (value as Record<string, unknown> | null)?.[key], state);

export function need(condition: unknown, otherwise: string): asserts condition {
  if (!condition) throw new InputError(otherwise);
}

/** `things` is plural: "segments". */
export function needAtMost(most: number, found: number, things: string): void {
  need(found <= most, `A question can have at most ${most} ${things}, and this has ${found}.`);
}

const CHOICES = 5;

/** Neighbouring whole numbers from `least` up. `input` decides where among them the answer lies. */
export function windowAround(answer: number, least: number, input: unknown): number[] {
  const first = Math.max(least, answer - (deriveSeed(JSON.stringify(input)) % CHOICES));
  return Array.from({ length: CHOICES }, (_, place) => first + place);
}
