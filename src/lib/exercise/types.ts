import type { TraceReader } from '../program-trace/reader.ts';
import type { Schema } from '../schema.ts';
import type { Language } from './program.ts';

export type Verdict =
  | { readonly right: true; readonly message: string }
  | { readonly right: false; readonly message: string; readonly mistake: string };

interface Described {
  /** `<chapter>-<the view's file name in kebab case>`. Progress and links depend on it. */
  readonly id: string;
  /** 1 unless given. See “Revising an exercise” in docs/authoring.md. */
  readonly revision?: number;
  readonly title: string;
  /** Only on a teacher's own question, which has one instance and one attempt. */
  readonly teacherWords?: string;
  /** Each kind of mistake that a verdict can name, in words for a teacher: "Cut too early". */
  readonly mistakes: Readonly<Record<string, string>>;
}

/** One or more questions, each answered by a move. `done` holds the right moves made so far. */
export interface StepExercise<Instance, Move> extends Described {
  readonly kind: 'predict' | 'perform';
  readonly move: Schema<Move>;
  generate(seed: number): Instance;
  /** The whole task. It is also printed on worksheets, so it does not say "click". */
  prompt(instance: Instance): string;
  question(instance: Instance, done: readonly Move[]): string;
  /** If given, the frame offers these as buttons. Otherwise the board reports the move. */
  choices?(instance: Instance, done: readonly Move[]): readonly Move[];
  /** For paper, where the question or its choices would give an answer away: one to answer in writing. */
  openQuestion?(instance: Instance, done: readonly Move[]): string | undefined;
  /**
   * Every move that could be written on paper, right or wrong. The answer key lists those that
   * `judge` accepts. Not needed where `choices` has them all, or only one move is ever right.
   */
  candidates?(instance: Instance, done: readonly Move[]): readonly Move[];
  /** Where moves are whole numbers, a run of right ones for the key: "Cut anywhere from 3 to 5". */
  describeRange?(from: number, to: number): string;
  /** Takes any move that passes the schema, and accepts every valid tie-break. */
  judge(instance: Instance, done: readonly Move[], move: Move): Verdict;
  /** A right next move, or undefined when the exercise is over. */
  modelMove(instance: Instance, done: readonly Move[]): Move | undefined;
  /** A move in a few words, for a button, an answer key or a teacher: "Cut at 6". */
  describe(instance: Instance, done: readonly Move[], move: Move): string;
  /** From a nudge to nearly the answer. The frame adds the worked answer. */
  hints(instance: Instance, done: readonly Move[]): readonly string[];
}

/** The learner builds an input on which a plausible rule fails. */
export interface BreakExercise<Instance, Build> extends Described {
  readonly kind: 'break';
  /** Must bound the size, so that judging a hand-in is always quick. */
  readonly build: Schema<Build>;
  generate(seed: number): Instance;
  prompt(instance: Instance): string;
  /** What the editor first holds. It does not pass. */
  start(instance: Instance): Build;
  /** A pass also says whether a smaller counterexample is known. */
  judge(instance: Instance, build: Build): Verdict;
  modelBuild(instance: Instance): Build;
  describe(instance: Instance, build: Build): string;
  hints(instance: Instance): readonly string[];
}

/** All of a code exercise that depends on the language. */
export interface CodeText {
  /** Text between backticks is shown as code, here and in the hints. */
  readonly prompt: string;
  /** An outline, or the buggy version to mend. It does not pass. */
  readonly starter: string;
  readonly solution: string;
  readonly hints: readonly string[];
}

/** The step of a run after which its answer could never again be made right. */
export interface WrongStep {
  readonly step: number;
  /** One plain sentence. */
  readonly reason: string;
}

/** Inputs of any size, on which the usual slow programs are slow. */
export interface Growth<Input> {
  /** What a size counts: "segments". */
  readonly things: string;
  input(size: number): Input;
}

/** The learner writes one function. Its arguments and its answer are plain JSON. */
export interface CodeExercise<Input> extends Described {
  readonly kind: 'code';
  /** As it is in JavaScript. `nameIn` gives Python's. */
  readonly functionName: string;
  readonly languages: Readonly<Record<Language, CodeText>>;
  /** Fixed cases, then seeded ones. They never change after a release. */
  cases(seed: number): readonly Input[];
  /** Fixed cases that catch wrong programs which `cases` let through. This list may grow. */
  readonly addedCases?: readonly Input[];
  args(input: Input): readonly unknown[];
  /**
   * `answer` is whatever the program returned, of any shape. Any valid answer passes.
   * The message must read right in every language.
   */
  judge(input: Input, answer: unknown): Verdict;
  modelAnswer(input: Input): unknown;
  /** Valid inputs that are a little smaller or simpler than this one. */
  shrink(input: Input): Iterable<Input>;
  /**
   * What to say when a program runs out of steps on this input, if the input is there to test speed.
   * The mistake is then `too-slow`, which `mistakes` must name. Put such inputs after all the others.
   */
  tooSlow?(input: Input): string | undefined;
  /** For “What does mine cost?”. */
  readonly growth?: Growth<Input>;
  /**
   * For a traced run that failed on this input. Undefined where the chapter cannot tell. It is
   * async only so that its code loads with the first traced run, and not with the lesson.
   */
  wentWrong?(input: Input, reader: TraceReader, source?: string): Promise<WrongStep | undefined>;
}

export type Exercise =
  StepExercise<unknown, unknown> | BreakExercise<unknown, unknown> | CodeExercise<unknown>;

export const right = (message: string): Verdict => ({ right: true, message });

export const wrong = (mistake: string, message: string): Verdict => ({
  right: false,
  mistake,
  message,
});
