// Extensions, marks given by hand and comments. A note on a piece of work is kept with its author,
// so that it follows that work when the class list or the pairing changes.
import * as v from 'valibot';
import type { Schema } from '../../schema.ts';
import { deadlineSchema, type Deadline } from '../model.ts';
import { entrySchema, mergeByKey, mergeEntry, setEntry, type Entries } from './entry.ts';
import { NO_NOTES, type NoteChange, type TeacherNotes } from './marked-class.ts';
import type { Sheet } from './sheet.ts';

export const MAX_COMMENT = 4000;

/** Null is a note that was taken away. */
export type NoteValue = Deadline | number | string | null;

const points = v.pipe(v.number(), v.minValue(0), v.finite());
const VALUES = {
  extension: deadlineSchema,
  total: points,
  points,
  comment: v.string(),
  comments: v.string(),
  stamps: v.string(),
};

function changeOf(key: string, value: NoteValue): NoteChange {
  const [field, item] = key.split(':');
  return { field, item, value: value ?? undefined } as NoteChange;
}

function fitsField(key: string, value: NoteValue): boolean {
  const field = key.split(':')[0] as NoteChange['field'];
  return Object.hasOwn(VALUES, field) && (value === null || v.is(VALUES[field], value));
}

export const notesSchema: Schema<Entries<NoteValue>> = v.pipe(
  v.record(v.string(), entrySchema(v.union([deadlineSchema, points, v.string(), v.null()]))),
  v.check((entries) =>
    Object.entries(entries).every(([key, { value, rivals = [] }]) =>
      [value, ...rivals].every((each) => fitsField(key, each)),
    ),
  ),
);

/** `subjects` are a row's id and then its authors. */
export const entriesFor = ({ notes }: Sheet, subjects: readonly string[]): Entries<NoteValue> =>
  subjects
    .map((subject): Entries<NoteValue> => notes[subject] ?? {})
    .reduce((one, other) => mergeByKey(one, other, mergeEntry), {});

export function notesIn(entries: Entries<NoteValue>): TeacherNotes {
  return Object.entries(entries).reduce((notes, [key, { value }]): TeacherNotes => {
    const change = changeOf(key, value);
    if (value === null) return notes;
    return change.field === 'points' || change.field === 'comments' || change.field === 'stamps'
      ? { ...notes, [change.field]: { ...notes[change.field], [change.item]: value } }
      : { ...notes, [change.field]: value };
  }, NO_NOTES);
}

export const rivalsIn = (entries: Entries<NoteValue>): NoteChange[] =>
  Object.entries(entries).flatMap(([key, { rivals = [] }]) =>
    rivals.flatMap((value) =>
      value === null || key.startsWith('stamps:') ? [] : changeOf(key, value),
    ),
  );

/** An extension is the student's, whichever work turns out to be theirs. */
export function withNote(
  sheet: Sheet,
  subjects: readonly string[],
  change: NoteChange,
  now: number,
): Sheet {
  const key = 'item' in change && change.item ? `${change.field}:${change.item}` : change.field;
  const isStudents = change.field === 'extension' && subjects[0].startsWith('student:');
  const subject = isStudents ? subjects[0] : (subjects[1] ?? subjects[0]);
  const value = change.value === '' ? null : (change.value ?? null);
  const entry = setEntry(entriesFor(sheet, subjects)[key], value, now);
  const noted = {
    ...sheet,
    notes: { ...sheet.notes, [subject]: { ...sheet.notes[subject], [key]: entry } },
  };
  if (change.field !== 'points') return noted;
  // A mark that comes with no stamp must not keep that of an earlier mark.
  const { item, stamp } = change;
  return stamp !== undefined || entriesFor(sheet, subjects)[`stamps:${item}`]
    ? withNote(noted, subjects, { field: 'stamps', item, value: stamp }, now)
    : noted;
}
