import type { Language } from '../../exercise/program.ts';
import type { ProgramTrace } from '../../program-trace/format.ts';
import type { Choices } from '../notebook.ts';
import type { Output } from '../outputs.ts';

/** Stands for one of the learner's functions among a call's arguments. */
export interface LearnerFunction {
  readonly $function: number;
  readonly name: string;
}

/** Asks the interpreter to call one of the learner's functions, on a copy of `args`. */
export interface CallRequest {
  readonly call: LearnerFunction;
  readonly args: readonly unknown[];
  readonly trace?: boolean;
  /** The call is stopped after about a second's worth of steps, and gives an error. */
  readonly limited?: boolean;
  /** What the call prints or shows is dropped. */
  readonly quiet?: boolean;
}

export interface CallReply {
  readonly answer?: unknown;
  readonly error?: string;
  /** True if the error is that it met a limit, such as the one on steps. */
  readonly stopped?: boolean;
  readonly traced?: { readonly source: string; readonly trace: ProgramTrace };
}

export interface CallContext {
  readonly language: Language;
  /** Different for each call in a run from the top, and the same in every such run. */
  readonly seed: number;
  readonly files: Readonly<Record<string, string>>;
  readonly sandboxes: Readonly<Record<string, unknown>>;
  /** Of the cell that is running. */
  readonly choices: Choices;
  show(output: Output): void;
}

export type CallingBack = Generator<CallRequest, unknown, CallReply>;

/**
 * Runs outside the interpreter, and keeps nothing between calls. Its arguments are JSON of any
 * shape, and Python's keyword arguments arrive as one last object. It gives JSON, or is a generator
 * that calls the learner's functions first. An `InputError` is raised in the learner's program.
 */
export type CourseFunction = (args: readonly unknown[], context: CallContext) => unknown;

export interface FunctionHelp {
  /** As it is in JavaScript. Python has this name too, and the same in snake case. */
  readonly name: string;
  /** The chapter's id, or `notebook` for those that show something or read data. */
  readonly group: string;
  readonly parameters: readonly string[];
  readonly summary: string;
  readonly example: Readonly<Record<Language, string>>;
}
