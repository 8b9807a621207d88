// Brings what is kept of one assignment's marks into line with its hand-ins, notes and class.
import type { MarkedStudent } from '../mark.ts';
import type { StudentWork } from '../merge-hand-ins.ts';
import type { Assignment } from '../model.ts';
import type { BookStore } from './book-store.ts';
import { classRows } from './class-rows.ts';
import type { Identifier } from './identify.ts';
import type { ClassRow } from './marked-class.ts';
import { markGroups, markingGroups, type MarkedByKey } from './marking-groups.ts';
import { pairSheet, type Pairing } from './pair.ts';
import type { Sheet } from './sheet.ts';
import { signatureOf, summaryOf, type Summary } from './summary.ts';

export type Mark = (
  assignment: Assignment,
  work: readonly StudentWork[],
) => Promise<readonly MarkedStudent[]>;

export interface SheetView extends Pick<Pairing, 'doubts'> {
  readonly sheet: Sheet;
  readonly rows: readonly ClassRow[];
  /** It has no signature while someone is still to be marked. */
  readonly summary: Summary;
}

export function viewOf(sheet: Sheet, pairing: Pairing, marked: MarkedByKey): SheetView {
  const rows = sheet.assignment ? classRows(sheet.assignment, sheet, pairing, marked) : [];
  const summary = summaryOf(sheet, pairing, rows);
  const isMarked = rows.every(({ state, student }) => student || state !== 'handed-in');
  return {
    sheet,
    rows,
    doubts: pairing.doubts,
    summary: isMarked ? summary : { ...summary, signature: '' },
  };
}

export interface SheetUpdate {
  readonly store: BookStore;
  readonly classId: string;
  readonly identifier: Identifier;
  readonly id: string;
  readonly mark: Mark;
  /** If this still holds, nothing is read but the sheet. */
  readonly signature?: string;
  /** Called with what is known so far, before anyone is marked. */
  readonly onunmarked?: (summary: Summary) => void;
}

/** Undefined if there is nothing new to say. */
export async function updateSheet(update: SheetUpdate): Promise<Summary | undefined> {
  const { store, classId, identifier, id, mark, signature, onunmarked } = update;
  const sheet = await store.read(classId, 'sheet', id);
  if (!sheet) return undefined;
  const pairing = pairSheet(identifier, sheet);
  if (signature === signatureOf(sheet, pairing)) return undefined;

  const { assignment } = sheet;
  const groups = markingGroups(pairing.rows);
  const before = await store.marked(classId, id);
  let marked: MarkedByKey | undefined;
  const isMarked =
    Object.keys(before).length === groups.length && groups.every(({ key }) => before[key]);
  if (assignment && !isMarked) {
    const handIns = (await store.read(classId, 'hand-ins', id)) ?? {};
    // Another tab has taken a hand-in out since the sheet was read, and will say so.
    if (groups.some(({ arrivalKeys }) => arrivalKeys.some((key) => !handIns[key])))
      return undefined;
    onunmarked?.(viewOf(sheet, pairing, before).summary);
    marked = await markGroups(groups, before, handIns, async (work) =>
      work.length > 0 ? mark(assignment, work) : [],
    );
  }
  const { summary } = viewOf(sheet, pairing, marked ?? before);
  await store.keepResults(classId, summary, marked);
  return summary;
}
