import { dsvFormat } from 'd3-dsv';
import { nameLanguages, type HowWritten } from '../exercise/how-written.ts';
import type { MarkedStudent } from './mark.ts';
import type { Assignment } from './model.ts';

const COLUMNS_AN_EXERCISE = ['best %', 'first %', 'attempts', 'hints'];
const COLUMNS_A_CODE_EXERCISE = ['language', 'written'];
const WAY_NAMES: Readonly<Record<HowWritten['way'], string>> = {
  typed: 'typed',
  'typed-after-lines': 'typed after seeing the lines',
  arranged: 'arranged',
};

// A spreadsheet may split at any of these, so a cell is quoted if one of them needs it.
const DIALECTS = [',', ';', '\t'].map((separator) => dsvFormat(separator));

/** A leading apostrophe keeps a spreadsheet from reading text as a formula or a number. */
function cell(value: string | number): string {
  if (typeof value === 'number') return String(value);
  const text = /^\s*[=+\-@＝＋－＠]|^0\d*$/.test(value) ? `'${value}` : value;
  return DIALECTS.map((each) => each.formatValue(text)).find((quoted) => quoted !== text) ?? text;
}

// Whole numbers, because a decimal point means something else in half the world's spreadsheets.
const points = (share: number): number => Math.round(share * 100);

/** With a byte-order mark, without which Excel garbles names that are not in ASCII. */
export function marksCsv(
  assignment: Assignment,
  students: readonly MarkedStudent[],
  missing: readonly string[] = [],
): string {
  // By kind and not by who tried it, so that the columns follow from the assignment alone.
  const code = assignment.exercises.flatMap((id, index) =>
    students[0]?.exercises[index].kind === 'code' ? { id, index } : [],
  );
  const header = ['Name', 'Total %', 'Handed in', 'Flags', 'Saw the answer'].concat(
    assignment.exercises.flatMap((id) => COLUMNS_AN_EXERCISE.map((column) => `${id} ${column}`)),
    code.flatMap(({ id }) => COLUMNS_A_CODE_EXERCISE.map((column) => `${id} ${column}`)),
  );
  const marked = students.map(({ name, total, date, flags, exercises }) => [
    name,
    total === undefined ? '' : points(total),
    date,
    flags.join('; '),
    assignment.exercises.filter((_, index) => exercises[index].summary.revealed).join(' '),
    ...exercises.flatMap(({ summary: { best, first, attempts, hints }, notMarked }) => [
      notMarked.best ? '' : points(best),
      notMarked.first ? '' : points(first),
      attempts,
      hints,
    ]),
    ...code.flatMap(({ index }) => {
      const { written } = exercises[index];
      return written ? [nameLanguages(written), WAY_NAMES[written.way]] : ['', ''];
    }),
  ]);
  const absent = missing.map((name) =>
    header.map((_, at) => [name, '', '', 'Not handed in'][at] ?? ''),
  );
  return `\uFEFF${[header, ...marked, ...absent].map((row) => `${row.map(cell).join(',')}\r\n`).join('')}`;
}
