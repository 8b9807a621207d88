import * as v from 'valibot';
import { listOf, wholeNumber, type Schema } from '../schema.ts';
import { NOTEBOOK_LIMITS } from './notebook.ts';
import { OUTPUT_LIMITS, type Output, type ShownValue } from './outputs.ts';

const LONGEST_SENTENCE = 20_000;
const MOST_PARTS = 50_000;
const DEEPEST = 50;
const MOST_CALLS = 1000;

const textUpTo = (length: number): Schema<string> => v.pipe(v.string(), v.maxLength(length));
const isPlainObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const longText = textUpTo(NOTEBOOK_LIMITS.bytes);
const sentence = textUpTo(LONGEST_SENTENCE);
const label = textUpTo(OUTPUT_LIMITS.labelLength);
const number = v.custom<number>(Number.isFinite);
const amount = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const scalar = v.union([v.null(), v.boolean(), number, textUpTo(OUTPUT_LIMITS.cellLength)]);

/** By hand and without recursion, so that no depth of nesting can overflow the stack. */
function isShownValue(root: unknown): boolean {
  const queue: [value: unknown, depth: number][] = [[root, 0]];
  for (const [value, depth] of queue) {
    if (!isPlainObject(value) || depth > DEEPEST) return false;
    const { text, parts = [], leftOut = 0 } = value;
    if (typeof text !== 'string' || !Array.isArray(parts) || !v.is(amount, leftOut)) return false;
    if (queue.length + parts.length > MOST_PARTS) return false;
    for (const part of parts) {
      if (!Array.isArray(part) || typeof part[0] !== 'string') return false;
      queue.push([part[1], depth + 1]);
    }
  }
  return true;
}

const table = v.pipe(
  v.object({
    type: v.literal('table'),
    columns: listOf(label, OUTPUT_LIMITS.columns),
    rows: listOf(listOf(scalar, OUTPUT_LIMITS.columns), OUTPUT_LIMITS.rows),
    leftOut: v.optional(amount),
  }),
  v.check(
    ({ columns, rows }) =>
      rows.length * columns.length <= OUTPUT_LIMITS.tableCells &&
      rows.every((row) => row.length === columns.length),
  ),
);

const point = v.strictTuple([v.union([number, label]), number]);

const chart = v.pipe(
  v.object({
    type: v.literal('chart'),
    kind: v.picklist(['line', 'bar', 'scatter', 'histogram']),
    title: v.optional(label),
    xTitle: v.optional(label),
    yTitle: v.optional(label),
    binWidth: v.optional(number),
    series: listOf(
      v.object({ name: v.optional(label), points: listOf(point, OUTPUT_LIMITS.points) }),
      OUTPUT_LIMITS.series,
    ),
  }),
  v.check(({ kind, series }) => {
    const xs = series.flatMap(({ points }) => points.map(([x]) => x));
    const hasNamedBars = kind === 'bar' && xs.some((x) => typeof x === 'string');
    return (
      xs.length <= OUTPUT_LIMITS.points && (!hasNamedBars || new Set(xs).size <= OUTPUT_LIMITS.bars)
    );
  }),
);

const drawing = v.object({
  type: v.literal('drawing'),
  drawing: label,
  data: v.unknown(),
  text: sentence,
});

const answer = v.object({ text: sentence, drawing });

const control = { type: v.literal('control'), label };

/** An output from a file, a link or storage. A drawing checks its own data, and a trace is dropped. */
export const outputSchema: Schema<Output> = v.variant('type', [
  v.object({
    type: v.literal('printed'),
    stream: v.picklist(['stdout', 'stderr']),
    text: longText,
  }),
  v.object({ type: v.literal('value'), value: v.custom<ShownValue>(isShownValue) }),
  v.object({
    type: v.literal('error'),
    name: longText,
    message: longText,
    line: v.optional(amount),
    calls: v.optional(listOf(longText, MOST_CALLS)),
  }),
  v.object({ type: v.literal('note'), text: sentence }),
  table,
  chart,
  drawing,
  v.object({
    type: v.literal('rule-test'),
    problem: label,
    survived: amount,
    failure: v.optional(
      v.object({ message: sentence, input: listOf(sentence, 10), answer, rightAnswer: answer }),
    ),
  }),
  v.object({
    type: v.literal('steps'),
    language: v.picklist(['javascript', 'python']),
    functionName: sentence,
    source: longText,
    follower: v.optional(v.object({ name: label, data: v.unknown() })),
  }),
  v.object({ ...control, value: number, min: number, max: number, step: number }),
  v.object({ ...control, value: scalar, options: listOf(scalar, OUTPUT_LIMITS.options) }),
  v.object({
    type: v.literal('stored'),
    output: v.custom<Record<string, unknown>>(isPlainObject),
  }),
]);
