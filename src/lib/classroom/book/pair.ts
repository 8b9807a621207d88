// One row a student: pairs an assignment's hand-ins with the class, and finds what to ask.
import { isCorrection, looseKey } from '../name-match.ts';
import { groupBy, isOnList, type Student } from './class-record.ts';
import { OWN_ROW, UNLISTED, type Identifier, type Identity } from './identify.ts';
import { authorOf, isWhole, platformId, type Arrival, type Sheet } from './sheet.ts';

export interface PairedRow {
  readonly id: string;
  readonly name: string;
  readonly listed?: Student;
  /** Oldest first. */
  readonly arrivals: readonly Arrival[];
}

/** A row whose work may belong in another. */
export interface Doubt {
  readonly row: PairedRow;
  /** The ids of those rows, likeliest first. */
  readonly candidates: readonly string[];
}

export interface Pairing {
  readonly rows: readonly PairedRow[];
  readonly doubts: readonly Doubt[];
}

interface Identified extends Identity {
  readonly arrival: Arrival;
}

const MOST_CANDIDATES = 6;
const { compare } = new Intl.Collator('en');

const byDate = (a: Arrival, b: Arrival): number =>
  Number(a.date > b.date) - Number(a.date < b.date) || (a.key < b.key ? -1 : 1);
/** The same before and after a student corrects their name. */
const browserOf = ({ learner, questions }: Arrival): string => `${learner} ${questions}`;

export const subjectsOf = ({ id, arrivals }: Pick<PairedRow, 'id' | 'arrivals'>): string[] => [
  id,
  ...new Set(arrivals.map(authorOf)),
];

function areOtherAccounts(one: Arrival, other: Arrival): boolean {
  const isOnePlatform = one.platform && one.platform.platform === other.platform?.platform;
  return Boolean(isOnePlatform) && platformId(one) !== platformId(other);
}

/** A name is not enough where two of the platform's accounts would be one student. */
function withoutSharedRows(all: readonly Identified[]): Identified[] {
  const byRow = groupBy(
    all.filter(({ arrival }) => arrival.platform),
    ({ rowId }) => rowId ?? [],
  );
  return all.map((each) => {
    const { rowId = OWN_ROW, isCertain, arrival } = each;
    const others = rowId === OWN_ROW || isCertain ? [] : (byRow.get(rowId) ?? []);
    const isShared = others.some((other) => areOtherAccounts(arrival, other.arrival));
    return isShared ? { ...each, rowId: undefined } : each;
  });
}

/** Work that names nobody for sure goes with other work from the same account or browser. */
function withCompanions(all: readonly Identified[]): Identified[] {
  const linksOf = ({ arrival }: Identified): string[] =>
    [platformId(arrival) ?? [], isWhole(arrival) ? browserOf(arrival) : []].flat();
  const placed = groupBy(
    all.filter(({ rowId }) => rowId && rowId !== OWN_ROW),
    linksOf,
  );
  return all.map((each) => {
    if (each.rowId) return each;
    const companions = linksOf(each)
      .flatMap((link) => placed.get(link) ?? [])
      .filter(({ arrival }) => !areOtherAccounts(arrival, each.arrival));
    const rowIds = new Set(companions.map(({ rowId }) => rowId));
    return rowIds.size === 1 ? { ...each, rowId: companions[0].rowId } : each;
  });
}

/** One student carries on from device to device. Two of one name each do the same exercises. */
function seemTwoStudents(one: Arrival, other: Arrival): boolean {
  const [mine, theirs] = [one, other].map(({ tried }) => tried.split(' ').filter(Boolean));
  const shared = mine.filter((item) => theirs.includes(item)).length;
  const isRepeat = shared * 2 > Math.max(mine.length, theirs.length);
  return isRepeat || Boolean(one.isNamesake ?? other.isNamesake);
}

/** The work that is on no listed student, in groups that each seem to be one person's. */
function groupUnlisted(unplaced: readonly Identified[]): Identified[][] {
  const groups: Identified[][] = [];
  const byLink = new Map<string, Set<Identified[]>>();
  for (const each of unplaced) {
    const { arrival, candidates } = each;
    const links = [
      platformId(arrival) ?? '',
      browserOf(arrival),
      UNLISTED + looseKey(arrival.name),
    ];
    const isSamePerson = (group: readonly Identified[], link: number): boolean => {
      if (link === 0) return arrival.platform !== undefined;
      if (group.some((other) => areOtherAccounts(arrival, other.arrival))) return false;
      if (link === 1)
        return (
          isWhole(arrival) && group.some((other) => isCorrection(arrival.name, other.arrival.name))
        );
      if (group.some((other) => arrival.learner === other.arrival.learner)) return true;
      const isKeptApart = [each, ...group].some(({ isCertain }) => isCertain);
      return (
        !isKeptApart &&
        candidates.length < 2 &&
        !group.some((other) => seemTwoStudents(arrival, other.arrival))
      );
    };
    const found = links
      .map((key, link) =>
        key ? [...(byLink.get(key) ?? [])].find((group) => isSamePerson(group, link)) : undefined,
      )
      .find(Boolean);
    const group = found ?? [];
    if (group.push(each) === 1) groups.push(group);
    for (const key of links)
      byLink.set(key, (byLink.get(key) ?? new Set<Identified[]>()).add(group));
  }
  return groups;
}

export function pairSheet(identifier: Identifier, sheet: Sheet): Pairing {
  const { students, hasList } = identifier;
  const identified = withCompanions(
    withoutSharedRows(
      [...sheet.arrivals]
        .sort(byDate)
        .map((arrival) => ({ arrival, ...identifier.identify(sheet.id, arrival) })),
    ),
  );
  const isPlaced = ({ rowId }: Identified): boolean => rowId !== undefined && rowId !== OWN_ROW;
  const byRow = groupBy(identified.filter(isPlaced), ({ rowId }) => rowId ?? []);

  const unsure = new Map<string, string[]>();
  const groups = groupUnlisted(identified.filter((each) => !isPlaced(each)));
  const lastOf = (group: readonly Identified[]): Arrival => group[group.length - 1].arrival;
  const names = new Map<string, string>();
  for (const [stem, namesakes] of groupBy(
    groups,
    (group) => UNLISTED + looseKey(lastOf(group).name),
  )) {
    namesakes.forEach((group, at) => {
      const { platform, learner, name } = lastOf(group);
      const isPlain = namesakes.length === 1 || (at === 0 && platform?.platform !== 'canvas');
      let id = isPlain ? stem : `${stem} #${platform?.id ?? learner}`;
      while (names.has(id)) id += '+';
      names.set(id, name);
      byRow.set(id, [...(byRow.get(id) ?? []), ...group]);
      // That a name is on no list says nothing of whether two who have it are one.
      if (group.some(({ rowId, isCertain }) => rowId === OWN_ROW && (isCertain || hasList))) return;
      const listed = group.flatMap(({ candidates }) => candidates.map((student) => student.id));
      const mayBeFirst = at > 0 && !areOtherAccounts(lastOf(group), lastOf(namesakes[0]));
      if (hasList) unsure.set(id, [...new Set(listed)].slice(0, MOST_CANDIDATES));
      else if (mayBeFirst && names.has(stem)) unsure.set(id, [stem]);
    });
  }

  const ids = new Set([
    ...[...students.values()].filter(isOnList).map(({ id }) => id),
    ...byRow.keys(),
  ]);
  const rows = [...ids].map((id): PairedRow => {
    const arrivals = (byRow.get(id) ?? []).map(({ arrival }) => arrival).sort(byDate);
    const listed = students.get(id);
    const name = listed?.name ?? names.get(id) ?? arrivals[arrivals.length - 1].name;
    return { id, name, listed, arrivals };
  });
  rows.sort((a, b) => compare(a.name, b.name) || compare(a.id, b.id));
  const doubts = rows.flatMap((row) => {
    const candidates = unsure.get(row.id);
    return candidates ? { row, candidates } : [];
  });
  return { rows, doubts };
}
