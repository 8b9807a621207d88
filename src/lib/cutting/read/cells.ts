import { dsvFormat } from 'd3-dsv';
import { MOMENT } from './moment.ts';

export type Delimiter = '\t' | ';' | '|' | ',' | ' ';

const DELIMITERS: readonly Delimiter[] = ['\t', ';', '|', ','];
const SPACED_CELL = new RegExp(String.raw`(?:"[^"]*"|${MOMENT})(?!\S)|\S+`, 'giu');

/** d3-dsv takes a cell as quoted only, and always, if a quote is its very first character. */
function splitter(delimiter: Delimiter): (line: string) => string[] {
  const { parseRows } = dsvFormat(delimiter);
  const cell = new RegExp(` *("(?:[^"]|"")*") *(?![^${delimiter}])|[^${delimiter}]+`, 'g');
  const tidy = (line: string): string => line.replace(cell, (bare, quoted) => quoted ?? ` ${bare}`);
  return (line) => parseRows(line.includes('"') ? tidy(line) : line)[0] ?? [];
}

const SPLITTERS = Object.fromEntries(DELIMITERS.map((mark) => [mark, splitter(mark)]));

/** The delimiters that a line uses outside its quotes, the surest first. Spaces come last. */
export function delimitersOf(line: string): Delimiter[] {
  const bare = line.replace(/"[^"]*"/g, '""').trim();
  return [...DELIMITERS.filter((delimiter) => bare.includes(delimiter)), ' '];
}

/** The cells of a row, trimmed and unquoted, without the empty ones at its end. */
export function splitCells(line: string, delimiter: Delimiter): string[] {
  if (delimiter === ' ') {
    return (line.match(SPACED_CELL) ?? []).map((cell) => cell.replace(/^"(.*)"$/, '$1'));
  }
  // Markdown writes a bar inside a cell as \|.
  const row = delimiter === '|' ? line.replaceAll('\\|', '¦') : line;
  const cells = SPLITTERS[delimiter](row).map((cell) => cell.trim());
  while (cells.at(-1) === '') cells.pop();
  return cells;
}

/** A spreadsheet's errors, such as #N/A, #DIV/0! and ####, start with # but are not comments. */
const HASH = /#(?!N\/[AVD]\b|[A-Z/0]{3,12}[!?]|#{1,30}[,;\t])/.source;
const COMMENT = new RegExp(`(^|[^#])${HASH}|//`);
const COMMENT_LINE = new RegExp(`^\\s*(?:"# |${HASH}|//)`);

export const isComment = (line: string): boolean => COMMENT_LINE.test(line);

export function withoutComment(line: string): string {
  const found = COMMENT.exec(line);
  return found ? line.slice(0, found.index) + (found[1] ?? '') : line;
}
