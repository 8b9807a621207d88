/** A yes-or-no question about a whole number. See “Counted questions” in docs/programs.md. */
export interface Question {
  /** The name of the function that asks it, as JavaScript writes it. */
  readonly name: string;
  /** For each number from 0, "y" or "n". */
  readonly answers: string;
  /** How many different numbers a program may ask about. */
  readonly allowed: number;
  /** Numbers that do not count, because the task gives their answers. */
  readonly free: readonly number[];
  /** What a program is told when it is stopped. `{}` stands for what it asked about. */
  readonly refusals: Readonly<Record<'unknown' | 'questions' | 'repeats', string>>;
}

/** A program is stuck once it has asked about one number this often. */
export const MOST_REPEATS = 8;

/** An argument that reaches the program as a function, which counts how often it is called. */
export const asFunction = (question: Question): { $question: Question } => ({
  $question: question,
});

export const questionIn = (argument: unknown): Question | undefined =>
  (Object(argument) as { $question?: Question }).$question;
