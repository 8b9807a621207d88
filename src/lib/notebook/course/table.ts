import type { Language } from '../../exercise/program.ts';
import { quoteValue } from '../../exercise/spell.ts';
import { InputError } from '../../input-error.ts';
import { count, list, quote } from '../../words.ts';
import { shorten } from '../output-text.ts';
import { OUTPUT_LIMITS, type Scalar } from '../outputs.ts';
import { define } from './define.ts';
import { isLearnerFunction, listOf, optional, parameter, text, unlessNames } from './parameters.ts';
import { isRecord } from '../is-record.ts';

export type Data = readonly unknown[] | Readonly<Record<string, unknown>>;

export const tableData = {
  ...parameter<Data>(
    'a list, or names with their values',
    (value) => Array.isArray(value) || (isRecord(value) && !isLearnerFunction(value)),
  ),
  takesObject: unlessNames,
};

interface Grid {
  readonly columns: readonly string[];
  readonly length: number;
  at(row: number, column: number): unknown;
}

export const fieldOf = (row: Record<string, unknown>, name: string): unknown =>
  Object.hasOwn(row, name) ? row[name] : undefined;

export function fieldsOf(rows: readonly Record<string, unknown>[]): string[] {
  const names = new Set<string>();
  for (const row of rows) for (const name of Object.keys(row)) names.add(name);
  return [...names];
}

export function checkColumn(name: string, known: readonly string[]): void {
  if (known.includes(name)) return;
  const some = list(known.slice(0, 20).map((each) => quote(each)));
  throw new InputError(`There is no column called ${quote(name)}. The columns are ${some}.`);
}

const longest = (lists: readonly unknown[][]): number =>
  lists.reduce((most, { length }) => Math.max(most, length), 0);

function renamed(grid: Grid, names?: readonly string[]): Grid {
  if (!names || grid.length === 0) return { ...grid, columns: names ?? grid.columns };
  if (names.length === grid.columns.length) return { ...grid, columns: names };
  throw new InputError(
    `The table has ${count(grid.columns.length, 'column')}, but “columns” has ${count(names.length, 'name')}.`,
  );
}

function gridOfList(rows: readonly unknown[], wanted?: readonly string[]): Grid {
  const { length } = rows;
  if (length > 0 && rows.every(isRecord)) {
    const fields = fieldsOf(rows);
    for (const name of wanted ?? []) checkColumn(name, fields);
    const columns = wanted ?? fields;
    return { columns, length, at: (row, column) => fieldOf(rows[row], columns[column]) };
  }
  if (length > 0 && rows.every(Array.isArray)) {
    const columns = Array.from({ length: longest(rows) }, (_, at) => String(at));
    return renamed({ columns, length, at: (row, column) => rows[row][column] }, wanted);
  }
  if (wanted) return renamed({ columns: ['value'], length, at: (row) => rows[row] }, wanted);
  return { columns: ['index', 'value'], length, at: (row, column) => (column ? rows[row] : row) };
}

function gridOfObject(object: Readonly<Record<string, unknown>>): Grid {
  const [names, values] = [Object.keys(object), Object.values(object)];
  const { length } = names;
  if (length > 0 && values.every(Array.isArray)) {
    return { columns: names, length: longest(values), at: (row, column) => values[column][row] };
  }
  const keys = keysOf(object);
  const fields =
    length > 0 && values.every(isRecord) ? gridOfList(values) : gridOfList(values, ['value']);
  return {
    columns: ['name', ...fields.columns],
    length,
    at: (row, column) => (column ? fields.at(row, column - 1) : keys[row]),
  };
}

/** JSON turns a counter's numbers into text. They are turned back if all of them were numbers. */
export function keysOf(object: object): (string | number)[] {
  const names = Object.keys(object);
  const areNumbers = names.every((name) => /^-?(0|[1-9]\d{0,14})(\.\d+)?$/.test(name));
  return areNumbers ? names.map(Number) : names;
}

function cellOf(value: unknown, language: Language): Scalar {
  if (value === undefined || value === null) return null;
  if (typeof value === 'number') return Number.isFinite(value) ? value : String(value);
  if (typeof value === 'boolean') return value;
  const written = typeof value === 'string' ? value : quoteValue(value, language, Infinity);
  return shorten(written, OUTPUT_LIMITS.cellLength);
}

export const showTable = define(
  { data: tableData, columns: optional(listOf(text, 'column names', OUTPUT_LIMITS.columns)) },
  ({ data, columns: wanted }, { language, show }) => {
    const { columns, length, at } = isRecord(data)
      ? renamed(gridOfObject(data), wanted)
      : gridOfList(data as unknown[], wanted);
    if (columns.length > OUTPUT_LIMITS.columns) {
      throw new InputError(
        `A table holds at most ${OUTPUT_LIMITS.columns} columns, and this has ${count(columns.length, 'column')}.`,
      );
    }
    const kept = Math.min(
      length,
      OUTPUT_LIMITS.rows,
      Math.floor(OUTPUT_LIMITS.tableCells / columns.length),
    );
    show({
      type: 'table',
      columns: columns.map((name) => shorten(name, OUTPUT_LIMITS.labelLength)),
      rows: Array.from({ length: kept }, (_, row) =>
        columns.map((__, column) => cellOf(at(row, column), language)),
      ),
      ...(kept < length && { leftOut: length - kept }),
    });
  },
);
