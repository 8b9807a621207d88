import { getContext, setContext, type Component, type Snippet } from 'svelte';
import type { BreakExercise, CodeExercise, StepExercise } from '$lib/exercise/types.ts';
import type { Follower } from '../trace/follower.ts';

interface Revisable {
  /** By number, each earlier revision that this view cannot draw, and the view that can. */
  earlier?: Readonly<Record<number, () => Promise<{ default: Component }>>>;
}

export interface StepView<Instance, Move> extends Revisable {
  definition: StepExercise<Instance, Move>;
  board: Snippet<
    [
      {
        instance: Instance;
        done: readonly Move[];
        wrong?: Move;
        answer?: (move: Move) => void;
        /** One drawing has to serve all the questions. */
        onPaper?: boolean;
      },
    ]
  >;
  afterwards?: Snippet<[{ instance: Instance; done: readonly Move[] }]>;
}

export interface BreakView<Instance, Build> extends Revisable {
  definition: BreakExercise<Instance, Build>;
  editor: Snippet<[{ instance: Instance; build: Build; change?: (build: Build) => void }]>;
  failure?: Snippet<[{ instance: Instance; build: Build }]>;
}

export interface CodeView<Input> extends Revisable {
  definition: CodeExercise<Input>;
  draw: Snippet<[{ input: Input; answer: unknown }]>;
  /** A picture of the prompt’s example, where the lesson has not drawn the setting. */
  example?: Snippet;
  follow?(input: Input): Follower;
}

export type View = StepView<unknown, unknown> | BreakView<unknown, unknown> | CodeView<unknown>;

/** A worksheet or a teacher's replay: it takes an exercise's view, and shows it in its own way. */
export type ExerciseHost = () => Snippet<[View]>;

const KEY = 'exercise-host';

export const setExerciseHost = (host: ExerciseHost): ExerciseHost => setContext(KEY, host);
export const getExerciseHost = (): ExerciseHost | undefined => getContext(KEY);
