// Tells a list's header and columns from their headings, and then from what is in them.
import { isNameRole, isNotAStudent, roleOfHeading, type Role } from './headings.ts';

export interface Layout {
  /** The row of headings, or -1. Students come after it. */
  readonly header: number;
  readonly roles: readonly Role[];
}

type Cells = readonly (readonly string[])[];

export const EMAIL = /^[^\s@]+@[^\s@]+$/;
const NUMBER = /^\d+([.,]\d+)?$/;
/** Moodle's “Participant 14”, in any language. */
export const PARTICIPANT = /^(\D+?) ?(\d+)$/;
const MOST_TITLE_ROWS = 20;

const isData = (cell: string): boolean => EMAIL.test(cell) || NUMBER.test(cell);
const filled = (cells: readonly string[]): string[] => cells.filter(Boolean);
const columnOf = (rows: Cells, at: number): string[] => filled(rows.map((row) => row[at] ?? ''));
const mostly = (cells: readonly string[], test: (cell: string) => boolean): boolean =>
  cells.length > 0 && cells.filter(test).length >= cells.length * 0.75;

/** “Student” and “Pupil” head columns, but are names too. */
function isHeader(rows: Cells, at: number): boolean {
  const cells = filled(rows[at]);
  const roles = cells.map((cell) => roleOfHeading(cell)).filter((role) => role !== undefined);
  if (roles.length > 1 && roles.some((role) => role !== 'other') && !cells.some(isData))
    return true;
  const column = rows[at].findIndex((cell) => isNameRole(roleOfHeading(cell)));
  if (column < 0) return false;
  if (roles.length > 1) return true;
  if (cells.length === 1) return at < 4;
  const isRepeated = rows.some((row, other) => other !== at && row[column] === rows[at][column]);
  const isBelowTitles = rows.slice(0, at).every((row) => filled(row).length < cells.length);
  return isBelowTitles && !isRepeated && !cells.some(isData) && !isNotAStudent(cells.join(' '));
}

export const headerByHeadings = (rows: Cells): number =>
  rows.slice(0, MOST_TITLE_ROWS).findIndex((_, at) => isHeader(rows, at));

/** In any language, a header has words above the columns of addresses or numbers. */
function headerByContents(rows: Cells): number {
  const at = rows.findIndex((row) => filled(row).length > 1);
  if (at < 0 || rows[at].some(isData)) return -1;
  const below = rows.slice(at + 1);
  const headsData = (cell: string, column: number): boolean =>
    /\p{L}/u.test(cell) && !/\d/.test(cell) && mostly(columnOf(below, column), isData);
  return rows[at].some(headsData) ? at : -1;
}

/** Moodle's worksheet starts with its identifiers, and has the grade just before its maximum. */
export function isWorksheet(body: Cells, roles: readonly Role[]): boolean {
  const prefixes = body.map((row) => PARTICIPANT.exec(row[0])?.[1] ?? '');
  const common = prefixes.find(Boolean);
  return (
    roles[0] === 'id' &&
    roles.includes('grade') &&
    mostly(
      prefixes,
      (prefix) => prefix === common && (prefix.length > 4 || /\P{ASCII}/u.test(prefix)),
    )
  );
}

function withWorksheetRoles(body: Cells, roles: readonly Role[]): readonly Role[] {
  const maximum = roles.findIndex((_, at) => {
    const cells = columnOf(body, at);
    return (
      at > 1 &&
      cells.length === body.length &&
      new Set(cells).size === 1 &&
      /^\d+[.,]\d+$/.test(cells[0])
    );
  });
  if (maximum < 0 || roles.includes('maximum') || roles.length < maximum + 3) return roles;
  const guess = roles.map((role) => (role === 'grade' ? 'other' : role));
  const guessed = Object.assign(guess, { 0: 'id', [maximum - 1]: 'grade', [maximum]: 'maximum' });
  return isWorksheet(body, guessed) ? guessed : roles;
}

/** The columns of names, if only one reading is likely. */
function nameColumns(body: Cells, free: readonly number[]): number[] | undefined {
  const cellsAt = (at: number): string[] => columnOf(body, at);
  const full = free.filter((at) => cellsAt(at).length * 2 >= body.length);
  const wordy = full.filter((at) =>
    mostly(cellsAt(at), (cell) => /^[^\d@]+$/.test(cell) && /\p{L}.*\p{L}|\p{Lo}/u.test(cell)),
  );
  const isVaried = (at: number): boolean =>
    body.length < 2 || new Set(cellsAt(at)).size * 2 > body.length;
  const isSpaced = (at: number): boolean =>
    mostly(cellsAt(at), (cell) => /\p{L}.*[ ,]/u.test(cell));
  const varied = wordy.filter(isVaried);
  const isPair = ([one, other, ...more]: readonly number[]): boolean =>
    other === one + 1 && more.length === 0 && !isSpaced(one) && !isSpaced(other);
  if (varied.length === 1 && isSpaced(varied[0])) return varied;
  if (isPair(wordy)) return wordy;
  if (isPair(varied)) return varied;
  if (wordy.length === 1 && varied.length === 1) return wordy;
  const numbered = full.filter((at) => isVaried(at) && isSpaced(at));
  return varied.length === 0 && numbered.length === 1 ? numbered : undefined;
}

function roleByContents(cells: readonly string[], hasHeader: boolean): Role {
  if (mostly(cells, (cell) => EMAIL.test(cell))) return 'email';
  const areIds =
    new Set(cells).size === cells.length &&
    mostly(cells, (cell) => /^[a-z]{0,3}\d{3,}$/i.test(cell));
  return areIds && !hasHeader ? 'id' : 'other';
}

/** Where the names cannot be told, no column has a name's role. */
export function guessLayout(rows: Cells): Layout {
  const named = headerByHeadings(rows);
  const header = named < 0 ? headerByContents(rows) : named;
  const body = rows
    .slice(header + 1)
    .filter((row) => !isNotAStudent(filled(row)[0] ?? '') || row.some(isData));
  const width = Math.max(0, ...(header < 0 ? rows : [rows[header]]).map((row) => row.length));
  const headed = Array.from({ length: width }, (_, at) => roleOfHeading(rows[header]?.[at] ?? ''));
  const found = headed.map((role, at) => {
    const byContents = roleByContents(columnOf(body, at), named >= 0);
    return byContents === 'email' ? byContents : (role ?? byContents);
  });
  const roles = [...(header < 0 ? found : withWorksheetRoles(body, found))];
  if (roles.some(isNameRole)) return { header, roles };

  // A worksheet's names come second, before its status. With blind marking it has none.
  const mayHoldNames = (at: number): boolean =>
    !isWorksheet(body, roles) || (at === 1 && roles.indexOf('grade') > 2);
  const free = roles.flatMap((role, at) =>
    role === 'other' && !headed[at] && mayHoldNames(at) ? at : [],
  );
  const names = nameColumns(body, free) ?? [];
  names.forEach(
    (at, place) => (roles[at] = names.length === 1 ? 'name' : place ? 'last' : 'first'),
  );
  return { header, roles };
}
