import { endNodeInterpreter, runInNode } from '../interpreter/in-node.ts';
import { readAssignmentLink } from '../lib/classroom/assignment.ts';
import { newClass, withList, type ClassRecord } from '../lib/classroom/book/class-record.ts';
import { exportGradebook } from '../lib/classroom/book/export-gradebook.ts';
import { markUploads } from '../lib/classroom/book/mark-uploads.ts';
import { isWhole } from '../lib/classroom/book/sheet.ts';
import type { SheetView } from '../lib/classroom/book/update-sheet.ts';
import { readKnownClassTable } from '../lib/classroom/class-list.ts';
import { classCsv } from '../lib/classroom/csv.ts';
import { MAX_UPLOAD_BYTES, type Problem, type Upload } from '../lib/classroom/gather.ts';
import { openListFile } from '../lib/classroom/lists/list-file.ts';
import { markingWith } from '../lib/classroom/mark.ts';
import { catalogue } from '../lib/exercise/catalogue.ts';
import { explain, InputError } from '../lib/input-error.ts';
import { MAX_TEXT_BYTES } from '../lib/text.ts';
import { list, quote } from '../lib/words.ts';
import { nameOf, readArguments, readBytes } from './input.ts';
import { warn } from './output.ts';

const TROUBLES = { 'timed-out': 'ran too long', 'no-python': 'needs Python, which did not load' };

async function readClass(path: string | undefined): Promise<ClassRecord> {
  const record = newClass('class', '', 0);
  if (path === undefined) return record;
  try {
    const file = openListFile(path, await readBytes(path, MAX_TEXT_BYTES));
    const { students, skipped } = readKnownClassTable(file.text);
    if (skipped.length > 0)
      warn(`Not students: ${list(skipped.slice(0, 10).map((row) => quote(row)))}.`);
    return withList(record, file, students, 0);
  } catch (error) {
    throw new InputError(`${nameOf(path)}: ${explain(error)}`);
  }
}

async function readUploads(files: readonly string[], problems: Problem[]): Promise<Upload[]> {
  const uploads: Upload[] = [];
  for (const file of files) {
    await readBytes(file, MAX_UPLOAD_BYTES).then(
      (bytes) => uploads.push({ name: nameOf(file), bytes }),
      (error) => problems.push({ source: nameOf(file), message: explain(error) }),
    );
  }
  return uploads;
}

function warnOfRows({ rows, doubts }: SheetView): void {
  for (const { name, student } of rows) {
    const obstacle = student?.exercises.find(
      ({ notMarked, obstacle }) => notMarked.best && obstacle,
    )?.obstacle;
    if (obstacle) warn(`Not marked: ${name} has a program that ${TROUBLES[obstacle]}.`);
  }
  const names = new Map(rows.map(({ id, name }) => [id, quote(name)]));
  for (const { row, candidates } of doubts) {
    const whose = `Not paired: ${quote(row.name)} in ${row.arrivals[0].source}`;
    const maybe = list(
      candidates.flatMap((id) => names.get(id) ?? []),
      'or',
    );
    warn(
      maybe
        ? `${whose} may be ${maybe}. The class book at /teach/class/ lets you say.`
        : `${whose} is not on the list.`,
    );
  }
}

export async function mark(args: string[]): Promise<number> {
  const { files, values, switches } = readArguments(args, ['assignment', 'class', 'gradebook']);
  if (!values.assignment) throw new InputError('Give the assignment’s link with --assignment.');
  if (files.length === 0) throw new InputError('Name the hand-ins, or - for standard input.');
  if (switches.has('gradebook') && values.class === undefined)
    throw new InputError(
      '--gradebook needs the class list to put the marks in. Give it with --class.',
    );
  if (values.class === '-' && files.includes('-'))
    throw new InputError('Standard input can hold the class list or the hand-ins, but not both.');
  const assignment = readAssignmentLink(values.assignment, catalogue.values());
  const record = await readClass(values.class);

  const problems: Problem[] = [];
  const uploads = await readUploads(files, problems);
  const view = await markUploads(assignment, uploads, markingWith(runInNode), record).finally(
    endNodeInterpreter,
  );
  const { arrivals } = view.sheet;
  const lines = [...problems, ...view.problems].map(
    ({ source, message }) => `${source}: ${message}`,
  );
  // With a list, a damaged hand-in is worth a row.
  if (record.roll ? arrivals.length === 0 : !arrivals.some(isWhole))
    throw new InputError(`Nothing could be marked. ${lines.join(' ')}`);

  const roll = switches.has('gradebook') ? record.roll?.value : undefined;
  const gradebook = roll && exportGradebook(roll, [view.summary], [assignment], arrivals);
  for (const line of lines) warn(`Not marked: ${line}`);
  warnOfRows(view);
  gradebook?.notes.forEach((note) => warn(note));
  process.stdout.write(gradebook?.bytes ?? classCsv(assignment, view.rows));
  return 0;
}
