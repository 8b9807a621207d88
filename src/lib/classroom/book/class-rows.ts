// Puts the pairing, the marking and the teacher's notes together.
import { list, quote } from '../../words.ts';
import { LATE_FLAG } from '../deadline.ts';
import type { MarkedStudent } from '../mark.ts';
import type { Assignment } from '../model.ts';
import { isCorrection, likeness, looseKey } from '../name-match.ts';
import { changedSinceMarked } from '../questions/answers-to-mark.ts';
import { totalOf, type Total } from '../total.ts';
import { groupBy } from './class-record.ts';
import { settledShare, type ClassRow, type RowState, type TeacherNotes } from './marked-class.ts';
import { markingGroups, type MarkedByKey } from './marking-groups.ts';
import { entriesFor, notesIn, rivalsIn } from './notes.ts';
import { subjectsOf, type PairedRow, type Pairing } from './pair.ts';
import { startedUnder } from './row-words.ts';
import { isWhole, type Sheet } from './sheet.ts';

function totalWith(
  assignment: Assignment,
  student: MarkedStudent | undefined,
  { extension, points, total }: TeacherNotes,
): Total | undefined {
  if (!student && total === undefined && Object.keys(points).length === 0) return undefined;
  return totalOf(assignment, student?.results ?? [], student, {
    extension,
    overrides: points,
    total,
  });
}

/** The marking's own flags, without those that the teacher has since answered. */
function markingFlags(
  row: PairedRow,
  student: MarkedStudent,
  total: Total,
  notes: TeacherNotes,
): string[] {
  const answered = total.items.flatMap(({ id, isOverridden }) =>
    isOverridden || notes.total !== undefined ? (student.itemFlags[id] ?? []) : [],
  );
  // Work begun under the name that the list has is no sign of anyone else's.
  const ownNames = row.arrivals.flatMap(({ name }) =>
    row.listed && looseKey(name) === looseKey(row.name) ? startedUnder(name) : [],
  );
  const flags = student.flags.filter(
    (flag) =>
      ![...answered, ...ownNames].includes(flag) && (flag !== LATE_FLAG || total.daysLate > 0),
  );
  return [...new Set(total.daysLate > 0 ? [...flags, LATE_FLAG] : flags)];
}

function pairingFlags({ name, arrivals }: PairedRow, student: MarkedStudent): string[] {
  const browsers = new Set(arrivals.filter(isWhole).map(({ learner }) => learner)).size;
  const damaged = arrivals.filter((arrival) => !isWhole(arrival));
  const isMended = damaged.every((each) =>
    arrivals.some((other) => isWhole(other) && other.addedAt > each.addedAt),
  );
  const isOwnName = isCorrection(name, student.name) || likeness(name, student.name) === 'close';
  return [
    !isOwnName && name !== student.name && `Handed in as ${quote(student.name)}`,
    browsers > 1 && `Work from ${browsers} devices was put together`,
    !isMended && 'Another hand-in is damaged',
  ].filter((flag) => flag !== false);
}

export function classRows(
  assignment: Assignment,
  sheet: Sheet,
  { rows, doubts }: Pairing,
  marked: MarkedByKey,
): ClassRow[] {
  const markedByRow = new Map(markingGroups(rows).map(({ rowId, key }) => [rowId, marked[key]]));
  const doubtsAbout = groupBy(doubts, ({ candidates }) => candidates);
  const doubted = new Set(doubts.map(({ row }) => row));

  return rows.map((row): ClassRow => {
    const { name, arrivals, listed } = row;
    const entries = entriesFor(sheet, subjectsOf(row));
    const [notes, rivalNotes] = [notesIn(entries), rivalsIn(entries)];
    const student = markedByRow.get(row.id);
    const maybe = [...new Set(doubtsAbout.get(row.id)?.map((doubt) => quote(doubt.row.name)))];
    const withoutWork = maybe.length > 0 ? 'unpaired' : 'missing';
    const state: RowState = markedByRow.has(row.id)
      ? 'handed-in'
      : arrivals.length > 0
        ? 'damaged'
        : withoutWork;
    const total =
      state === 'handed-in' && !student ? undefined : totalWith(assignment, student, notes);

    const handMarks = Object.entries(entries).flatMap(([key, { at, value }]) =>
      typeof value === 'number' && key !== 'extension' && !notes.stamps?.[key.split(':')[1]]
        ? at
        : [],
    );
    const isNewer = arrivals.some(
      (each) => isWhole(each) && handMarks.some((at) => each.addedAt > at),
    );
    const isLateOnPlatform =
      assignment.due !== '' &&
      total?.daysLate === 0 &&
      !notes.extension &&
      arrivals.some(({ platform }) => platform?.isLate);
    const flags = [
      ...(student && total
        ? [...markingFlags(row, student, total, notes), ...pairingFlags(row, student)]
        : []),
      state === 'damaged' && 'Damaged hand-in',
      state === 'missing' && 'Not handed in',
      state === 'unpaired' && `Perhaps handed in as ${list(maybe.slice(0, 3), 'or')}`,
      doubted.has(row) && !listed && 'Not paired with a student',
      isLateOnPlatform && 'Late in Canvas, but on time by the student’s clock',
      notes.extension !== undefined && 'Has an extension',
      isNewer && 'Handed in again after you gave a mark',
      ...changedSinceMarked(assignment, { student, notes }).map(
        ({ title }) => `The answer to ${quote(title)} has changed since you marked it`,
      ),
      rivalNotes.length > 0 && 'Another copy of the book has other notes',
    ].filter((flag) => flag !== false);

    return {
      ...row,
      ...{ state, notes, rivalNotes, total, flags },
      student: student && { ...student, name, flags, total: settledShare({ total }) },
    };
  });
}
