// Reads the many ways in which someone may hand over a chart's data.
import { InputError } from '../../input-error.ts';
import { count } from '../../words.ts';
import { shorten } from '../output-text.ts';
import { OUTPUT_LIMITS, type ChartOutput } from '../outputs.ts';
import { isNumber, WrongValue } from './parameters.ts';
import { checkColumn, fieldOf, fieldsOf, keysOf, type Data } from './table.ts';
import { isRecord } from '../is-record.ts';

export type Plotted = Pick<ChartOutput, 'series' | 'xTitle' | 'yTitle'>;
type Points = ChartOutput['series'][number]['points'];
type Pair = readonly [x: unknown, y: unknown];

/** The names of columns, or the values themselves. */
export interface Columns {
  readonly x?: string | Data;
  readonly y?: string | Data;
}

const named = (name: string): string => shorten(name, OUTPUT_LIMITS.labelLength);
const isMissing = (value: unknown): boolean =>
  (value ?? null) === null || (typeof value === 'number' && !isNumber(value));
const isText = (value: unknown): value is string => typeof value === 'string';
const isList = (value: unknown): value is readonly unknown[] => Array.isArray(value);

export const holdsSeries = (data: unknown): data is Record<string, Data> =>
  isRecord(data) && Object.values(data).every((each) => isList(each) || isRecord(each));

/** A point with a missing or infinite part is left out. */
function pointsOf(pairs: readonly Pair[]): Points {
  return pairs
    .filter((pair) => !pair.some(isMissing))
    .map(([x, y]) => {
      if (!isNumber(y) && typeof y !== 'boolean')
        throw new WrongValue(y, 'Each y', { expected: 'a number' });
      if (typeof x === 'object')
        throw new WrongValue(x, 'Each x', { expected: 'a number or a name' });
      return [isNumber(x) ? x : named(String(x)), Number(y)];
    });
}

function zip(xs: readonly unknown[], ys: Data): Points {
  if (!isList(ys)) throw new WrongValue(ys, 'The y values', { expected: 'a list' });
  if (xs.length === ys.length) return pointsOf(xs.map((x, at) => [x, ys[at]]));
  throw new InputError(
    `There must be a y for each x, but it was given ${count(xs.length, 'x value')} and ${count(ys.length, 'y value')}.`,
  );
}

function fromLists(xs: Data, ys: Data): Plotted {
  if (!isList(xs)) throw new WrongValue(xs, 'The x values', { expected: 'a list' });
  if (!holdsSeries(ys)) return { series: [{ points: zip(xs, ys) }] };
  checkSeriesCount(Object.keys(ys).length);
  return {
    series: Object.entries(ys).map(([name, own]) => ({ name: named(name), points: zip(xs, own) })),
  };
}

function checkSeriesCount(amount: number): void {
  if (amount <= OUTPUT_LIMITS.series) return;
  throw new InputError(
    `A chart holds at most ${OUTPUT_LIMITS.series} series, and this has ${amount}.`,
  );
}

/** Unless told otherwise, the first column is x and every other column of numbers is a series. */
function fromRows(rows: readonly Record<string, unknown>[], { x, y }: Columns): Plotted {
  const fields = fieldsOf(rows);
  const given = y === undefined ? undefined : [y].flat().map(String);
  const others = fields.filter((name) => !given?.includes(name));
  const xName = isText(x) ? x : fields.length > 1 ? others[0] : undefined;
  const holdsNumbers = (name: string): boolean => rows.some((row) => isNumber(fieldOf(row, name)));
  const yNames = given ?? fields.filter((name) => name !== xName && holdsNumbers(name));
  for (const name of [xName ?? [], yNames].flat()) checkColumn(name, fields);
  checkSeriesCount(yNames.length);
  const isOne = yNames.length === 1;
  return {
    xTitle: xName && named(xName),
    yTitle: isOne ? named(yNames[0]) : undefined,
    series: yNames.map((name) => ({
      name: isOne ? undefined : named(name),
      points: pointsOf(
        rows.map((row, at) => [xName === undefined ? at : fieldOf(row, xName), fieldOf(row, name)]),
      ),
    })),
  };
}

function fromOne(data: Data, columns: Columns): Plotted {
  if (isList(data) && data.length > 0 && data.every(isRecord)) return fromRows(data, columns);
  if (columns.x !== undefined || columns.y !== undefined) {
    throw new InputError(
      'The names of columns work only with a list of rows that have those columns.',
    );
  }
  const only = (pairs: readonly Pair[]): Plotted => ({ series: [{ points: pointsOf(pairs) }] });
  if (!isList(data)) {
    const values = Object.values(data);
    const pairs = keysOf(data).map((key, at): Pair => [key, values[at]]);
    return only(isNumber(pairs[0]?.[0]) ? pairs.sort(([a], [b]) => Number(a) - Number(b)) : pairs);
  }
  if (data.every((item) => isList(item) && item.length === 2)) return only(data as Pair[]);
  if (!data.every(isText)) return only(data.map((y, at) => [at, y]));
  const tally = new Map<string, number>();
  for (const word of data) tally.set(word, (tally.get(word) ?? 0) + 1);
  return { ...only([...tally]), yTitle: 'count' };
}

export function readSeries(data: Data | undefined, { x, y }: Columns): Plotted {
  if (data === undefined) {
    if (y === undefined || isText(y) || isText(x)) {
      throw new InputError('Give it some data, such as a list of numbers.');
    }
    return x === undefined ? readSeries(y, {}) : fromLists(x, y);
  }
  if (x !== undefined && !isText(x)) return fromLists(data, x);
  if (!holdsSeries(data)) return fromOne(data, { x, y });
  if (isText(x) && Object.hasOwn(data, x)) {
    const names =
      y === undefined ? Object.keys(data).filter((name) => name !== x) : [y].flat().map(String);
    for (const name of names) checkColumn(name, Object.keys(data));
    return {
      xTitle: named(x),
      ...fromLists(data[x], Object.fromEntries(names.map((name) => [name, data[name]]))),
    };
  }
  checkSeriesCount(Object.keys(data).length);
  const parts = Object.entries(data).map(([name, own]) => ({ name, ...fromOne(own, { x, y }) }));
  const series = parts.flatMap((part) =>
    part.series.map(({ name, points }) => ({
      name: named(name ? `${part.name}: ${name}` : part.name),
      points,
    })),
  );
  checkSeriesCount(series.length);
  return { xTitle: parts[0]?.xTitle, yTitle: parts[0]?.yTitle, series };
}
