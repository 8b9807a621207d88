import {
  learnerSchema,
  learnerSeed,
  nameKey,
  tidyName,
  type Assignment,
  type Learner,
} from '$lib/classroom/model.ts';
import { openProgressStore, type ProgressStore } from '$lib/progress/progress-store.ts';
import { mergeInto } from '$lib/progress/merge.ts';
import { isAttempted, seedOfRound, type Records } from '$lib/progress/record.ts';
import { freshSeed } from '../../browser/fresh-seed.ts';
import { browserStore, recall, remember } from '../../browser/storage.ts';
import { activeLearnerId, setActiveLearnerId } from '../../progress/active-learner.ts';
import { announceProgress } from '../../progress/changes.ts';

const PREFIX = 'learner:';

export const freshId = (): string => freshSeed().toString(36);

export function progressStoreOf({ id, assignment, seedName }: Learner): ProgressStore {
  return openProgressStore(
    browserStore,
    `${assignment.id}:${id}`,
    learnerSeed(assignment.id, seedName),
  );
}

export function activeLearner(): Learner | undefined {
  return recall(PREFIX + activeLearnerId(), learnerSchema);
}

export function homeworkStoreFor(exerciseId: string): ProgressStore | undefined {
  const learner = activeLearner();
  return learner?.assignment.exercises.includes(exerciseId) ? progressStoreOf(learner) : undefined;
}

/** Everyone who has started an assignment in this browser. */
export function knownLearners(): Learner[] {
  const keys = browserStore.keys().filter((key) => key.startsWith(PREFIX));
  return keys.flatMap((key) => recall(key, learnerSchema) ?? []);
}

/** With no learner, the site goes back to free practice. */
export function workAs(learner: Learner | undefined): void {
  if (learner) remember(PREFIX + learner.id, learner);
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

/** Takes in homework from another device, joining it to the same student's work on this one. */
export function adoptHomework(visitor: Learner, records: Records): void {
  const learner = findLearner(visitor.assignment, 'seedName', visitor.seedName) ?? visitor;
  const sameId = recall(PREFIX + learner.id, learnerSchema);
  const adopted =
    sameId && sameId.seedName !== learner.seedName ? { ...learner, id: freshId() } : learner;
  mergeInto(progressStoreOf(adopted), records);
  workAs(adopted);
}
