import type { Cell, Notebook } from '../notebook.ts';
import type { Output } from '../outputs.ts';
import {
  partKey,
  STORED_VERSION,
  type CellRange,
  type Held,
  type Origin,
  type StoredCell,
  type StoredNotebook,
} from './format.ts';

/** The JSON of each part, by its key. */
export type Parts = Map<string, string>;

export interface Part {
  readonly key: string;
  readonly text: string;
}

/** A part that holds a long notebook's cells, so that a save writes only those changed since. */
export interface CellList extends Part {
  readonly places: ReadonlyMap<Cell, number>;
}

export interface Packed {
  readonly stored: StoredNotebook;
  readonly parts: Parts;
}

type Wrapped = { readonly json: unknown } | Part;

const LONGEST_INLINE = 200;

// Nothing in a notebook is changed in place, so each piece is written out and hashed only once.
const wrapped = new WeakMap<object, Wrapped>();
const wrappedFiles = new WeakMap<object, [string, Wrapped][]>();

export const rememberPart = (value: object, part: Part): void => void wrapped.set(value, part);

function wrap(json: unknown): Wrapped {
  const text = JSON.stringify(json);
  return text.length > LONGEST_INLINE ? { key: partKey(text), text } : { json };
}

function wrapOnce<T extends object>(value: T, prepare = (same: T): unknown => same): Wrapped {
  const piece = wrapped.get(value) ?? wrap(prepare(value));
  wrapped.set(value, piece);
  return piece;
}

function hold(piece: Wrapped, parts: Parts): Held {
  if ('json' in piece) return piece;
  parts.set(piece.key, piece.text);
  return { part: piece.key };
}

const withoutTraces = (outputs: readonly Output[]): Output[] =>
  outputs.map((output) => (output.type === 'steps' ? { ...output, trace: undefined } : output));

function packCell(cell: Cell, parts: Parts): StoredCell {
  const { id, type, source } = cell;
  const common = { id, type, source, unknown: cell.unknown && hold(wrapOnce(cell.unknown), parts) };
  if (cell.type !== 'code') return common;
  const { choices, ranAs, outputs } = cell;
  const held = outputs.length > 0 ? hold(wrapOnce(outputs, withoutTraces), parts) : undefined;
  return { ...common, choices, ranAs, outputs: held };
}

export function listCells({ cells }: Notebook): CellList {
  const text = JSON.stringify(cells.map((cell) => packCell(cell, new Map())));
  return { key: partKey(text), text, places: new Map(cells.map((cell, at) => [cell, at])) };
}

export function packNotebook(notebook: Notebook, origin?: Origin, list?: CellList): Packed {
  const { language, files, unknown } = notebook;
  const parts: Parts = new Map();
  const cells: (StoredCell | CellRange)[] = [];
  for (const cell of notebook.cells) {
    const [packed, from, last] = [packCell(cell, parts), list?.places.get(cell), cells.at(-1)];
    if (!list || from === undefined) cells.push(packed);
    else if (last && 'to' in last && last.to === from) {
      cells[cells.length - 1] = { ...last, to: from + 1 };
    } else {
      parts.set(list.key, list.text);
      cells.push({ part: list.key, from, to: from + 1 });
    }
  }
  const data =
    wrappedFiles.get(files) ??
    Object.entries(files).map(([name, text]): [string, Wrapped] => [name, wrap(text)]);
  wrappedFiles.set(files, data);
  const stored: StoredNotebook = {
    version: STORED_VERSION,
    language,
    origin,
    cells,
    files: data.map(([name, text]) => [name, hold(text, parts)]),
    unknown: unknown && hold(wrapOnce(unknown), parts),
  };
  return { stored, parts };
}

export const sizeOf = (stored: StoredNotebook): number => JSON.stringify(stored).length;

/** For a browser that keeps no parts: puts them in the document while there is room, outputs last. */
export function withPartsInline({ stored, parts }: Packed, room: number): Packed {
  const left: Parts = new Map();
  let free = room - sizeOf(stored);
  function inline<T extends Held | undefined>(held: T): T | Held {
    if (!held || !('part' in held)) return held;
    const text = parts.get(held.part) ?? '';
    if (text.length > free) return (left.set(held.part, text), held);
    free -= text.length;
    return { json: JSON.parse(text) };
  }
  const files = stored.files.map(([name, text]) => [name, inline(text)] as const);
  const unknown = inline(stored.unknown);
  const cells = stored.cells
    .map((cell) => ('to' in cell ? cell : { ...cell, unknown: inline(cell.unknown) }))
    .map((cell) => ('to' in cell ? cell : { ...cell, outputs: inline(cell.outputs) }));
  return { stored: { ...stored, files, unknown, cells }, parts: left };
}
