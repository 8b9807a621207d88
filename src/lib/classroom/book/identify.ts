// Which of a class's students one hand-in is from, by what it says itself.
import { looseKey, nameFinder, type NameMatches } from '../name-match.ts';
import {
  groupBy,
  idOfKind,
  isOnList,
  namesOf,
  studentsOf,
  type ClassRecord,
  type Student,
} from './class-record.ts';
import { authorOf, platformId, type Arrival } from './sheet.ts';

/** The answer for a hand-in that is nobody else's. */
export const OWN_ROW = 'own';
export const UNLISTED = 'name:';

export interface Identity {
  /** A student's id, an unlisted row's, or `OWN_ROW`. */
  readonly rowId?: string;
  /** True if that rests on the platform's id or the teacher's word, and not on a name. */
  readonly isCertain?: boolean;
  /** Who it may be, likeliest first. */
  readonly candidates: readonly Student[];
}

export interface Identifier {
  identify(sheetId: string, arrival: Arrival): Identity;
  /** Under which keys to keep the teacher's answer, so that it holds next week too if it can. */
  answerKeys(sheetId: string, arrival: Arrival, rowId: string): string[];
  readonly students: ReadonlyMap<string, Student>;
  readonly hasList: boolean;
}

const workKey = (sheetId: string, arrival: Arrival): string => `${sheetId} ${authorOf(arrival)}`;
const nameAnswerKey = ({ name }: Arrival): string => UNLISTED + looseKey(name);
const likeliest = ({ same, close }: NameMatches<Student>): readonly Student[] =>
  same.length > 0 ? same : close;

const only = (those: readonly Student[]): Student | undefined =>
  those.length === 1 ? those[0] : undefined;

export function identifierFor(record: ClassRecord): Identifier {
  const all = studentsOf(record);
  const students = new Map(all.map((student) => [student.id, student]));
  const byId = groupBy(all, ({ ids }) => ids);
  const find = nameFinder(all, namesOf);

  /** “Nobody else's” stops holding once a later list has a student whom the work fits. */
  function answerTo(key: string | undefined, fitting: Student | undefined): string | undefined {
    const { value: rowId, at } = record.answers[key ?? ''] ?? {};
    if (rowId === OWN_ROW) return fitting && fitting.since > at ? undefined : rowId;
    if (!rowId?.startsWith(UNLISTED)) return students.has(rowId) ? rowId : undefined;
    const named = likeliest(find(rowId.slice(UNLISTED.length)));
    return named.length === 1 ? named[0].id : rowId;
  }

  function identify(sheetId: string, arrival: Arrival): Identity {
    const { platform, name, address } = arrival;
    const matches = [platform?.name ?? '', name].filter(Boolean).map(find);
    const named = matches.map(likeliest).find((those) => those.length > 0) ?? [];
    const present = named.some(isOnList) ? named.filter(isOnList) : named;
    const possible = new Set(matches.flatMap((each) => each.possible).filter(isOnList));
    const candidates = present.length > 0 ? present : [...possible];

    const holder = only(byId.get(platformId(arrival) ?? '') ?? []);
    // A column of plain numbers may be the platform's ids or the school's, so the name must fit too.
    const numbered = [`id:${platform?.id}`, `email:${address}`]
      .flatMap((id) => byId.get(id) ?? [])
      .find((student) => candidates.includes(student));
    const sole = only(present);
    const hasOtherId = platform?.platform === 'canvas' && sole && idOfKind(sole, 'canvas');
    const fitting = holder ?? numbered ?? (hasOtherId ? undefined : sole);

    const certain =
      answerTo(workKey(sheetId, arrival), fitting) ??
      answerTo(platformId(arrival), fitting) ??
      (holder ?? numbered)?.id;
    if (certain) return { rowId: certain, isCertain: true, candidates };
    const isExact = matches.some(({ same }) => same.length > 0);
    const remembered = isExact ? undefined : answerTo(nameAnswerKey(arrival), fitting);
    return { rowId: remembered ?? fitting?.id, candidates };
  }

  function answerKeys(sheetId: string, arrival: Arrival, rowId: string): string[] {
    const { same, close } = find(arrival.name);
    const isAboutNamesakes =
      same.length > 0 || close.length > 1 || rowId.split(' #')[0] === nameAnswerKey(arrival);
    return [
      workKey(sheetId, arrival),
      ...(arrival.platform?.platform === 'canvas' ? [`canvas:${arrival.platform.id}`] : []),
      ...(isAboutNamesakes ? [] : [nameAnswerKey(arrival)]),
    ];
  }

  return { identify, answerKeys, students, hasList: all.length > 0 };
}
