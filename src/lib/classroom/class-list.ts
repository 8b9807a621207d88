import { greatest } from 'd3-array';
import { dsvFormat } from 'd3-dsv';
import { InputError } from '../input-error.ts';
import { cleanText } from '../text.ts';
import { nameKey, tidyName } from './model.ts';

const NAME_COLUMN =
  /^((full|first|last|given|family|student|pupil)[ _]?)?(name|surname|forename|student|pupil)s?$/i;
const isNotAName = (cell: string): boolean => cell.includes('@') || !/\p{L}/u.test(cell);

const QUOTED_CELL = /(^|[,;\t]) *("(?:[^"]|"")*") *(?=[,;\t]|$)/gm;

/** Splits at the separator that the most lines have. */
function rowsOf(text: string): string[][] {
  const unquoted = text.replace(QUOTED_CELL, '$1_');
  const lines = unquoted.split('\n').map((line) => line.trim());
  const separator =
    greatest(['\t', ';', ','], (each) => lines.filter((line) => line.includes(each)).length) ?? ',';
  // A quotation mark that opens a nickname, or is never closed, would swallow the names after it.
  const rows = /(^|[,;\t]) *"/m.test(unquoted)
    ? text.split('\n').map((line) => line.split(separator))
    : dsvFormat(separator).parseRows(text.replace(QUOTED_CELL, '$1$2'));
  return rows.map((cells) => cells.map((cell) => tidyName(cell)));
}

/** Room for 3,000 students, with titles and a wide gradebook. */
const MAX_ROWS = 10_000;
const MAX_CELLS = 2_000_000;

function linesOf(text: string): string[] {
  const lines: string[] = [];
  let cells = 0;
  for (const [line] of cleanText(text).matchAll(/[^\n]+/g)) {
    if (!/[^\s,;]/.test(line)) continue;
    cells += line.split(/[,;\t]/, MAX_CELLS + 1).length;
    if (lines.push(line) > MAX_ROWS || cells > MAX_CELLS) {
      throw new InputError('A class list can have at most 10,000 rows and 2,000,000 cells.');
    }
  }
  return lines;
}

/** One name a line, or rows pasted from a spreadsheet, with or without their header. */
export function readClassList(text: string): string[] {
  const lines = linesOf(text).map((line) => line.replace(/^\s*(\d+[.)]|[-*•])\s+/, ''));
  const rows = rowsOf(lines.join('\n')).filter((cells) => cells.some(Boolean));
  const isHeading = (cell: string, row: number, column: number): boolean =>
    NAME_COLUMN.test(cell) && cell !== rows[row + 1]?.[column] && cell !== rows[row - 1]?.[column];
  const header = rows.findIndex((cells, row) =>
    cells.some((cell, column) => isHeading(cell, row, column)),
  );
  // Under a header of one column, a comma is part of the name.
  const hasColumns = header >= 0 && rows[header].length > 1;
  const isRunOn =
    header < 0 && rows.length === 1 && rows[0].filter((cell) => cell.includes(' ')).length > 1;
  return (isRunOn ? rows[0].map((cell) => [cell]) : rows.slice(header + 1))
    .map((cells) =>
      cells.filter((_, column) => !hasColumns || NAME_COLUMN.test(rows[header][column] ?? '')),
    )
    .map((cells) => cells.filter((cell) => !isNotAName(cell)).join(' '))
    .filter(Boolean);
}

/** The same for “Zoë Smith-Lee” and “SMITH LEE, Zoe”. */
function looseKey(name: string): string {
  const letters = nameKey(name)
    .normalize('NFD')
    .replace(/[\u0300-\u036f'’.]/g, '');
  return letters
    .split(/[\s,-]+/)
    .filter(Boolean)
    .sort()
    .join('');
}

export function compareWithClass(
  classList: readonly string[],
  handedIn: readonly string[],
): { missing: string[]; unlisted: string[] } {
  const unlisted = handedIn.map((name) => ({ name, key: looseKey(name) }));
  const missing = classList.filter((name) => {
    const wanted = looseKey(name);
    const match = unlisted.findIndex(({ key }) => key === wanted);
    if (match >= 0) unlisted.splice(match, 1);
    return match < 0;
  });
  return { missing, unlisted: unlisted.map(({ name }) => name) };
}
