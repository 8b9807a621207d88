// From files to one assignment's marks in a single pass, with nothing kept.
import { quote } from '../../words.ts';
import { assignmentCode } from '../assignment-name.ts';
import { gatherUploads, type Problem, type Received, type Upload } from '../gather.ts';
import type { Assignment } from '../model.ts';
import { newClass, type ClassRecord } from './class-record.ts';
import { identifierFor } from './identify.ts';
import { markGroups, markingGroups } from './marking-groups.ts';
import { pairSheet } from './pair.ts';
import { emptySheet } from './sheet.ts';
import { sortDrop } from './sort-drop.ts';
import { viewOf, type Mark, type SheetView } from './update-sheet.ts';

function foreignProblem({ source, handIn }: Received, assignment: Assignment): Problem {
  const { name, title, assignment: id } = handIn;
  const code = title === assignment.title ? ` with the code ${assignmentCode({ id })}` : '';
  return { source, message: `${name} did another assignment, ${quote(title)}${code}.` };
}

/** Pairs and merges as the class book does. Whatever is left out is named in `problems`. */
export async function markUploads(
  assignment: Assignment,
  uploads: readonly Upload[],
  mark: Mark,
  record: ClassRecord = newClass('class', '', 0),
): Promise<SheetView & { problems: Problem[] }> {
  const gathered = await gatherUploads(uploads);
  const { batches, problems } = sortDrop(gathered, [assignment], assignment, 0);
  const foreign = gathered.received.flatMap((each) =>
    each.handIn.assignment === assignment.id ? [] : foreignProblem(each, assignment),
  );
  const { sheet = emptySheet(assignment), handIns = {} } =
    batches.find((batch) => batch.sheet.id === assignment.id) ?? {};
  const pairing = pairSheet(identifierFor(record), sheet);
  const marked = await markGroups(markingGroups(pairing.rows), {}, handIns, (work) =>
    mark(assignment, work),
  );
  return { ...viewOf(sheet, pairing, marked), problems: [...problems, ...foreign] };
}
