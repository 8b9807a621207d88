// The teacher's own file, with the marks put in and nothing else changed.
import { InputError } from '../../input-error.ts';
import { count, formatNumber, quote } from '../../words.ts';
import { keepAsText } from '../../write-csv.ts';
import type { ClassTable } from '../class-list.ts';
import { nameKey } from '../model.ts';
import { encodeText, type ListFile } from './list-file.ts';
import { cellText, isQuoted } from './table.ts';

export interface GradebookColumn {
  readonly title: string;
  /** Used unless the file has a maximum of its own for this column. */
  readonly outOf: number;
  /** From 0 to 1, for each of the table's students. Where there is none, the cell is left alone. */
  readonly shares: readonly (number | undefined)[];
}

export interface Gradebook {
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** What was done, for the teacher. */
  readonly notes: readonly string[];
}

function numberIn(raw: string | undefined): number | undefined {
  const [, whole, fraction = '0'] = /^([\d.,]*?\d)(?:[.,](\d+))?$/.exec(cellText(raw)) ?? [];
  return whole === undefined ? undefined : Number(`${whole.replace(/\D/g, '')}.${fraction}`);
}

/** As the file's own numbers have it. With none to go by, semicolons mean decimal commas. */
function decimalMark({ rows, delimiter }: ClassTable): string {
  for (const { raw } of rows) {
    for (const cell of raw) {
      const mark = /^[\s"]*\d+([.,])\d{1,2}(?:000)?[\s"]*$/.exec(cell)?.[1];
      if (mark) return mark;
    }
  }
  return delimiter === ';' ? ',' : '.';
}

/** Canvas reads “(12)” at the end as the id of another assignment, and skips its own totals. */
const canvasTitle = (title: string): string =>
  title
    .replace(/\((\d+)\)$/, '[$1]')
    .replace(/(Current|Final|Override) (Score|Points|Grade)/g, '$1-$2');

/** Canvas heads an assignment “Title (77)”, and Moodle “Assignment: Title (Real)”. */
function headsAssignment(heading: string, title: string): boolean {
  const bare = heading.replace(/ \((\d+|Real|Punkte|Brut)\)$/, '');
  const forms = [heading, bare, ...(bare === heading ? [] : [bare.replace(/^[^:]*: /, '')])];
  return forms.some((form) => nameKey(form) === nameKey(title));
}

/** A worksheet holds one assignment. Titles must differ. */
export function writeGradebook(
  file: ListFile,
  table: ClassTable,
  columns: readonly GradebookColumn[],
): Gradebook {
  const { form, delimiter, rows, layout, students } = table;
  const { header, roles } = layout;
  const cells = rows.map(({ raw }) => [...raw]);
  const mark = decimalMark(table);
  const isAllQuoted = rows
    .slice(Math.max(header, 0))
    .every(({ raw }) => raw.every((cell) => !cell || isQuoted(cell)));
  const write = (text: string): string =>
    isAllQuoted || text.includes(delimiter) || text.includes('"')
      ? `"${text.replaceAll('"', '""')}"`
      : text;
  const writeNumber = (value: number): string =>
    write(String(Number(value.toFixed(2))).replace('.', mark));
  // Canvas's row of points possible is the one before the students that has a first cell.
  const pointsRow =
    form === 'canvas'
      ? cells
          .slice(header + 1, students[0].row)
          .find((row) => cellText(row[0]) && !cellText(row[1]))
      : undefined;
  const notes: string[] = [];
  const taken = new Set<number>();

  function addColumn(heading: string, outOf: number): number {
    const body = cells.slice(Math.max(header, 0));
    const at = Math.max(...body.map((row) => row.length));
    for (const row of body) while (row.length <= at) row.push('');
    if (header >= 0) cells[header][at] = write(heading);
    if (pointsRow) pointsRow[at] = writeNumber(outOf);
    return at;
  }

  function fill(at: number, { shares }: GradebookColumn, outOf: (row: string[]) => number): void {
    taken.add(at);
    students.forEach(({ row }, index) => {
      const share = shares[index];
      if (share === undefined) return;
      while (cells[row].length <= at) cells[row].push('');
      cells[row][at] = writeNumber(share * outOf(cells[row]));
    });
  }

  function maximumOf(row: readonly string[]): number {
    const maximum = numberIn(row[roles.indexOf('maximum')]);
    if (maximum !== undefined) return maximum;
    throw new InputError(
      'This worksheet has no maximum grade. In Moodle, grade the assignment in points and not on a scale, and download the worksheet again.',
    );
  }

  if (form === 'moodle-worksheet' && columns.length > 1)
    throw new InputError('A Moodle worksheet holds one assignment. Open that one, and export it.');
  for (const column of columns) {
    const marks = count(column.shares.filter((share) => share !== undefined).length, 'mark');
    const title = keepAsText(form === 'canvas' ? canvasTitle(column.title) : column.title);
    const known =
      form === 'moodle-worksheet'
        ? roles.indexOf('grade')
        : (cells[header] ?? []).findIndex(
            (raw, at) =>
              (roles[at] === 'other' || roles[at] === 'grade') &&
              !taken.has(at) &&
              headsAssignment(cellText(raw), title) &&
              (!pointsRow || numberIn(pointsRow[at]) !== undefined),
          );
    const at = known < 0 ? addColumn(title, column.outOf) : known;
    const outOf =
      form === 'moodle-worksheet'
        ? maximumOf
        : (): number => numberIn(pointsRow?.[at]) || column.outOf;
    fill(at, column, outOf);
    const most = formatNumber(outOf(cells[students[0].row]), 2).replace(/\.?0+$/, '');
    const heading = quote(header < 0 ? title : cellText(cells[header][at]));
    notes.push(
      known < 0
        ? `The new column ${heading} has ${marks}, out of ${most}.`
        : `Your column ${heading} now has ${marks} from here, out of ${most}.`,
    );
  }
  if (students.every(({ ids }) => ids.length === 0))
    notes.push('This list has no ids or email addresses, so Moodle and Canvas cannot import it.');
  if (form === 'canvas' && delimiter === '\t')
    notes.push(
      'Canvas does not import tabs. Use the file that it gave you as the list, and not pasted cells.',
    );

  const pieces = rows.map(
    ({ start }, at) => file.text.slice(rows[at - 1]?.end ?? 0, start) + cells[at].join(delimiter),
  );
  const text = pieces.join('') + file.text.slice(rows[rows.length - 1].end);
  return { bytes: encodeText(text, file.encoding), notes };
}
