import type { Verdict } from '../../exercise/types.ts';
import type { Random } from '../../random.ts';
import type { DrawingOutput } from '../outputs.ts';

export const LARGEST_SIZE = 12;

/** Something that a learner's function can be tested on. The methods are a code exercise's. */
export interface Problem<Input = unknown> {
  /** The names of the arguments. */
  readonly takes: readonly string[];
  /** Completes "It returns". */
  readonly returns: string;
  /** `size` is from 1 to `LARGEST_SIZE`. */
  generate(random: Random, size: number): Input;
  args(input: Input): readonly unknown[];
  /** `answer` is of any shape. Any valid one passes. */
  judge(input: Input, answer: unknown): Verdict;
  modelAnswer(input: Input): unknown;
  /** Valid inputs that are a little smaller or simpler, and never lead back to this one. */
  shrink(input: Input): Iterable<Input>;
  /** `answer` is of any shape here too. */
  draw(input: Input, answer: unknown): DrawingOutput;
}

export const without = <T>(items: readonly T[], gone: number): T[] =>
  items.filter((_, at) => at !== gone);
