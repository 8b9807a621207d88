import { endNodeInterpreter, runInNode } from '../interpreter/in-node.ts';
import { readAssignmentLink } from '../lib/classroom/assignment.ts';
import { marksCsv } from '../lib/classroom/csv.ts';
import { MAX_UPLOAD_BYTES, type Problem, type Upload } from '../lib/classroom/gather.ts';
import { markClass } from '../lib/classroom/mark.ts';
import { catalogue } from '../lib/exercise/catalogue.ts';
import { explain, InputError } from '../lib/input-error.ts';
import { nameOf, readArguments, readBytes } from './input.ts';
import { warn } from './output.ts';

const TROUBLES = { 'timed-out': 'ran too long', 'no-python': 'needs Python, which did not load' };

export async function mark(args: string[]): Promise<number> {
  const { files, values } = readArguments(args, ['assignment']);
  if (!values.assignment) throw new InputError('Give the assignment’s link with --assignment.');
  if (files.length === 0) throw new InputError('Name the hand-ins, or - for standard input.');
  const assignment = readAssignmentLink(values.assignment, catalogue.values());

  const uploads: Upload[] = [];
  const unread: Problem[] = [];
  for (const file of files) {
    await readBytes(file, MAX_UPLOAD_BYTES).then(
      (bytes) => uploads.push({ name: nameOf(file), bytes }),
      (error) => unread.push({ source: nameOf(file), message: explain(error) }),
    );
  }

  const marking = markClass(assignment, uploads, runInNode);
  try {
    let next = await marking.next();
    while (!next.done) next = await marking.next();
    const { students, problems } = next.value.marks;
    const lines = [...unread, ...problems].map(({ source, message }) => `${source}: ${message}`);
    if (students.length === 0) throw new InputError(`Nothing could be marked. ${lines.join(' ')}`);
    for (const line of lines) warn(`Not marked: ${line}`);
    for (const { name, exercises } of students) {
      const obstacle = exercises.find(({ notMarked }) => notMarked.best)?.obstacle;
      if (obstacle) warn(`Not marked: ${name} has a program that ${TROUBLES[obstacle]}.`);
    }
    process.stdout.write(marksCsv(assignment, students));
    return 0;
  } finally {
    endNodeInterpreter();
  }
}
