import { dsvFormat } from 'd3-dsv';

// A spreadsheet may split at any of these, so a cell is quoted if one of them needs it.
const DIALECTS = [',', ';', '\t'].map((separator) => dsvFormat(separator));

/** A leading apostrophe keeps a spreadsheet from reading text as a formula or a number. */
export const keepAsText = (text: string): string =>
  /^\s*[=+\-@＝＋－＠]|^0\d*$/.test(text) ? `'${text}` : text;

function cell(value: string | number): string {
  if (typeof value === 'number') return String(value);
  const text = keepAsText(value);
  return DIALECTS.map((each) => each.formatValue(text)).find((quoted) => quoted !== text) ?? text;
}

/** With a byte-order mark, without which Excel garbles names that are not in ASCII. */
export function writeCsv(rows: readonly (readonly (string | number)[])[]): string {
  return `\uFEFF${rows.map((row) => `${row.map(cell).join(',')}\r\n`).join('')}`;
}
