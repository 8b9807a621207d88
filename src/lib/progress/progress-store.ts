import * as v from 'valibot';
import type { Revisions } from '../exercise/revision.ts';
import { wholeNumber } from '../schema.ts';
import { ASIDE_PREFIX, setAside, type Store } from '../store.ts';
import { mergeRecords } from './merge.ts';
import {
  NO_RECORD,
  PROGRESS_VERSION,
  recordSchema,
  versionFor,
  type Attempt,
  type ExerciseRecord,
} from './record.ts';

export const PROGRESS_PREFIX = 'progress:';

/** What an assignment's rules mean at one exercise, in words for the student. */
export interface Stakes {
  /** Stands in for the best score. */
  readonly earned?: string;
  readonly notice?: string;
  /** Nothing done here can earn more. */
  readonly isClosed?: boolean;
  /** What would be lost by seeing the answer, by starting another attempt, and by arranging. */
  readonly beforeAnswer?: string;
  readonly beforeAnother?: string;
  readonly beforeLines?: string;
}

/** One learner's work on one assignment, or their free practice. */
export interface ProgressStore {
  readonly learnerSeed: number;
  /** Those of an assignment. Without any, each new attempt is on the latest revision. */
  readonly revisions?: Revisions;
  /** Where the learner's first attempt starts, if not at 0. */
  readonly firstRound?: (id: string) => number;
  /** Earlier attempts decide what later ones earn, so none may be erased. */
  readonly keepsAttempts?: boolean;
  readonly stakes?: (
    id: string,
    isCode: boolean,
    record: ExerciseRecord,
    attempt: Attempt,
  ) => Stakes;
  read(id: string): ExerciseRecord;
  write(id: string, record: ExerciseRecord): void;
  ids(): string[];
}

const storedSchema = v.object({ version: wholeNumber(1, PROGRESS_VERSION), record: recordSchema });

/** Undefined if the text is damaged or from a newer release. */
export function readStoredRecord(text: string | undefined): ExerciseRecord | undefined {
  try {
    return v.parse(storedSchema, JSON.parse(text ?? '')).record;
  } catch {
    return undefined;
  }
}

export const writeStoredRecord = (record: ExerciseRecord): string =>
  JSON.stringify({ version: versionFor([record]), record });

/** Undefined unless both texts are an exercise's record as it is stored. */
export function mergeStoredRecords(mine: string, theirs: string): string | undefined {
  const [a, b] = [mine, theirs].map(readStoredRecord);
  return a && b && writeStoredRecord(mergeRecords(a, b));
}

/**
 * A tab that still runs an older release sets aside each record that this one writes. Those are
 * read where they lie: putting them back would only make that tab move them again.
 */
function readableAside(store: Store, key: string): Map<string, ExerciseRecord> {
  const records = new Map<string, ExerciseRecord>();
  for (let aside = ASIDE_PREFIX + key; store.get(aside) !== undefined; aside += '+') {
    const record = readStoredRecord(store.get(aside));
    if (record) records.set(aside, record);
  }
  return records;
}

/** Each exercise has its own key and is read afresh, so two tabs never undo each other's work. */
export function openProgressStore(
  store: Store,
  scope: string,
  learnerSeed: number,
  revisions?: Revisions,
): ProgressStore {
  const prefix = `${PROGRESS_PREFIX}${scope}:`;
  return {
    learnerSeed,
    revisions,
    read(id) {
      const text = store.get(prefix + id);
      const record = text === undefined ? NO_RECORD : readStoredRecord(text);
      if (!record) setAside(store, prefix + id, text ?? '');
      return [...readableAside(store, prefix + id).values()].reduce(
        mergeRecords,
        record ?? NO_RECORD,
      );
    },
    write(id, record) {
      for (const aside of readableAside(store, prefix + id).keys()) store.remove(aside);
      store.set(prefix + id, writeStoredRecord(record));
    },
    ids() {
      const ids = store.keys().flatMap((key) => {
        const start = [prefix, ASIDE_PREFIX + prefix].find((each) => key.startsWith(each));
        return start ? (/^[a-z0-9-]+/.exec(key.slice(start.length)) ?? []) : [];
      });
      return [...new Set(ids)];
    },
  };
}
