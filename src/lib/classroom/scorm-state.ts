import * as v from 'valibot';
import { InputError } from '../input-error.ts';
import type { ProgressStore } from '../progress/progress-store.ts';
import { mergeRecords } from '../progress/merge.ts';
import {
  blankAttempt,
  PROGRESS_VERSION,
  recordSchema,
  summarise,
  versionFor,
  type ExerciseRecord,
  type Records,
} from '../progress/record.ts';
import { checked, wholeNumber } from '../schema.ts';
import { packToken, unpackToken } from '../token.ts';
import { countedScore, limitsAttempts } from './counted.ts';
import { idSchema, pointsSchema, type Rules } from './model.ts';

export const MAX_SUSPEND_DATA = 4096;
/** After the token come `~` and the attempt's name, and one more `~` while it is being sent again. */
const SUFFIX_ROOM = 10;
const ATTEMPT = /~([a-z0-9]{1,8})~?$/;

/**
 * Names the platform's attempt, which the browser's copy of the work is kept under. Empty data is
 * a new attempt, and gets `fresh`. Data from before attempts had names gives an empty name.
 */
export const attemptIn = (data: string, fresh: string): string =>
  data === '' ? fresh : (ATTEMPT.exec(data)?.[1] ?? '');

export const withAttempt = (token: string, attempt: string): string =>
  attempt ? `${token}~${attempt}` : token;

/** An exercise's record, or its summary and the round that comes next. */
const entrySchema = v.intersect([
  recordSchema,
  v.object({ nextRound: v.optional(wholeNumber(0, Number.MAX_SAFE_INTEGER)) }),
]);
const stateSchema = v.object({
  version: v.number(),
  entries: v.record(idSchema, entrySchema),
  kept: v.optional(pointsSchema),
});
type Entry = ExerciseRecord & { nextRound?: number };

function withoutMoves(record: ExerciseRecord, rules: Rules): Entry {
  const nextRound = Math.max(0, ...record.attempts.map(({ round }) => round)) + 1;
  const counted = limitsAttempts(rules) && { counted: countedScore(rules, record) };
  return { attempts: [], carried: { ...summarise(record), ...counted }, nextRound };
}

const withoutDrafts = ({ drafts, ...kept }: ExerciseRecord): Entry => kept;

/**
 * Every score always fits. Moves are kept while there is room, those of unfinished work longest.
 * `share` is the total reported, which under a late rule cannot be worked out again later.
 */
export function packSuspendData(records: Records, rules: Rules = {}, share?: number): string {
  const entries = Object.fromEntries(
    Object.entries(records).map(([id, record]) => [id, withoutDrafts(record)]),
  );
  const isFinished = (id: string): number => Number(summarise(records[id]).finished);
  const size = (id: string): number => JSON.stringify(entries[id]).length;
  const firstToGo = Object.keys(entries).sort(
    (a, b) => isFinished(b) - isFinished(a) || size(b) - size(a),
  );
  for (;;) {
    const data = packToken({
      version: versionFor(Object.values(entries)),
      entries,
      kept: rules.late && share,
    });
    const id = firstToGo.shift();
    if (data.length <= MAX_SUSPEND_DATA - SUFFIX_ROOM || !id) return data;
    entries[id] = withoutMoves(records[id], rules);
  }
}

/** Adds what the platform kept to what this browser has. Returns the total that it kept, if any. */
export function resumeFromSuspendData(
  progressStore: ProgressStore,
  data: string,
  now: number,
  rules: Rules = {},
): number | undefined {
  const what = 'The work saved by your learning platform';
  const { version, entries, kept } = checked(stateSchema, unpackToken(data, what), what);
  if (version > PROGRESS_VERSION) throw new InputError(`${what} needs a newer Solvable.`);
  for (const [id, { nextRound, ...record }] of Object.entries(entries)) {
    const here = progressStore.read(id);
    const [mine, theirs] = [summarise(here), summarise(record)];
    if (nextRound === undefined) progressStore.write(id, mergeRecords(here, record));
    else if (
      theirs.best > mine.best ||
      (record.carried?.counted ?? 0) > countedScore(rules, here) ||
      theirs.attempts > mine.attempts ||
      (theirs.finished && !mine.finished)
    ) {
      const attempts = [blankAttempt(progressStore.learnerSeed, id, nextRound, now)];
      progressStore.write(id, mergeRecords(here, { ...record, attempts }));
    }
  }
  return kept;
}
