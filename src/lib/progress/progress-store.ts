import * as v from 'valibot';
import { setAside, type Store } from '../store.ts';
import { NO_RECORD, recordSchema, type ExerciseRecord } from './record.ts';

export const PROGRESS_VERSION = 2;
export const PROGRESS_PREFIX = 'progress:';

/** One learner's work on one assignment, or their free practice. */
export interface ProgressStore {
  readonly learnerSeed: number;
  read(id: string): ExerciseRecord;
  write(id: string, record: ExerciseRecord): void;
  ids(): string[];
}

const storedSchema = v.object({ version: v.picklist([1, PROGRESS_VERSION]), record: recordSchema });

/** Throws if the text is damaged or from a newer release. */
export const readStoredRecord = (text: string): ExerciseRecord =>
  v.parse(storedSchema, JSON.parse(text)).record;

export const writeStoredRecord = (record: ExerciseRecord): string =>
  JSON.stringify({ version: PROGRESS_VERSION, record });

/** Each exercise has its own key and is read afresh, so two tabs never undo each other's work. */
export function openProgressStore(store: Store, scope: string, learnerSeed: number): ProgressStore {
  const prefix = `${PROGRESS_PREFIX}${scope}:`;
  return {
    learnerSeed,
    read(id) {
      const text = store.get(prefix + id);
      if (text === undefined) return NO_RECORD;
      try {
        return readStoredRecord(text);
      } catch {
        setAside(store, prefix + id, text);
        return NO_RECORD;
      }
    },
    write(id, record) {
      store.set(prefix + id, writeStoredRecord(record));
    },
    ids: () =>
      store
        .keys()
        .filter((key) => key.startsWith(prefix))
        .map((key) => key.slice(prefix.length)),
  };
}
