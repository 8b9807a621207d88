// What a cell shows. It is plain JSON, the same in both languages, in the page and in the command.
import type { Language } from '../exercise/program.ts';
import type { ProgramTrace } from '../program-trace/format.ts';

export const OUTPUT_LIMITS = {
  rows: 10_000,
  columns: 100,
  tableCells: 100_000,
  cellLength: 1000,
  series: 8,
  /** In all of a chart's series together. */
  points: 20_000,
  /** The different names on a bar chart. */
  bars: 60,
  labelLength: 200,
  options: 100,
} as const;

export type Scalar = null | boolean | number | string;

/** A value as its language spells it. A list or an object also has its parts, to unfold. */
export interface ShownValue {
  readonly text: string;
  readonly parts?: readonly (readonly [name: string, value: ShownValue])[];
  /** How many more parts there were. */
  readonly leftOut?: number;
}

export interface PrintedOutput {
  readonly type: 'printed';
  readonly stream: 'stdout' | 'stderr';
  readonly text: string;
}

export interface ValueOutput {
  readonly type: 'value';
  readonly value: ShownValue;
}

export interface ErrorOutput {
  readonly type: 'error';
  readonly name: string;
  readonly message: string;
  /** In the cell that was run, from 1. */
  readonly line?: number;
  /** The calls that led to it, outermost first, each as a line of text. */
  readonly calls?: readonly string[];
}

/** A sentence of ours, such as that a flood of output was cut. */
export interface NoteOutput {
  readonly type: 'note';
  readonly text: string;
}

export interface TableOutput {
  readonly type: 'table';
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Scalar[])[];
  readonly leftOut?: number;
}

export interface ChartOutput {
  readonly type: 'chart';
  readonly kind: 'line' | 'bar' | 'scatter' | 'histogram';
  readonly title?: string;
  readonly xTitle?: string;
  readonly yTitle?: string;
  /** In a histogram, each point is the start of a bin of this width, and its count. */
  readonly binWidth?: number;
  readonly series: readonly {
    readonly name?: string;
    readonly points: readonly (readonly [x: number | string, y: number])[];
  }[];
}

/** One of a chapter's drawings, by its name, with what that drawing takes. */
export interface DrawingOutput {
  readonly type: 'drawing';
  /** Such as `cutting/level`. */
  readonly drawing: string;
  readonly data: unknown;
  /** What it shows, in words. */
  readonly text: string;
}

export interface ShownAnswer {
  /** As the language spells it. */
  readonly text: string;
  readonly drawing: DrawingOutput;
}

/** What "Break my rule" found. */
export interface RuleTestOutput {
  readonly type: 'rule-test';
  readonly problem: string;
  readonly survived: number;
  readonly failure?: {
    readonly message: string;
    /** Each argument's name and value, as the language spells them. */
    readonly input: readonly string[];
    readonly answer: ShownAnswer;
    readonly rightAnswer: ShownAnswer;
  };
}

/** A recorded call, to step through. Its trace is never stored. */
export interface StepsOutput {
  readonly type: 'steps';
  readonly language: Language;
  readonly functionName: string;
  /** The text that the trace's line numbers count in. */
  readonly source: string;
  /** The chapter's drawing that follows the variables, such as `cutting/cuts`. */
  readonly follower?: { readonly name: string; readonly data: unknown };
  readonly trace?: ProgramTrace;
}

/** A slider or a choice. Its cell keeps the reader's setting under `label`. */
export type ControlOutput = { readonly type: 'control'; readonly label: string } & (
  | { readonly value: number; readonly min: number; readonly max: number; readonly step: number }
  | { readonly value: Scalar; readonly options: readonly Scalar[] }
);

/** An output that another program wrote, as it stood in the file. Nothing in it is trusted. */
export interface StoredOutput {
  readonly type: 'stored';
  readonly output: Readonly<Record<string, unknown>>;
}

export type Output =
  | PrintedOutput
  | ValueOutput
  | ErrorOutput
  | NoteOutput
  | TableOutput
  | ChartOutput
  | DrawingOutput
  | RuleTestOutput
  | StepsOutput
  | ControlOutput
  | StoredOutput;

/** These are also saved as SVG. */
export const hasPicture = ({ type }: Output): boolean =>
  type === 'chart' || type === 'drawing' || type === 'rule-test';
