import { escapeMarkup } from '../../escape-markup.ts';
import { outputText } from '../output-text.ts';
import type { ErrorOutput, Output, Scalar, TableOutput } from '../outputs.ts';
import { ADDITIONS_VERSION, OUTPUT_TYPE, splitLines, type Fields } from './format.ts';

/** A picture of an output that other viewers can show, if it has one. */
export type SvgOf = (output: Output) => Promise<string | undefined>;

/** Other viewers get this many rows. Solvable's own copy has them all. */
const HTML_ROWS = 100;

function tableHtml({ columns, rows, leftOut = 0 }: TableOutput): string {
  const row = (tag: string, cells: readonly Scalar[]): string =>
    `<tr>${cells.map((cell) => `<${tag}>${escapeMarkup(String(cell ?? ''))}</${tag}>`).join('')}</tr>\n`;
  const body = rows.slice(0, HTML_ROWS).map((cells) => row('td', cells));
  const more = rows.length - body.length + leftOut;
  const rest = more > 0 ? `\n<p>Rows left out: ${more}</p>` : '';
  return `<table>\n${row('th', columns)}${body.join('')}</table>${rest}`;
}

function writeError({ name, message, line, calls = [] }: ErrorOutput): Fields {
  const where = line === undefined || calls.length > 0 ? calls : [`Line ${line}`];
  const traceback = [...where, `${name}: ${message}`];
  return { output_type: 'error', ename: name, evalue: message, traceback };
}

export async function writeOutput(
  output: Output,
  count: number | null,
  svgOf?: SvgOf,
): Promise<Fields> {
  if (output.type === 'stored') return output.output;
  if (output.type === 'error') return writeError(output);
  if (output.type === 'printed') {
    return { output_type: 'stream', name: output.stream, text: splitLines(output.text) };
  }
  const svg = await svgOf?.(output);
  const kept = output.type === 'steps' ? { ...output, trace: undefined } : output;
  const data = {
    'text/plain': splitLines(outputText(output)),
    ...(output.type === 'table' && { 'text/html': splitLines(tableHtml(output)) }),
    ...(svg && { 'image/svg+xml': splitLines(svg) }),
    [OUTPUT_TYPE]: { version: ADDITIONS_VERSION, output: kept },
  };
  return output.type === 'value'
    ? { output_type: 'execute_result', execution_count: count, data, metadata: {} }
    : { output_type: 'display_data', data, metadata: {} };
}
