import type { ClassRow, MarkedClass, NoteChange } from '../book/marked-class.ts';
import type { Assignment } from '../model.ts';
import { answerStamp } from './hand-marks.ts';
import { writtenIn, type OwnQuestion } from './question.ts';
import type { WrittenAnswer } from './written.ts';

type Work = Pick<ClassRow, 'student' | 'notes'>;

export interface AnswerToMark {
  readonly rowId: string;
  readonly answer: WrittenAnswer;
  readonly points?: number;
  readonly comment: string;
  /** `changed`: it has a mark, which was given to another text. */
  readonly state: 'unmarked' | 'changed' | 'marked';
}

export const answerIn = (
  { exercises }: Assignment,
  { student }: Pick<Work, 'student'>,
  id: string,
): WrittenAnswer | undefined => student?.exercises[exercises.indexOf(id)]?.answer;

function hasChanged(assignment: Assignment, work: Work, id: string): boolean {
  const stamp = work.notes.stamps?.[id];
  const isMarked = work.notes.points[id] !== undefined && stamp !== undefined;
  return isMarked && !!work.student && stamp !== answerStamp(answerIn(assignment, work, id));
}

/** The written questions whose answer is no longer the one that its mark was given to. */
export const changedSinceMarked = (assignment: Assignment, work: Work): OwnQuestion[] =>
  writtenIn(assignment).filter(({ id }) => hasChanged(assignment, work, id));

/** One question's answers, in the class's order. An answer that was emptied after its mark is among them. */
export function answersTo({ assignment, rows }: MarkedClass, id: string): AnswerToMark[] {
  return rows.flatMap((row): AnswerToMark | [] => {
    const { id: rowId, notes } = row;
    const [answer, points] = [answerIn(assignment, row, id), notes.points[id]];
    if (!answer && (points === undefined || !row.student)) return [];
    const marked = hasChanged(assignment, row, id) ? 'changed' : 'marked';
    return {
      rowId,
      points,
      answer: answer ?? { text: '', others: [] },
      comment: notes.comments[id] ?? '',
      state: points === undefined ? 'unmarked' : marked,
    };
  });
}

export const isWaiting = ({ state }: AnswerToMark): boolean => state !== 'marked';

/** The next answer after this row's that waits, going round to the start. */
export function nextWaiting(
  answers: readonly AnswerToMark[],
  rowId?: string,
): AnswerToMark | undefined {
  const place = answers.findIndex((answer) => answer.rowId === rowId);
  return [...answers.slice(place + 1), ...answers.slice(0, Math.max(0, place))].find(isWaiting);
}

/** As the book will hold it once this mark or comment has been saved. Totals are left as they were. */
export function withChange(marked: MarkedClass, rowId: string, change: NoteChange): MarkedClass {
  if (change.field !== 'points' && change.field !== 'comments') return marked;
  const rows = marked.rows.map((row) => {
    if (row.id !== rowId) return row;
    const { field, item, value } = change;
    const stamp = field === 'points' && { stamps: { ...row.notes.stamps, [item]: change.stamp } };
    const notes = { ...row.notes, ...stamp, [field]: { ...row.notes[field], [item]: value } };
    return { ...row, notes: notes as ClassRow['notes'] };
  });
  return { ...marked, rows };
}
