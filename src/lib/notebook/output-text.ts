import { extent } from 'd3-array';
import { count, formatNumber } from '../words.ts';
import type {
  ChartOutput,
  ErrorOutput,
  Output,
  RuleTestOutput,
  Scalar,
  StoredOutput,
  TableOutput,
} from './outputs.ts';

const ROWS_WRITTEN = 50;
const POINTS_WRITTEN = 20;
const WIDEST_COLUMN = 40;

export const shorten = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, '')}…` : text;

/** Six figures of a fraction are enough to read. A saved table has them all. */
export function scalarText(value: Scalar): string {
  if (typeof value !== 'number' || Number.isInteger(value)) return String(value ?? '');
  return String(Number(Math.abs(value) < 1000 ? value.toPrecision(6) : value.toFixed(2)));
}

export const isNumberColumn = ({ rows }: TableOutput, column: number): boolean =>
  rows.every((row) => row[column] === null || typeof row[column] === 'number');

function tableText(table: TableOutput): string {
  const { columns, rows, leftOut = 0 } = table;
  const cells = [columns, ...rows.slice(0, ROWS_WRITTEN)].map((row) =>
    row.map((cell) => shorten(scalarText(cell).replace(/\s+/g, ' '), WIDEST_COLUMN)),
  );
  const pads = columns.map((_, at) => {
    const width = Math.max(...cells.map((row) => row[at].length));
    const isNumbers = isNumberColumn(table, at);
    return (text: string) => (isNumbers ? text.padStart(width) : text.padEnd(width));
  });
  const lines = cells.map((row) => row.map((text, at) => pads[at](text)).join('  '));
  const more = Math.max(0, rows.length - ROWS_WRITTEN) + leftOut;
  if (more > 0) lines.push(`… and ${count(more, 'more row')}`);
  return lines.map((line) => line.trimEnd()).join('\n');
}

const CHART_NAMES = {
  line: 'Line chart',
  bar: 'Bar chart',
  scatter: 'Scatter chart',
  histogram: 'Histogram',
};

function seriesText({ points }: ChartOutput['series'][number], binWidth?: number): string {
  const place = (x: number | string): string =>
    binWidth && binWidth !== 1
      ? `${scalarText(x)} up to ${scalarText(Number(x) + binWidth)}`
      : scalarText(x);
  const spell = ([x, y]: (typeof points)[number]): string => `${place(x)}: ${scalarText(y)}`;
  if (points.length <= POINTS_WRITTEN) return `${points.map(spell).join('; ')}.`;
  const [lowest, highest] = extent(points, ([, y]) => y).map(
    (y) => points.find((point) => point[1] === y) ?? points[0],
  );
  const [first, last] = [points[0], points[points.length - 1]];
  return `${count(points.length, binWidth ? 'bin' : 'point')}. First ${spell(first)}. Last ${spell(last)}. Lowest ${spell(lowest)}. Highest ${spell(highest)}.`;
}

function chartText({ kind, title, xTitle, yTitle, series, binWidth }: ChartOutput): string {
  const heading = [
    title ? `${CHART_NAMES[kind]}, “${title}”.` : `${CHART_NAMES[kind]}.`,
    xTitle && `x is ${xTitle}.`,
    yTitle && `y is ${yTitle}.`,
  ];
  const lines = series.map(
    (each) => (each.name ? `${each.name}. ` : '') + seriesText(each, binWidth),
  );
  return [heading.filter(Boolean).join(' '), ...lines].join('\n');
}

export function ruleVerdict({ survived, failure }: RuleTestOutput): string {
  if (!failure) {
    return `Your rule survived ${count(survived, 'input')}. That is a good sign, but it is not a proof.`;
  }
  return `Your rule broke on try ${formatNumber(survived + 1)}. ${failure.message}`;
}

function ruleTestText(output: RuleTestOutput): string {
  if (!output.failure) return ruleVerdict(output);
  const { input, answer, rightAnswer } = output.failure;
  const answers = [`Your answer: ${answer.text}`, `A right answer: ${rightAnswer.text}`];
  return [ruleVerdict(output), ...input, ...answers].join('\n');
}

export function errorHeading({ name, message, line }: ErrorOutput): string {
  return `${line ? `${name} on line ${line}` : name}${message && `: ${message}`}`;
}

function storedText({ output }: StoredOutput): string {
  const text: unknown = output.text ?? Object(output.data)['text/plain'] ?? output.evalue;
  return [text]
    .flat()
    .filter((piece) => typeof piece === 'string')
    .join('');
}

/** The `text/plain` form, for a terminal, another viewer or a screen reader. */
export function outputText(output: Output): string {
  switch (output.type) {
    case 'printed':
    case 'note':
    case 'drawing':
      return output.text;
    case 'value':
      return output.value.text;
    case 'error':
      return [...(output.calls ?? []), errorHeading(output)].join('\n');
    case 'table':
      return tableText(output);
    case 'chart':
      return chartText(output);
    case 'rule-test':
      return ruleTestText(output);
    case 'steps':
      return `Run this cell on the notebook page to step through ${output.functionName}.`;
    case 'control':
      return 'options' in output
        ? `${output.label}: ${output.value} (one of ${output.options.join(', ')})`
        : `${output.label}: ${output.value} (from ${output.min} to ${output.max})`;
    case 'stored':
      return storedText(output);
  }
}
