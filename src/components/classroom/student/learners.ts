import {
  learnerSchema,
  learnerSeed,
  nameKey,
  tidyName,
  type Assignment,
  type Learner,
} from '$lib/classroom/model.ts';
import { openProgressStore, type ProgressStore } from '$lib/progress/progress-store.ts';
import { isAttempted, seedOfRound } from '$lib/progress/record.ts';
import { freshSeed } from '../../browser/fresh-seed.ts';
import { browserStore, recall, remember } from '../../browser/storage.ts';
import { activeLearnerId, setActiveLearnerId } from '../../progress/active-learner.ts';
import { announceProgress } from '../../progress/changes.ts';
import { keyOf, keysOf, storedKeys } from '../stored-keys.ts';

const recallLearner = (id: string): Learner | undefined =>
  keysOf('learner', id).flatMap((key) => recall(key, learnerSchema) ?? [])[0];

const rememberLearner = (learner: Learner): void =>
  remember(keyOf('learner', learner.id, learner.assignment), learner);

export const freshId = (): string => freshSeed().toString(36);

export function progressStoreOf({ id, assignment, seedName }: Learner): ProgressStore {
  return openProgressStore(
    browserStore,
    `${assignment.id}:${id}`,
    learnerSeed(assignment.id, seedName),
    assignment.revisions ?? {},
  );
}

export function activeLearner(): Learner | undefined {
  return recallLearner(activeLearnerId());
}

export function homeworkStoreFor(exerciseId: string): ProgressStore | undefined {
  const learner = activeLearner();
  return learner?.assignment.exercises.includes(exerciseId) ? progressStoreOf(learner) : undefined;
}

/** Everyone who has started an assignment in this browser. */
export function knownLearners(): Learner[] {
  return storedKeys('learner').flatMap((key) => recall(key, learnerSchema) ?? []);
}

/** With no learner, the site goes back to free practice. */
export function workAs(learner: Learner | undefined): void {
  if (learner) rememberLearner(learner);
  setActiveLearnerId(learner?.id ?? '');
  announceProgress();
}

function findLearner(
  assignment: Assignment,
  by: 'name' | 'seedName',
  name: string,
): Learner | undefined {
  return knownLearners().find(
    (known) => known.assignment.id === assignment.id && nameKey(known[by]) === nameKey(name),
  );
}

export function startAs(assignment: Assignment, typedName: string): void {
  const name = tidyName(typedName);
  const learner = findLearner(assignment, 'name', name) ?? { id: freshId(), name, seedName: name };
  workAs({ ...learner, assignment });
}

/** Before the first answer the questions follow the name. After it they stay as they are. */
export function rename(learner: Learner, typedName: string): void {
  const name = tidyName(typedName);
  const progressStore = progressStoreOf(learner);
  const hasAnswered = progressStore
    .ids()
    .some((id) => progressStore.read(id).attempts.some(isAttempted));
  if (hasAnswered) return workAs({ ...learner, name });

  const renamed = { ...learner, name, seedName: name };
  const seed = progressStoreOf(renamed).learnerSeed;
  for (const id of progressStore.ids()) {
    const record = progressStore.read(id);
    const attempts = record.attempts.map((attempt) => ({
      ...attempt,
      seed: seedOfRound(seed, id, attempt.round),
    }));
    progressStore.write(id, { ...record, attempts });
  }
  workAs(renamed);
}

/**
 * Who, on this device, each learner from another one is. Two who were apart there stay apart here.
 * Any who are new here are remembered, and nobody becomes the one who is working.
 */
export function adoptLearners(visitors: readonly Learner[]): Learner[] {
  const known = knownLearners();
  const matches = (visitor: Learner): Learner[] =>
    known.filter(
      ({ assignment, seedName }) =>
        assignment.id === visitor.assignment.id && nameKey(seedName) === nameKey(visitor.seedName),
    );
  const selves = visitors.map((visitor) => matches(visitor).find(({ id }) => id === visitor.id));
  const taken = new Set(selves);
  return visitors.map((visitor, index) => {
    const here = selves[index] ?? matches(visitor).find((each) => !taken.has(each));
    taken.add(here);
    if (here) return here;
    const isIdInUse = recallLearner(visitor.id) !== undefined;
    const adopted = isIdInUse ? { ...visitor, id: freshId() } : visitor;
    rememberLearner(adopted);
    return adopted;
  });
}
