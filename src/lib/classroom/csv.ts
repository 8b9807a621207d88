import { nameLanguages, type HowWritten } from '../exercise/how-written.ts';
import { writeCsv } from '../write-csv.ts';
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
  return writeCsv([header, ...marked, ...absent]);
}
