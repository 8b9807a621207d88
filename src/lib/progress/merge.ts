import type { ProgressStore } from './progress-store.ts';
import {
  blankAttempt,
  isBlank,
  summarise,
  type Attempt,
  type ExerciseRecord,
  type Records,
} from './record.ts';

function mergeAttempts(mine: Attempt, theirs: Attempt): Attempt {
  const lead = theirs.score - mine.score || theirs.tries.length - mine.tries.length;
  const [ahead, behind] = lead > 0 ? [theirs, mine] : [mine, theirs];
  const steps = Math.max(mine.hints.length, theirs.hints.length);
  const draft = ahead.draft ?? behind.draft;
  return {
    ...ahead,
    ...(behind.revealed && { revealed: true }),
    ...(draft !== undefined && { draft }),
    hints: Array.from({ length: steps }, (_, step) =>
      Math.max(mine.hints[step] ?? 0, theirs.hints[step] ?? 0),
    ),
  };
}

/** Keeps every attempt of both. The best score is never below the best of either. */
export function mergeRecords(mine: ExerciseRecord, theirs: ExerciseRecord): ExerciseRecord {
  const byStart = new Map<string, Attempt>();
  for (const attempt of [...mine.attempts, ...theirs.attempts]) {
    const key = `${attempt.at} ${attempt.seed}`;
    const known = byStart.get(key);
    byStart.set(key, known ? mergeAttempts(known, attempt) : attempt);
  }
  const attempts = [...byStart.values()]
    .sort((a, b) => a.at - b.at || a.round - b.round)
    .filter((each, index, all) => index === all.length - 1 || !isBlank(each) || each.draft);

  // A summary stands in for lost moves, so it goes as soon as the moves themselves cover it.
  const replayable = summarise({ attempts });
  const [carried] = [mine.carried, theirs.carried]
    .filter((summary) => summary !== undefined)
    .filter((summary) => summary.best > replayable.best || summary.attempts > replayable.attempts)
    .sort((a, b) => b.best - a.best || b.attempts - a.attempts);
  return carried ? { attempts, carried } : { attempts };
}

export function recordsOf(progressStore: ProgressStore): Records {
  return Object.fromEntries(progressStore.ids().map((id) => [id, progressStore.read(id)]));
}

export function mergeInto(progressStore: ProgressStore, records: Records): void {
  for (const [id, record] of Object.entries(records)) {
    progressStore.write(id, mergeRecords(progressStore.read(id), record));
  }
}

/** Moves on to a fresh instance too, since the learner may have seen the answers to the old ones. */
export function resetExercise(progressStore: ProgressStore, id: string, now: number): void {
  const lastRound = Math.max(-1, ...progressStore.read(id).attempts.map(({ round }) => round));
  progressStore.write(id, {
    attempts: [blankAttempt(progressStore.learnerSeed, id, lastRound + 1, now)],
  });
}
