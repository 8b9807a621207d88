// A class: its name, its students, and what the teacher has said about whose hand-in is whose.
import * as v from 'valibot';
import { listOf, wholeNumber, type Schema } from '../../schema.ts';
import type { ListedStudent } from '../class-list.ts';
import { ROLES } from '../lists/headings.ts';
import { ENCODINGS, type ListFile } from '../lists/list-file.ts';
import { idSchema, nameSchema } from '../model.ts';
import { looseKey, nameFinder } from '../name-match.ts';
import {
  entrySchema,
  mergeByKey,
  mergeEntry,
  setEntry,
  type Entries,
  type Entry,
} from './entry.ts';

export interface Student extends Omit<ListedStudent, 'row'> {
  /** It stays the same when a newer list is opened. */
  readonly id: string;
  /** Its row in the list's file. Absent for a student who was only on an earlier list. */
  readonly row?: number;
  /** When a list first had them. */
  readonly since: number;
}

export interface Roll {
  readonly file: ListFile;
  readonly students: readonly Student[];
}

export interface ClassRecord {
  readonly id: string;
  readonly name: Entry<string>;
  readonly roll?: Entry<Roll>;
  /** A row's id, by what told the hand-in's student: see `answerKeys`. */
  readonly answers: Entries<string>;
}

const rollSchema: Schema<Roll> = v.object({
  file: v.object({
    name: v.string(),
    text: v.string(),
    encoding: v.picklist(ENCODINGS),
    layout: v.optional(
      v.object({ header: wholeNumber(-1, 10_000), roles: v.array(v.picklist(ROLES)) }),
    ),
  }),
  students: listOf(
    v.object({
      id: v.string(),
      name: nameSchema,
      knownAs: v.optional(nameSchema),
      ids: v.array(v.string()),
      since: v.number(),
      row: v.optional(wholeNumber(0, 10_000)),
    }),
    100_000,
  ),
});

export const classSchema: Schema<ClassRecord> = v.object({
  id: idSchema,
  name: entrySchema(nameSchema),
  roll: v.optional(entrySchema(rollSchema)),
  answers: v.record(v.string(), entrySchema(v.string())),
});

export const newClass = (id: string, name: string, now: number): ClassRecord => ({
  id,
  name: setEntry(undefined, name, now),
  answers: {},
});

export const studentsOf = ({ roll }: ClassRecord): readonly Student[] => roll?.value.students ?? [];
export const isOnList = ({ row }: Student): boolean => row !== undefined;
export const namesOf = ({ name, knownAs }: Student): string[] =>
  knownAs ? [name, knownAs] : [name];

export const idOfKind = ({ ids }: Pick<Student, 'ids'>, kind: string): string | undefined =>
  ids.find((id) => id.startsWith(`${kind}:`))?.slice(kind.length + 1);

/** Moodle numbers its participants afresh for each assignment, so that number is no lasting id. */
export const lastingId = (student: Pick<Student, 'ids'>): string | undefined =>
  idOfKind(student, 'canvas') ?? idOfKind(student, 'id');

export function groupBy<Item>(
  items: Iterable<Item>,
  keysOf: (item: Item) => string | readonly string[],
): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    for (const key of new Set([keysOf(item)].flat())) {
      if (!groups.get(key)?.push(item)) groups.set(key, [item]);
    }
  }
  return groups;
}

/** The students of a new list. Each who was known before keeps their id and their other ids. */
export function enrol(
  listed: readonly ListedStudent[],
  before: readonly Student[],
  now: number,
): Student[] {
  const byId = groupBy(before, ({ ids }) => ids);
  const find = nameFinder(before, namesOf);
  const known = new Map<ListedStudent, Student>();
  const taken = new Set<Student>();
  const isOther = (one: ListedStudent, other: Student): boolean =>
    ['canvas', 'email'].some((kind) => {
      const [id, otherId] = [idOfKind(one, kind), idOfKind(other, kind)];
      return id && otherId && id !== otherId;
    });
  const ways: ((student: ListedStudent) => readonly Student[])[] = [
    // A school's plain numbers may be handed out again, so they count only with the name.
    ({ ids, name }) =>
      ids.flatMap((id) => {
        const holders = byId.get(id) ?? [];
        const { same, close, possible } = find(name);
        const isNamed = [...same, ...close, ...possible].includes(holders[0]);
        return holders.length === 1 && (isNamed || !id.startsWith('id:')) ? holders : [];
      }),
    (student) => {
      const { same, close } = find(student.name);
      const free = (same.length > 0 ? same : close).filter(
        (each) => !taken.has(each) && !isOther(student, each),
      );
      // Namesakes with ids that cannot be compared are not guessed at: their work is asked about.
      return free.length === 1 || free.every(({ ids }) => ids.length === 0) ? free : [];
    },
  ];
  for (const way of ways) {
    for (const student of listed) {
      const match = known.has(student) ? undefined : way(student).find((each) => !taken.has(each));
      if (!match) continue;
      known.set(student, match);
      taken.add(match);
    }
  }

  const used = new Set(before.map(({ id }) => id));
  const students = listed.map((student): Student => {
    const old = known.get(student);
    if (old)
      return {
        ...student,
        id: old.id,
        since: old.since,
        ids: [...new Set([...student.ids, ...old.ids])],
      };
    const stem = `student:${looseKey(student.name)} ${student.ids[0] ?? ''}`.trim();
    let id = stem;
    for (let number = 2; used.has(id); number++) id = `${stem} #${number}`;
    used.add(id);
    return { ...student, id, since: now };
  });
  return [
    ...students,
    ...before.filter((each) => !taken.has(each)).map(({ row, ...gone }) => gone),
  ];
}

export function withList(
  record: ClassRecord,
  file: ListFile,
  listed: readonly ListedStudent[],
  now: number,
): ClassRecord {
  const roll = { file, students: enrol(listed, studentsOf(record), now) };
  return { ...record, roll: setEntry(record.roll, roll, now) };
}

export function withAnswers(
  record: ClassRecord,
  keys: readonly string[],
  rowId: string,
  now: number,
): ClassRecord {
  const given = keys.map((key) => [key, setEntry(record.answers[key], rowId, now)]);
  return { ...record, answers: { ...record.answers, ...Object.fromEntries(given) } };
}

/** The later list stands, and whoever was only on the other is kept as on an earlier one. */
function mergeRolls(one: Entry<Roll>, other: Entry<Roll>): Entry<Roll> {
  const { rivals = [], ...entry } = mergeEntry(one, other);
  const ids = new Set(entry.value.students.map(({ id }) => id));
  const gone = rivals
    .flatMap(({ students }) => students)
    .filter(({ id }) => !ids.has(id))
    .map(({ row, ...student }) => student);
  return { ...entry, value: { ...entry.value, students: [...entry.value.students, ...gone] } };
}

export function mergeClasses(one: ClassRecord, other: ClassRecord): ClassRecord {
  const roll = one.roll && other.roll ? mergeRolls(one.roll, other.roll) : (one.roll ?? other.roll);
  return {
    id: one.id,
    name: mergeEntry(one.name, other.name),
    ...(roll && { roll }),
    answers: mergeByKey(one.answers, other.answers, mergeEntry),
  };
}
