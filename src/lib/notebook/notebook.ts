import type { Language } from '../exercise/program.ts';
import type { Output, Scalar } from './outputs.ts';

export const NOTEBOOK_LIMITS = { bytes: 20_000_000, cells: 1000, memoryMegabytes: 256 } as const;

/** Fields of a file that mean nothing here. They are written back as they came. */
export type UnknownFields = Readonly<Record<string, unknown>>;

/** The settings of a cell's sliders and choices, by label. */
export type Choices = Readonly<Record<string, Scalar>>;

interface AnyCell {
  /** 1 to 64 letters, digits, `-` and `_`, and different for each cell. */
  readonly id: string;
  readonly source: string;
  readonly unknown?: UnknownFields;
}

export interface TextCell extends AnyCell {
  /** A raw cell comes only from a file, and is shown as plain text. */
  readonly type: 'markdown' | 'raw';
}

export interface CodeCell extends AnyCell {
  readonly type: 'code';
  readonly choices?: Choices;
  readonly outputs: readonly Output[];
  /** The cell's entry in `runKeys` when its outputs were made. Another key means out of date. */
  readonly ranAs?: string;
}

export type Cell = TextCell | CodeCell;

export interface Notebook {
  readonly language: Language;
  readonly cells: readonly Cell[];
  /** The text of each data file, by its name. */
  readonly files: Readonly<Record<string, string>>;
  readonly unknown?: UnknownFields;
}
