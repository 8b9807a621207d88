import * as v from 'valibot';
import type { Schema } from '../../schema.ts';
import { list, quote } from '../../words.ts';
import { NOTEBOOK_LIMITS, type Cell, type Notebook, type UnknownFields } from '../notebook.ts';
import { outputSchema } from '../output-schema.ts';
import {
  cellListSchema,
  parsePart,
  type Held,
  type ReadParts,
  type StoredCell,
  type StoredNotebook,
} from './format.ts';
import { rememberPart, type CellList } from './pack.ts';
import { isRecord } from '../is-record.ts';

export interface Unpacked {
  readonly notebook: Notebook;
  readonly list?: CellList;
  /** Names what could not be found: "some outputs". */
  readonly missing?: string;
  /** True if more is missing than a run can make again. */
  readonly isPartial: boolean;
}

interface Expanded {
  readonly cells: readonly StoredCell[];
  readonly list?: { key: string; text: string; places: Map<StoredCell, number> };
  readonly lacksCells: boolean;
}

async function expandCells(stored: StoredNotebook, read: ReadParts): Promise<Expanded> {
  const key = stored.cells.find((cell) => 'to' in cell)?.part;
  const [text] = key ? await read([key]) : [];
  const listed = parsePart(text, cellListSchema) ?? [];
  const all = stored.cells.flatMap((cell) =>
    'to' in cell ? listed.slice(cell.from, cell.to) : [cell],
  );
  const cells = [...new Map(all.map((cell) => [cell.id, cell])).values()];
  const places = new Map(listed.map((cell, at) => [cell, at]));
  return {
    cells: cells.slice(0, NOTEBOOK_LIMITS.cells),
    list: key && text ? { key, text, places } : undefined,
    lacksCells: key !== undefined && listed.length === 0,
  };
}

const keysOf = (all: readonly (Held | undefined)[]): string[] =>
  all.flatMap((held) => (held && 'part' in held ? [held.part] : []));

/** A notebook's parts: its cells, the rest of what nothing can make again, and its outputs. */
export type PartKeys = Readonly<Record<'cells' | 'data' | 'outputs', readonly string[]>>;

function keysIn(stored: StoredNotebook, cells: readonly StoredCell[]): PartKeys {
  const files = stored.files.map(([, text]) => text);
  return {
    cells: [...new Set(stored.cells.flatMap((cell) => ('to' in cell ? [cell.part] : [])))],
    data: keysOf([stored.unknown, ...cells.map(({ unknown }) => unknown), ...files]),
    outputs: keysOf(cells.map(({ outputs }) => outputs)),
  };
}

export async function partKeysOf(stored: StoredNotebook, read: ReadParts): Promise<PartKeys> {
  return keysIn(stored, (await expandCells(stored, read)).cells);
}

const fieldsSchema = v.custom<UnknownFields>(isRecord);
const outputsSchema = v.array(outputSchema);

export async function unpackNotebook(stored: StoredNotebook, read: ReadParts): Promise<Unpacked> {
  const expanded = await expandCells(stored, read);
  const { data, outputs } = keysIn(stored, expanded.cells);
  const keys = [...data, ...outputs];
  const texts = new Map((await read(keys)).map((text, at) => [keys[at], text]));
  const OUTPUTS = 'some outputs';
  const missing = new Set(expanded.lacksCells ? ['most of its cells'] : []);

  function open<T>(held: Held | undefined, schema: Schema<T>, what: string): T | undefined {
    if (!held) return undefined;
    const text = 'part' in held ? texts.get(held.part) : JSON.stringify(held.json);
    const value = parsePart(text, schema);
    if (value === undefined) missing.add(what);
    else if ('part' in held && text && typeof value === 'object' && value) {
      rememberPart(value, { key: held.part, text });
    }
    return value;
  }
  const openFields = (held?: Held): UnknownFields | undefined =>
    open(held, fieldsSchema, 'some pictures or settings from its file');

  const places = new Map<Cell, number>();
  const cells = expanded.cells.map((each) => {
    const { id, type, source, choices } = each;
    const common = { id, source, unknown: openFields(each.unknown) };
    const shown = open(each.outputs, outputsSchema, OUTPUTS);
    const ranAs = each.outputs && !shown ? undefined : each.ranAs;
    const cell: Cell =
      type === 'code'
        ? { ...common, type, choices, ranAs, outputs: shown ?? [] }
        : { ...common, type };
    const place = expanded.list?.places.get(each);
    if (place !== undefined && (shown || !each.outputs)) places.set(cell, place);
    return cell;
  });
  const files = stored.files.flatMap(([name, held]) => {
    const text = open(held, v.string(), `the data file ${quote(name)}`);
    return text === undefined ? [] : [[name, text] as const];
  });
  const unknown = openFields(stored.unknown);
  return {
    notebook: { language: stored.language, cells, files: Object.fromEntries(files), unknown },
    list: expanded.list && { ...expanded.list, places },
    missing: missing.size > 0 ? list([...missing]) : undefined,
    isPartial: [...missing].some((what) => what !== OUTPUTS),
  };
}
