// A notebook as a document: a little text for local storage, which names its bulky parts.
import * as v from 'valibot';
import type { Language } from '../../exercise/program.ts';
import { hashText } from '../../hash.ts';
import { listOf, wholeNumber, type Schema } from '../../schema.ts';
import { NOTEBOOK_LIMITS, type Cell, type Choices } from '../notebook.ts';
import { CELL_ID, choicesSchema } from '../schema.ts';

export const STORED_VERSION = 1;

/** A value itself, or the key of the part that holds its JSON. */
export type Held = { readonly json: unknown } | { readonly part: string };

export interface StoredCell {
  readonly id: string;
  readonly type: Cell['type'];
  readonly source: string;
  readonly choices?: Choices;
  readonly ranAs?: string;
  readonly outputs?: Held;
  readonly unknown?: Held;
}

/** Some of a part that holds a list of stored cells. `to` is not included. */
export interface CellRange {
  readonly part: string;
  readonly from: number;
  readonly to: number;
}

export interface Origin {
  readonly from: 'example' | 'link' | 'file';
  /** The example's name; or the key of the link's token, until the notebook is changed. */
  readonly name?: string;
}

/** Undo puts these cells in the place of those from `from` up to `to`. */
export interface LastStep {
  readonly from: number;
  readonly to: number;
  readonly cells: readonly StoredCell[];
}

export interface StoredNotebook {
  readonly version: number;
  readonly language: Language;
  readonly origin?: Origin;
  readonly cells: readonly (StoredCell | CellRange)[];
  readonly files: readonly (readonly [name: string, text: Held])[];
  readonly unknown?: Held;
  readonly undo?: LastStep;
}

export type ReadParts = (keys: readonly string[]) => Promise<(string | undefined)[]>;

/** The text's length and two hashes of it. Plain HTTP has no `crypto.subtle`. */
export const partKey = (text: string): string =>
  [text.length, hashText(text), hashText(`part ${text}`)].map((n) => n.toString(36)).join('-');

const held = v.union([v.object({ part: v.string() }), v.object({ json: v.unknown() })]);
const place = wholeNumber(0, NOTEBOOK_LIMITS.cells);

const cellSchema: Schema<StoredCell> = v.object({
  id: v.custom<string>((id) => typeof id === 'string' && CELL_ID.test(id)),
  type: v.picklist(['code', 'markdown', 'raw']),
  source: v.string(),
  choices: v.optional(choicesSchema),
  ranAs: v.optional(v.string()),
  outputs: v.optional(held),
  unknown: v.optional(held),
});

export const cellListSchema = listOf(cellSchema, NOTEBOOK_LIMITS.cells);

export const storedNotebookSchema: Schema<StoredNotebook> = v.object({
  version: v.literal(STORED_VERSION),
  language: v.picklist(['javascript', 'python']),
  origin: v.optional(
    v.object({ from: v.picklist(['example', 'link', 'file']), name: v.optional(v.string()) }),
  ),
  cells: listOf(
    v.union([cellSchema, v.object({ part: v.string(), from: place, to: place })]),
    NOTEBOOK_LIMITS.cells,
  ),
  files: v.array(v.tuple([v.string(), held])),
  unknown: v.optional(held),
  undo: v.optional(v.object({ from: place, to: place, cells: cellListSchema })),
});

export function parsePart<T>(text: string | undefined, schema: Schema<T>): T | undefined {
  try {
    return v.parse(schema, JSON.parse(text ?? ''));
  } catch {
    return undefined;
  }
}
