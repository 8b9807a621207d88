// What the whole term's table needs of one assignment. It is small, so 100 of them load at once.
import * as v from 'valibot';
import type { Schema } from '../../schema.ts';
import { dayMade } from '../assignment-name.ts';
import { classInsights } from '../insights.ts';
import { assignmentSchema, idSchema, type Assignment } from '../model.ts';
import { settledShare, type ClassRow, type RowState } from './marked-class.ts';
import type { Pairing } from './pair.ts';
import { fingerprint, isWhole, type Sheet } from './sheet.ts';

/** Raise it when the same work would get other marks, and every book is marked again. */
export const MARKING_VERSION = 1;

export interface SummaryCell {
  /** The row's. */
  readonly id: string;
  /** Only for someone who is on no list. */
  readonly name?: string;
  readonly state: RowState;
  readonly share?: number;
  readonly isLate?: true;
  /** The day of this student's extension. Empty if it has no end. */
  readonly extension?: string;
  readonly comment?: string;
}

export interface Summary {
  readonly id: string;
  readonly title: string;
  readonly assignment?: Assignment;
  /** The day by which it is sorted. */
  readonly day: string;
  /** Of all that it was made from. */
  readonly signature: string;
  readonly handIns: number;
  readonly doubts: number;
  /** A student with no work and no notes has none. */
  readonly cells: readonly SummaryCell[];
  /** `first` and `best` are means over those who tried the item. */
  readonly items: readonly { id: string; tried: number; first: number; best: number }[];
}

const [text, number] = [v.string(), v.number()];

export const summarySchema: Schema<Summary> = v.object({
  id: idSchema,
  title: text,
  assignment: v.optional(assignmentSchema),
  day: text,
  signature: text,
  handIns: number,
  doubts: number,
  cells: v.array(
    v.object({
      id: text,
      name: v.optional(text),
      state: v.picklist(['handed-in', 'damaged', 'unpaired', 'missing']),
      share: v.optional(number),
      isLate: v.optional(v.literal(true)),
      extension: v.optional(text),
      comment: v.optional(text),
    }),
  ),
  items: v.array(v.object({ id: text, tried: number, first: number, best: number })),
});

export function signatureOf({ assignment, notes }: Sheet, { rows, doubts }: Pairing): string {
  const worked = rows.filter(({ id, arrivals }) => arrivals.length > 0 || notes[id]);
  const times = Object.values(notes).flatMap((entries) =>
    Object.values(entries).map(({ at }) => at),
  );
  return fingerprint(
    JSON.stringify([
      MARKING_VERSION,
      assignment !== undefined,
      times.sort(),
      worked.map(({ id, arrivals }) => [id, arrivals.map(({ key }) => key)]),
      doubts.map(({ row, candidates }) => [row.id, candidates]),
    ]),
  );
}

function cellOf(row: ClassRow): SummaryCell | [] {
  const { id, name, state, listed, total, notes } = row;
  const share = settledShare(row);
  const details = {
    ...(share !== undefined && { share }),
    ...(Boolean(total?.daysLate) && { isLate: true as const }),
    ...(notes.extension && { extension: notes.extension.due }),
    ...(notes.comment && { comment: notes.comment }),
  };
  if (state === 'missing' && Object.keys(details).length === 0) return [];
  return { id, ...(!listed && { name }), state, ...details };
}

export function summaryOf(sheet: Sheet, pairing: Pairing, rows: readonly ClassRow[]): Summary {
  const { id, title, assignment, arrivals } = sheet;
  const dates = arrivals.filter(isWhole).map(({ date }) => date.slice(0, 10));
  const insights = classInsights(rows.flatMap(({ student }) => student ?? []));
  return {
    id,
    title,
    ...(assignment && { assignment }),
    // The middle hand-in, since one student's clock may be years out.
    day: assignment?.due || (dayMade(sheet) ?? dates.sort()[dates.length >> 1] ?? ''),
    signature: signatureOf(sheet, pairing),
    handIns: arrivals.length,
    doubts: assignment ? pairing.doubts.length : 0,
    cells: rows.flatMap(cellOf),
    items: insights.map(({ index, tried, first, best }) => ({
      id: assignment?.exercises[index] ?? '',
      ...{ tried, first, best },
    })),
  };
}

export const byDay = (a: Summary, b: Summary): number =>
  a.day.localeCompare(b.day) ||
  a.title.localeCompare(b.title, 'en', { numeric: true }) ||
  a.id.localeCompare(b.id);
