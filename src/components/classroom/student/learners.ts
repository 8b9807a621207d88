import { givesSeries } from '$lib/classroom/assignment-name.ts';
import {
  learnerSchema,
  learnerSeed,
  nameKey,
  tidyName,
  type Assignment,
  type Learner,
} from '$lib/classroom/model.ts';
import { keepingOneAttempt } from '$lib/classroom/questions/attempts.ts';
import { isOwnId } from '$lib/classroom/questions/question.ts';
import { matchVisitors } from '$lib/classroom/student/known-names.ts';
import { stakesAt } from '$lib/classroom/student/stakes.ts';
import { recordsOf } from '$lib/progress/merge.ts';
import { openProgressStore, type ProgressStore } from '$lib/progress/progress-store.ts';
import { isAttempted, MAX_SERIES, ROUNDS_A_SERIES, seedOfRound } from '$lib/progress/record.ts';
import { freshSeed } from '../../browser/fresh-seed.ts';
import { browserStore, recall, remember } from '../../browser/storage.ts';
import { activeLearnerId, setActiveLearnerId } from '../../progress/active-learner.ts';
import { announceProgress } from '../../progress/changes.ts';
import { now } from '../own-clock.ts';
import { keyOf, keysOf, storedKeys } from '../stored-keys.ts';

const recallLearner = (id: string): Learner | undefined =>
  keysOf('learner', id).flatMap((key) => recall(key, learnerSchema) ?? [])[0];

const rememberLearner = (learner: Learner): void =>
  remember(keyOf('learner', learner.id, learner.assignment), learner);

export const freshId = (): string => freshSeed().toString(36);

export function progressStoreOf({ id, assignment, seedName, series = 0 }: Learner): ProgressStore {
  const seed = learnerSeed(assignment.id, seedName);
  return {
    ...keepingOneAttempt(
      openProgressStore(browserStore, `${assignment.id}:${id}`, seed, assignment.revisions ?? {}),
      assignment,
    ),
    // A teacher's own question is the same for everyone.
    firstRound: (item) => (isOwnId(item) ? 0 : series * ROUNDS_A_SERIES),
    keepsAttempts: assignment.firstAttempt ?? assignment.noSeenAnswers,
    stakes: (item, isCode, record, attempt) =>
      stakesAt(assignment, { id: item, isCode, record, attempt }, now()),
  };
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

/** What a learner needs whose questions are to follow from this name. */
function seededBy(
  name: string,
  { id, assignment, series }: Pick<Learner, 'id' | 'assignment' | 'series'>,
): Pick<Learner, 'name' | 'seedName' | 'series' | 'isNamesake'> {
  const isNamesake = knownLearners().some(
    (other) =>
      other.id !== id &&
      other.assignment.id === assignment.id &&
      [other.name, other.seedName].some((each) => nameKey(each) === nameKey(name)),
  );
  const needsSeries = isNamesake || givesSeries(assignment);
  return {
    name,
    seedName: name,
    series: series ?? (needsSeries ? 1 + (freshSeed() % MAX_SERIES) : undefined),
    isNamesake: isNamesake || undefined,
  };
}

/** Always as someone new, even if the name is known here. */
export function startAs(assignment: Assignment, typedName: string): void {
  const learner = { id: freshId(), assignment, startedAt: Date.now() };
  workAs({ ...learner, ...seededBy(tidyName(typedName), learner) });
}

export function noteHandIn({ id }: Learner, handedIn: Learner['handedIn']): void {
  const learner = recallLearner(id);
  if (learner) rememberLearner({ ...learner, handedIn });
  announceProgress();
}

/** Before the first answer the questions follow the name. After it they stay as they are. */
export function rename(learner: Learner, typedName: string): void {
  const name = tidyName(typedName);
  const progressStore = progressStoreOf(learner);
  const hasAnswered = progressStore
    .ids()
    .some((id) => progressStore.read(id).attempts.some(isAttempted));
  if (hasAnswered) return workAs({ ...learner, name });

  const renamed = { ...learner, ...seededBy(name, learner) };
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
  const isPersonal = new Set(known.map(({ name }) => nameKey(name))).size === 1;
  const residents = known.map((learner) => ({
    learner,
    isUser:
      learner.id === activeLearnerId() || (isPersonal && !known.some((each) => each.isNamesake)),
    seriesWorked: () =>
      Object.values(recordsOf(progressStoreOf(learner))).flatMap(({ attempts }) =>
        attempts.map(({ round }) => Math.floor(round / ROUNDS_A_SERIES)),
      ),
  }));
  const matches = matchVisitors(visitors, residents);
  return visitors.map((visitor, index) => {
    const here = matches[index];
    if (here) return here;
    const isIdInUse = recallLearner(visitor.id) !== undefined;
    const adopted = isIdInUse ? { ...visitor, id: freshId() } : visitor;
    rememberLearner(adopted);
    return adopted;
  });
}
