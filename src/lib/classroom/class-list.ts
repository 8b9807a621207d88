import { InputError } from '../input-error.ts';
import { isNameRole, isNotAStudent, roleOfHeading, type Role } from './lists/headings.ts';
import {
  EMAIL,
  guessLayout,
  headerByHeadings,
  isWorksheet,
  PARTICIPANT,
  type Layout,
} from './lists/layout.ts';
import { cellText, DELIMITERS, readTable, type Delimiter, type TableRow } from './lists/table.ts';
import { tidyName } from './model.ts';
import { nameWords } from './name-match.ts';

export const MAX_STUDENTS = 3000;

/** `table` covers Moodle's gradebook, which takes any table that has ids or addresses. */
export type ListForm = 'canvas' | 'moodle-worksheet' | 'table' | 'names';

export interface ListedStudent {
  readonly name: string;
  /** The name with a nickname in it, if the list gives one. */
  readonly knownAs?: string;
  /** Each with its kind: `canvas:501`, `moodle:11`, `id:001004`, `email:p4@example.org`. */
  readonly ids: readonly string[];
  /** Its place in `rows`. */
  readonly row: number;
}

export interface ClassTable {
  readonly form: ListForm;
  readonly delimiter: Delimiter;
  readonly rows: readonly TableRow[];
  readonly layout: Layout;
  /** Empty if the columns of names cannot be told. The teacher must then give a layout. */
  readonly students: readonly ListedStudent[];
  /** The rows that are neither the header nor a student. */
  readonly skipped: readonly string[];
}

type Cells = readonly (readonly string[])[];

const ROWS_SAMPLED = 40;
const BULLET = /^(\d+[.)]|[-*•])\s+/;
const ADDRESS_IN_NAME = /\s+[<(]?([^\s@<(]+@[^\s@>)]+)[>)]?$/;
/** The login that Canvas makes up for its test student, whose name is in the site's language. */
const TEST_LOGIN = /^[0-9a-f]{40}$/;

const cellsOf = (rows: readonly TableRow[]): Cells => rows.map(({ raw }) => raw.map(cellText));
const countFilled = (cells: readonly string[] = []): number => cells.filter(Boolean).length;

/** Undefined if each line is one name, whose comma is then part of it. */
function findDelimiter(text: string): Delimiter | undefined {
  const samples = DELIMITERS.map((delimiter) => {
    const cells = cellsOf(readTable(text, delimiter, ROWS_SAMPLED));
    return { delimiter, cells, headings: cells[headerByHeadings(cells)] };
  });
  const isSplit = ({ cells }: { cells: Cells }): boolean =>
    cells.filter((row) => row.length > 1).length * 2 >= cells.length;
  const headed = samples.find(({ headings, cells, delimiter }) => {
    // “Last name, First name” above tabs is one heading.
    const isOutdone =
      delimiter === ',' && samples.some((each) => each.cells !== cells && isSplit(each));
    return countFilled(headings) > 1 && !isOutdone;
  });
  const found = headed ?? samples.find(isSplit);
  if (found?.delimiter !== ',' || headed) return found?.delimiter;
  const isField = (cell: string): boolean => cell === '' || /[\d@,]/.test(cell);
  const withFields = found.cells.filter((row) => row.length > 1 && row.some(isField));
  return withFields.length * 2 >= found.cells.length && found.cells.length > 1 ? ',' : undefined;
}

/** One line of several whole names, as they are copied from an email. */
function splitRunOn(text: string): TableRow[] | undefined {
  const runs = ([';', ','] as const).map((delimiter) => readTable(text, delimiter, 2));
  const run = runs.find(
    (rows) =>
      rows.length === 1 &&
      rows[0].raw.filter((raw) => /\S [^@]*\p{L}/u.test(cellText(raw))).length > 1 &&
      headerByHeadings(cellsOf(rows)) < 0,
  )?.[0];
  let end = (run?.start ?? 0) - 1;
  return run?.raw.map((raw) => ({ raw: [raw], start: end + 1, end: (end += raw.length + 1) }));
}

/** `One, Pupil,501` under `Name,ID` has one cell too many, because nobody quoted the name. */
function rejoinNames(rows: readonly TableRow[], { header, roles }: Layout): TableRow[] {
  const at = roles.indexOf('name');
  return rows.map((row) => {
    const { raw } = row;
    if (header < 0 || at < 0 || raw.length !== roles.length + 1 || !/^ +\p{L}/u.test(raw[at + 1]))
      return row;
    return {
      ...row,
      raw: [...raw.slice(0, at), `${raw[at]},${raw[at + 1]}`, ...raw.slice(at + 2)],
    };
  });
}

/** With no headings, lone cells that an empty row parts from the table are its title. */
function firstRowBelowTitle(text: string, rows: readonly TableRow[], cells: Cells): number {
  const first = cells.findIndex((row) => countFilled(row) > 1);
  const gap = first > 0 ? text.slice(rows[first - 1].end, rows[first].start) : '';
  return first < 4 && gap.split(/\r\n?|\n/).length > 2 ? first : 0;
}

function formOf(cells: Cells, { header, roles }: Layout): ListForm {
  if (header < 0) return roles.length > 1 ? 'table' : 'names';
  const headings = cells[header].join('\n').toLowerCase();
  if (/^(student|lastname\nfirstname)\nid\n(.*\n)*section$/m.test(headings)) return 'canvas';
  return isWorksheet(cells.slice(header + 1), roles) ? 'moodle-worksheet' : 'table';
}

function nameOf(cell: (role: Role) => string): string {
  const [whole, first, last] = [cell('name'), cell('first'), cell('last')];
  // “Name” is the surname beside “Vorname”, and “Nombre” the first name beside “Apellidos”.
  const holds = (part: string): boolean =>
    nameWords(whole).length > nameWords(part).length &&
    nameWords(part).every((word) => nameWords(whole).includes(word));
  if (whole && holds(first) && holds(last)) return whole;
  return [first || whole, cell('middle'), last || (first && whole)].join(' ');
}

function studentOf(
  cells: readonly string[],
  row: number,
  { roles }: Layout,
  form: ListForm,
): ListedStudent | undefined {
  const cell = (role: Role): string => cells[roles.indexOf(role)] ?? '';
  const written = nameOf(cell)
    .trim()
    .replace(BULLET, '')
    .replace(/[,;]+$/, '');
  const ids = roles.flatMap((role, at) => {
    const id = (role === 'id' || role === 'email') && cells[at];
    if (!id) return [];
    if (EMAIL.test(id)) return `email:${id.toLowerCase()}`;
    if (at !== roles.indexOf('id')) return `id:${id}`;
    if (form === 'moodle-worksheet') return `moodle:${PARTICIPANT.exec(id)?.[2] ?? id}`;
    return `${form === 'canvas' ? 'canvas' : 'id'}:${id}`;
  });
  const address = ADDRESS_IN_NAME.exec(written.slice(0, 300));
  // With blind marking, a worksheet has no names.
  const name = tidyName(
    written.slice(0, address?.index) || (form === 'moodle-worksheet' ? cell('id') : ''),
  );
  const isStudent =
    form === 'canvas' || form === 'moodle-worksheet'
      ? /\d/.test(cell('id')) && !cells.some((each) => TEST_LOGIN.test(each))
      : cells.length > 1 || roles.length < 3;
  if (!isStudent || isNotAStudent(name)) return undefined;
  if (address) ids.push(`email:${address[1].toLowerCase()}`);
  const surname = cell('last') || (name.includes(',') ? name.split(',')[0] : name.split(' ').pop());
  const knownAs = cell('nickname') && tidyName(`${cell('nickname')} ${surname}`);
  return { name, ids, row, ...(knownAs && { knownAs }) };
}

/** A platform's file, cells from a spreadsheet, or one name a line. */
export function readClassTable(text: string, given?: Layout): ClassTable {
  const runOn = splitRunOn(text);
  const found = runOn ? undefined : findDelimiter(text);
  const delimiter = found ?? '\t';
  const split = runOn ?? readTable(text, delimiter);
  const firstCells = cellsOf(split);
  const layout: Layout =
    given ??
    (found ? guessLayout(firstCells) : { header: headerByHeadings(firstCells), roles: ['name'] });
  const rows = delimiter === ',' ? rejoinNames(split, layout) : split;
  const cells = rows.map((row, at) => (row === split[at] ? firstCells[at] : row.raw.map(cellText)));
  const form = formOf(cells, layout);
  const table = { form, delimiter, rows, layout };
  if (
    rows.length > layout.header + 1 &&
    form !== 'moodle-worksheet' &&
    !layout.roles.some(isNameRole)
  )
    return { ...table, students: [], skipped: [] };

  const [students, skipped, seen] = [[] as ListedStudent[], [] as string[], new Set<string>()];
  const headings = cells[layout.header]?.join();
  const first = layout.header + 1 || firstRowBelowTitle(text, rows, cells);
  cells.forEach((row, at) => {
    if (at === layout.header) return;
    const isHeadings =
      row.join() === headings || (row.length === 1 && isNameRole(roleOfHeading(row[0])));
    const student = at >= first && !isHeadings ? studentOf(row, at, layout, form) : undefined;
    // A student in two sections has two rows. Without an id, two equal rows are two students.
    const identity = student?.ids.length ? [student.name, ...student.ids].join('\n') : undefined;
    if (student && !(identity && seen.has(identity))) students.push(student);
    else skipped.push(student?.name ?? row.find(Boolean) ?? '');
    if (identity) seen.add(identity);
  });
  if (students.length === 0) throw new InputError('There are no names in this class list.');
  if (students.length > MAX_STUDENTS)
    throw new InputError('A class can have at most 3,000 students. Split this list into classes.');
  return { ...table, students, skipped };
}

/** For where nobody can be asked about the columns. */
export function readKnownClassTable(text: string): ClassTable {
  const table = readClassTable(text);
  if (table.students.length > 0) return table;
  throw new InputError(
    'It is not clear which column holds the names. Head it “Name”, or head two “First name” and “Last name”.',
  );
}

export const readClassList = (text: string): string[] =>
  readKnownClassTable(text).students.map(({ name }) => name);
