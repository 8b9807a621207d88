import { nameLanguages, type HowWritten } from '../exercise/how-written.ts';
import { writeCsv } from '../write-csv.ts';
import { assignmentName } from './assignment-name.ts';
import { idOfKind, lastingId } from './book/class-record.ts';
import { settledShare, type ClassRow } from './book/marked-class.ts';
import type { Summary } from './book/summary.ts';
import { meanShare, type TermRow } from './book/term.ts';
import type { MarkedStudent } from './mark.ts';
import type { Assignment } from './model.ts';

const COLUMNS_AN_EXERCISE = ['best %', 'first %', 'attempts', 'hints'];
const COLUMNS_A_CODE_EXERCISE = ['language', 'written'];
const WAY_NAMES: Readonly<Record<HowWritten['way'], string>> = {
  typed: 'typed',
  'typed-after-lines': 'typed after seeing the lines',
  arranged: 'arranged',
};

// Whole numbers, because a decimal point means something else in half the world's spreadsheets.
const points = (share: number): number => Math.round(share * 100);

type Cell = string | number;

const pointsOrBlank = (share: number | undefined): Cell =>
  share === undefined ? '' : points(share);

/** The header, and then a row for each student. */
function markedTable(assignment: Assignment, students: readonly MarkedStudent[]): Cell[][] {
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
    pointsOrBlank(total),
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
  return [header, ...marked];
}

export const marksCsv = (assignment: Assignment, students: readonly MarkedStudent[]): string =>
  writeCsv(markedTable(assignment, students));

type Column<Row> = readonly [heading: string, cell: (row: Row) => Cell | undefined];

const ID_COLUMNS: readonly Column<Pick<ClassRow, 'listed'>>[] = [
  ['ID', ({ listed }) => listed && (lastingId(listed) ?? idOfKind(listed, 'moodle'))],
  ['Email', ({ listed }) => listed && idOfKind(listed, 'email')],
];

const usedColumns = <Row>(columns: readonly Column<Row>[], rows: readonly Row[]): Column<Row>[] =>
  columns.filter(([, cell]) => rows.some((row) => cell(row) !== undefined));

function laterColumns(assignment: Assignment): Column<ClassRow>[] {
  const round = (value: number): number => Number(value.toFixed(2));
  const hasPoints = assignment.points !== undefined;
  return [
    ...ID_COLUMNS,
    [
      'Points',
      ({ total }) => (hasPoints && total && !total.isPending ? round(total.points) : undefined),
    ],
    ['Out of', ({ total }) => (hasPoints ? total?.outOf : undefined)],
    ['Days late', ({ total }) => (assignment.late ? total?.daysLate : undefined)],
    ['Extension', ({ notes }) => notes.extension?.due],
    ['Comment', ({ notes }) => notes.comment],
    ...assignment.exercises.flatMap((id, index): Column<ClassRow>[] => [
      [
        `${id} ${hasPoints ? 'points' : 'counted %'}`,
        ({ total, student }) => {
          const item = total?.items[index];
          if (!item || item.isPending) return undefined;
          if (hasPoints) return round(item.points);
          const isBest = item.points === (student?.exercises[index].summary.best ?? 0);
          return isBest && !item.isOverridden ? undefined : points(item.points);
        },
      ],
      [`${id} comment`, ({ notes }) => notes.comments[id]],
    ]),
  ];
}

/** `marksCsv`, then the listed students with no work, then each later column that has anything. */
export function classCsv(assignment: Assignment, rows: readonly ClassRow[]): string {
  const worked = rows.filter(({ student }) => student);
  const others = rows.filter(({ student, listed, total }) => !student && (listed ?? total));
  const [header, ...marked] = markedTable(
    assignment,
    worked.flatMap(({ student }) => student ?? []),
  );
  const unmarked = others.map((row) =>
    header.map(
      (_, at) => [row.name, pointsOrBlank(settledShare(row)), '', row.flags.join('; ')][at] ?? '',
    ),
  );
  const all = [...worked, ...others];
  const later = usedColumns(laterColumns(assignment), all);
  return writeCsv([
    [...header, ...later.map(([heading]) => heading)],
    ...[...marked, ...unmarked].map((cells, at) => [
      ...cells,
      ...later.map(([, cell]) => cell(all[at]) ?? ''),
    ]),
  ]);
}

/** Students by assignments. */
export function termCsv(summaries: readonly Summary[], rows: readonly TermRow[]): string {
  const all = summaries.flatMap(({ assignment }) => assignment ?? []);
  const columns: Column<TermRow>[] = [
    ['Name', ({ name }) => name],
    ...usedColumns<TermRow>(ID_COLUMNS, rows),
    ['Average %', ({ cells }) => pointsOrBlank(meanShare(cells))],
    ...all.map((assignment, at): Column<TermRow> => [
      `${assignmentName(assignment, all)} %`,
      ({ cells }) => pointsOrBlank(cells[at]?.share),
    ]),
  ];
  return writeCsv([
    columns.map(([heading]) => heading),
    ...rows.map((row) => columns.map(([, cell]) => cell(row) ?? '')),
  ]);
}
