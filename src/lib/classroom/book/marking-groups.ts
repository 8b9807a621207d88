// Which of an assignment's students have to be marked, so that one late hand-in costs one marking.
import type { MarkedStudent } from '../mark.ts';
import { mergeHandIns, type StudentWork } from '../merge-hand-ins.ts';
import { groupBy } from './class-record.ts';
import type { PairedRow } from './pair.ts';
import { fingerprint, isWhole } from './sheet.ts';
import type { HandIns } from './sort-drop.ts';

/** By the key of the student's marking group. */
export type MarkedByKey = Readonly<Record<string, MarkedStudent>>;

export interface MarkingGroup {
  readonly rowId: string;
  /** Changes with these hand-ins, and with any others on the same questions, which are flagged. */
  readonly key: string;
  readonly arrivalKeys: readonly string[];
  readonly questions: readonly string[];
}

export function markingGroups(rows: readonly PairedRow[]): MarkingGroup[] {
  const groups = rows.flatMap(({ id, arrivals }) => {
    const whole = arrivals.filter(isWhole);
    const questions = [...new Set(whole.map((arrival) => arrival.questions))];
    return whole.length > 0
      ? { rowId: id, arrivalKeys: whole.map(({ key }) => key), questions }
      : [];
  });
  const sharers = new Map(
    [...groupBy(groups, ({ questions }) => questions)].map(([questions, those]) => [
      questions,
      those.length > 1
        ? fingerprint(
            those
              .map(({ arrivalKeys }) => arrivalKeys)
              .sort()
              .join(' '),
          )
        : '',
    ]),
  );
  return groups.map((group) => ({
    ...group,
    key: [...group.arrivalKeys, ...group.questions.map((each) => sharers.get(each))].join(' '),
  }));
}

/** Marks the groups that `before` lacks. What no group needs any more is dropped. */
export async function markGroups(
  groups: readonly MarkingGroup[],
  before: MarkedByKey,
  handIns: HandIns,
  mark: (work: readonly StudentWork[]) => Promise<readonly MarkedStudent[]>,
): Promise<MarkedByKey> {
  const wanted = new Set(groups.flatMap(({ key, questions }) => (before[key] ? [] : questions)));
  const those = groups.filter(({ questions }) => questions.some((each) => wanted.has(each)));
  const marked = await mark(
    those.map(({ arrivalKeys }) => mergeHandIns(arrivalKeys.map((key) => handIns[key]))),
  );
  const fresh = new Map(those.map(({ key }, at) => [key, marked[at]]));
  return Object.fromEntries(groups.map(({ key }) => [key, before[key] ?? fresh.get(key)]));
}
