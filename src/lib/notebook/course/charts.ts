import { InputError } from '../../input-error.ts';
import { formatNumber } from '../../words.ts';
import { OUTPUT_LIMITS, type ChartOutput } from '../outputs.ts';
import { intoBins, type Counted } from './bins.ts';
import { define, type Definition } from './define.ts';
import {
  isNumber,
  label,
  optional,
  parameter,
  whole,
  WrongValue,
  type Parameter,
} from './parameters.ts';
import { holdsSeries, readSeries, type Plotted } from './series.ts';
import { tableData, type Data } from './table.ts';
import type { CallContext } from './types.ts';
import { isRecord } from '../is-record.ts';

const LARGEST = 1e100;

const chartData: Parameter<Data> = {
  ...tableData,
  // A counter may count the words "x" and "y".
  takesObject: (object, couldBeNames) => !couldBeNames || Object.values(object).every(isNumber),
};

const column: Parameter<string | Data> = {
  ...parameter<string | Data>(
    'the name of a column, or a list of values',
    (value) => typeof value === 'string' || typeof value === 'object',
  ),
  takesObject: (object, couldBeNames) =>
    !couldBeNames && Object.keys(object).length > 0 && holdsSeries(object),
};

const titles = { title: optional(label), xTitle: optional(label), yTitle: optional(label) };
type Titles = Pick<ChartOutput, keyof typeof titles>;

function checkNumbers({ series }: Plotted): void {
  const points = series.flatMap((each) => each.points);
  if (points.length === 0) throw new InputError('There are no numbers to draw.');
  if (points.some((point) => point.some((part) => isNumber(part) && Math.abs(part) > LARGEST))) {
    throw new InputError('A chart holds numbers of at most 100 digits.');
  }
}

function showChart(
  kind: ChartOutput['kind'],
  plotted: Plotted,
  own: Titles,
  { show }: CallContext,
): void {
  const xs = plotted.series.flatMap(({ points }) => points.map(([x]) => x));
  if (xs.length > OUTPUT_LIMITS.points) {
    throw new InputError(
      `A chart holds at most ${formatNumber(OUTPUT_LIMITS.points)} points, and this has ${formatNumber(xs.length)}. Draw some of them, or a histogram.`,
    );
  }
  if (kind === 'bar' && !xs.every(isNumber) && new Set(xs).size > OUTPUT_LIMITS.bars) {
    throw new InputError(
      `A bar chart holds at most ${OUTPUT_LIMITS.bars} names, and this has ${formatNumber(new Set(xs).size)}.`,
    );
  }
  const { title, xTitle = plotted.xTitle, yTitle = plotted.yTitle } = own;
  show({ type: 'chart', kind, ...plotted, title, xTitle, yTitle });
}

const chartOf = (kind: ChartOutput['kind']): Definition =>
  define(
    { data: optional(chartData), x: optional(column), y: optional(column), ...titles },
    ({ data, x, y, ...own }, context) => {
      const plotted = readSeries(data, { x, y });
      checkNumbers(plotted);
      showChart(kind, plotted, own, context);
    },
  );

const columnName = parameter<string>('the name of a column', (value) => typeof value === 'string');

const histogram = define(
  { data: chartData, x: optional(columnName), bins: optional(whole(1, 200)), ...titles },
  ({ data, x, bins, ...own }, context) => {
    const plotted = readSeries(data, { y: x });
    checkNumbers(plotted);
    const first: unknown = holdsSeries(data) ? Object.values(data)[0] : data;
    const item: unknown = Array.isArray(first) ? first[0] : undefined;
    if (isRecord(item) && x === undefined && Object.keys(item).length > 1) {
      throw new InputError('Say which column to count, after the rows.');
    }
    // A counter, or a list of its pairs, already says how often each value came up.
    const isCounted = isRecord(first) || Array.isArray(item) || typeof item === 'string';
    const counted = plotted.series.map(({ name, points }) => ({
      name,
      values: points.map(([key, y]): Counted[number] => {
        if (!isCounted) return [y, 1];
        if (isNumber(key)) return [key, y];
        throw new WrongValue(key, 'A bar chart counts words. Here each value', {
          expected: 'a number',
        });
      }),
    }));
    showChart(
      'histogram',
      { ...intoBins(counted, bins), xTitle: x && plotted.yTitle, yTitle: 'count' },
      own,
      context,
    );
  },
);

export const charts = {
  lineChart: chartOf('line'),
  barChart: chartOf('bar'),
  scatterChart: chartOf('scatter'),
  histogram,
};
