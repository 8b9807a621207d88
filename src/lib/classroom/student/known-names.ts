import { assignmentName } from '../assignment-name.ts';
import { nameKey, questionsKey, type Learner } from '../model.ts';
import { nameSearch, nameWords } from '../name-match.ts';

const { compare } = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });

export interface NamedLearner {
  readonly learner: Learner;
  /** With a number, where two students of one name have started one assignment here. */
  readonly name: string;
  readonly hasNamesake: boolean;
  /** Of the assignment, told apart from any other in the list. */
  readonly title: string;
}

/** In order of name. Namesakes are numbered in the order in which they started. */
export function nameLearners(learners: readonly Learner[]): NamedLearner[] {
  const assignments = [...new Map(learners.map(({ assignment: a }) => [a.id, a])).values()];
  const titles = new Map(assignments.map((each) => [each.id, assignmentName(each, assignments)]));
  const groups = new Map<string, Learner[]>();
  for (const learner of learners) {
    const key = `${learner.assignment.id} ${nameKey(learner.name)}`;
    groups.set(key, [...(groups.get(key) ?? []), learner]);
  }
  const named = [...groups.values()].flatMap((group) =>
    group
      .sort((a, b) => (a.startedAt ?? 0) - (b.startedAt ?? 0) || compare(a.id, b.id))
      .map((learner, index) => ({
        learner,
        name: group.length > 1 ? `${learner.name} (${index + 1})` : learner.name,
        hasNamesake: group.length > 1,
        title: titles.get(learner.assignment.id) ?? '',
      })),
  );
  return named.sort((a, b) => compare(a.name, b.name) || compare(a.title, b.title));
}

/** Those who have a word that begins as typed come first. */
export function filterByName(named: readonly NamedLearner[], typed: string): NamedLearner[] {
  const [fits, [start = '']] = [nameSearch(typed), nameWords(typed)];
  const found = named.filter(({ name }) => fits(name));
  const begins = ({ name }: NamedLearner): number =>
    Number(nameWords(name).some((word) => word.startsWith(start)));
  return found.sort((a, b) => begins(b) - begins(a));
}

/** What this device knows of one of its learners. */
export interface Resident {
  readonly learner: Learner;
  /** The series of the attempts that it holds for them, from any device. */
  readonly seriesWorked: () => readonly number[];
  /** They are working now, or theirs is the only name here. */
  readonly isUser: boolean;
}

/**
 * Who, on this device, each learner from another one is. A shared name is enough only for the
 * person who is loading the file: on a shared computer it could be a classmate's.
 */
export function matchVisitors(
  visitors: readonly Learner[],
  residents: readonly Resident[],
): (Learner | undefined)[] {
  const sharesSeed = (a: Learner, b: Learner): boolean =>
    a.assignment.id === b.assignment.id && nameKey(a.seedName) === nameKey(b.seedName);
  const isOnlyOne = (visitor: Learner): boolean =>
    visitors.every((other) => other === visitor || !sharesSeed(other, visitor));
  const signs: ((visitor: Learner, resident: Resident) => boolean)[] = [
    (visitor, { learner }) => learner.id === visitor.id,
    (visitor, { learner }) => questionsKey(learner) === questionsKey(visitor),
    ({ series }, { seriesWorked }) => series !== undefined && seriesWorked().includes(series),
    (visitor, { isUser }) => isUser && isOnlyOne(visitor),
  ];
  const matches: (Resident | undefined)[] = visitors.map(() => undefined);
  for (const isSame of signs) {
    visitors.forEach((visitor, index) => {
      matches[index] ??= residents.find(
        (each) =>
          sharesSeed(each.learner, visitor) && !matches.includes(each) && isSame(visitor, each),
      );
    });
  }
  return matches.map((resident) => resident?.learner);
}
