import { revisionOf } from '../exercise/revision.ts';
import { sameJson } from '../same-json.ts';
import { mergeDrafts } from './drafts.ts';
import { newestVersions } from './ordering.ts';
import type { ProgressStore } from './progress-store.ts';
import {
  blankAttempt,
  hasWork,
  hintsOf,
  isBlank,
  versionsByAttempt,
  type Attempt,
  type Carried,
  type ExerciseRecord,
  type Records,
} from './record.ts';

const triesMade = ({ runs, tries }: Attempt): number => runs ?? tries.length;
const isFinished = ({ finished }: Attempt): number => Number(finished ?? false);

function carriesOn(later: Attempt, earlier: Attempt): boolean {
  return (
    later.score >= earlier.score &&
    isFinished(later) >= isFinished(earlier) &&
    triesMade(later) >= triesMade(earlier) &&
    sameJson(later.tries.slice(0, earlier.tries.length), earlier.tries)
  );
}

/** Help that was seen on either device counts on both. Tries that differ are never spliced. */
function mergeVersions(versions: readonly Attempt[]): Attempt[] {
  const help = {
    hints: hintsOf(versions),
    ...(versions.some(({ revealed }) => revealed) && { revealed: true as const }),
  };
  return newestVersions(
    versions.map((version) => ({ ...version, ...help })),
    carriesOn,
  );
}

/** The latest round comes last, and within it the work that got furthest, whatever the clocks say. */
const byProgress = (a: Attempt, b: Attempt): number =>
  a.round - b.round ||
  isFinished(a) - isFinished(b) ||
  a.score - b.score ||
  triesMade(a) - triesMade(b) ||
  Number(isBlank(b)) - Number(isBlank(a)) ||
  a.at - b.at ||
  a.seed - b.seed ||
  revisionOf(a) - revisionOf(b);

function mergeSummaries(mine: Carried, theirs: Carried): Carried {
  const lead =
    mine.attempts - theirs.attempts ||
    mine.first - theirs.first ||
    (mine.counted ?? 0) - (theirs.counted ?? 0);
  return {
    ...(lead > 0 ? mine : theirs),
    best: Math.max(mine.best, theirs.best),
    hints: Math.max(mine.hints, theirs.hints),
    revealed: mine.revealed || theirs.revealed,
    finished: mine.finished || theirs.finished,
  };
}

/** Loses no try, draft, score or tick of either, and gives the same record in any order. */
export function mergeRecords(mine: ExerciseRecord, theirs: ExerciseRecord): ExerciseRecord {
  const attempts = versionsByAttempt([...mine.attempts, ...theirs.attempts])
    .flatMap(mergeVersions)
    .sort(byProgress)
    .filter((each, index, all) => index === all.length - 1 || !isBlank(each));
  const drafts = (mine.drafts ?? theirs.drafts) && mergeDrafts(mine.drafts, theirs.drafts);
  const carried =
    mine.carried && theirs.carried
      ? mergeSummaries(mine.carried, theirs.carried)
      : (mine.carried ?? theirs.carried);
  return { attempts, ...(drafts && { drafts }), ...(carried && { carried }) };
}

export function recordsOf(progressStore: ProgressStore): Records {
  return Object.fromEntries(progressStore.ids().map((id) => [id, progressStore.read(id)]));
}

/** Returns how many exercises gained work. */
export function mergeInto(progressStore: ProgressStore, records: Records): number {
  let gained = 0;
  for (const [id, record] of Object.entries(records)) {
    const here = progressStore.read(id);
    const merged = mergeRecords(here, record);
    if (sameJson(merged, mergeRecords(here, here))) continue;
    progressStore.write(id, merged);
    if (hasWork(record)) gained++;
  }
  return gained;
}

/** Moves on to a fresh instance too, since the learner may have seen the answers to the old ones. */
export function resetExercise(progressStore: ProgressStore, id: string, now: number): void {
  if (progressStore.keepsAttempts) return;
  const firstRound = progressStore.firstRound?.(id) ?? 0;
  const lastRound = Math.max(
    firstRound - 1,
    ...progressStore.read(id).attempts.map(({ round }) => round),
  );
  progressStore.write(id, {
    attempts: [blankAttempt(progressStore.learnerSeed, id, lastRound + 1, now)],
  });
}
