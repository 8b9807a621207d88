// One assignment's marked class, as the class book gives it to a component.
import type { MarkedStudent } from '../mark.ts';
import type { Assignment, Deadline } from '../model.ts';
import type { Total } from '../total.ts';
import type { Student } from './class-record.ts';
import type { Arrival } from './sheet.ts';

/** What the teacher has set for one student on one assignment. It is kept apart from the marking. */
export interface TeacherNotes {
  /** This student's own deadline. */
  readonly extension?: Deadline;
  /** Points by item id: the hand mark of a written answer, or an override of any other item. */
  readonly points: Readonly<Record<string, number>>;
  /** By item id, the `answerStamp` of the written answer that its points were given to. */
  readonly stamps?: Readonly<Record<string, string>>;
  /** By item id. */
  readonly comments: Readonly<Record<string, string>>;
  /** Points for the whole assignment, in place of the sum. */
  readonly total?: number;
  /** On the whole assignment. */
  readonly comment?: string;
}

/** Undefined takes the note away. */
export type NoteChange =
  | { readonly field: 'extension'; readonly value: Deadline | undefined }
  | { readonly field: 'total'; readonly value: number | undefined }
  | { readonly field: 'comment'; readonly value: string | undefined }
  | {
      readonly field: 'points';
      readonly item: string;
      readonly value: number | undefined;
      readonly stamp?: string;
    }
  | {
      readonly field: 'comments' | 'stamps';
      readonly item: string;
      readonly value: string | undefined;
    };

/** `unpaired`: a hand-in may be this student's, and the teacher has not yet said. */
export type RowState = 'handed-in' | 'damaged' | 'unpaired' | 'missing';

export interface ClassRow {
  /** The same for this student in every assignment of the class. */
  readonly id: string;
  /** As on the class list, if the student is on it. */
  readonly name: string;
  readonly state: RowState;
  /** With every attempt, and the row's name, total and flags. Absent until work is marked. */
  readonly student?: MarkedStudent;
  readonly notes: TeacherNotes;
  /** Notes that were made apart from these, in another copy of the book. */
  readonly rivalNotes: readonly NoteChange[];
  /** With the teacher's notes applied. Absent if there is neither work nor a mark given by hand. */
  readonly total?: Total;
  readonly flags: readonly string[];
  readonly listed?: Student;
  /** Oldest first. */
  readonly arrivals: readonly Arrival[];
}

export interface MarkedClass {
  readonly assignment: Assignment;
  /** One a student, by name. */
  readonly rows: readonly ClassRow[];
}

/** The props of a component that `ClassResults.svelte` shows for one assignment. */
export interface MarkedClassProps {
  readonly marked: MarkedClass;
  /** Saves the change. A new `marked` follows, with the same row ids in the same order. */
  readonly onchange: (rowId: string, change: NoteChange) => void;
}

export const NO_NOTES: TeacherNotes = { points: {}, comments: {} };

/** Undefined while an item waits for its mark. */
export const settledShare = ({ total }: Pick<ClassRow, 'total'>): number | undefined =>
  total?.isPending ? undefined : total?.share;
