import { InputError } from '../../input-error.ts';
import { count, list } from '../../words.ts';
import { assignmentName } from '../assignment-name.ts';
import { readClassTable } from '../class-list.ts';
import { writeGradebook, type Gradebook } from '../lists/gradebook.ts';
import { pointsFor, type Assignment } from '../model.ts';
import { isOnList, type Roll } from './class-record.ts';
import { rowLabels } from './row-words.ts';
import type { Arrival } from './sheet.ts';
import type { Summary } from './summary.ts';

const NAMES_SHOWN = 5;

function some(names: readonly string[]): string {
  const more = names.length - NAMES_SHOWN;
  return list([...names.slice(0, NAMES_SHOWN), ...(more > 0 ? [count(more, 'other')] : [])]);
}

const outOf = (assignment: Assignment): number =>
  assignment.points
    ? assignment.exercises.reduce((sum, id) => sum + pointsFor(assignment, id), 0)
    : 100;

/**
 * The class's own list with a column of marks for each summary. `all` are the class's assignments,
 * from which these must be told apart, and `arrivals` show if a worksheet is another assignment's.
 */
export function exportGradebook(
  { file, students }: Roll,
  summaries: readonly Summary[],
  all: readonly Assignment[],
  arrivals: readonly Arrival[] = [],
): Gradebook {
  const table = readClassTable(file.text, file.layout);
  const numbers = arrivals.flatMap(({ platform }) =>
    platform?.platform === 'moodle' ? `moodle:${platform.id}` : [],
  );
  const listedIds = new Set(table.students.flatMap(({ ids }) => ids));
  if (
    table.form === 'moodle-worksheet' &&
    numbers.length > 0 &&
    !numbers.some((id) => listedIds.has(id))
  )
    throw new InputError(
      'The class list is the grading worksheet of another Moodle assignment, and these marks would go to that one. Download this assignment’s worksheet, and use it as the class list.',
    );

  const byRow = new Map(students.map((student) => [student.row, student.id]));
  const byId = new Map(students.map((student) => [student.id, student]));
  const labels = rowLabels(students.map((listed) => ({ ...listed, listed })));
  const [unlisted, unmarked] = [new Set<string>(), new Set<string>()];
  const columns = summaries.flatMap(({ assignment, cells }) => {
    if (!assignment) return [];
    for (const { id, name = '', state, share } of cells) {
      const student = byId.get(id);
      if (!student || !isOnList(student)) unlisted.add(student?.name ?? name);
      else if (share === undefined && state !== 'missing') unmarked.add(labels.get(id) ?? '');
    }
    const shares = new Map(cells.map(({ id, share }) => [id, share]));
    return {
      title: assignmentName(assignment, all) || 'Solvable',
      outOf: outOf(assignment),
      shares: table.students.map(({ row }) => shares.get(byRow.get(row) ?? '')),
    };
  });
  const { bytes, notes } = writeGradebook(file, table, columns);
  return {
    bytes,
    notes: [
      ...(columns.length > 3
        ? [
            `It has the marks of ${count(columns.length, 'assignment')}.`,
            ...notes.slice(columns.length),
          ]
        : notes),
      ...(unlisted.size > 0
        ? [`Left out, as not paired with anyone on the list: ${some([...unlisted])}.`]
        : []),
      ...(unmarked.size > 0
        ? [`No mark yet, as the work is damaged, not paired or not marked: ${some([...unmarked])}.`]
        : []),
    ],
  };
}
