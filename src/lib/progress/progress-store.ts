import * as v from 'valibot';
import { setAside, type Store } from '../store.ts';
import { NO_RECORD, recordSchema, type ExerciseRecord } from './record.ts';

export const PROGRESS_VERSION = 1;

/** One learner's work on one assignment, or their free practice. */
export interface ProgressStore {
  readonly learnerSeed: number;
  read(id: string): ExerciseRecord;
  write(id: string, record: ExerciseRecord): void;
  ids(): string[];
}

const storedSchema = v.object({ version: v.literal(PROGRESS_VERSION), record: recordSchema });

/** Each exercise has its own key and is read afresh, so two tabs never undo each other's work. */
export function openProgressStore(store: Store, scope: string, learnerSeed: number): ProgressStore {
  const prefix = `progress:${scope}:`;
  return {
    learnerSeed,
    read(id) {
      const text = store.get(prefix + id);
      if (text === undefined) return NO_RECORD;
      try {
        return v.parse(storedSchema, JSON.parse(text)).record;
      } catch {
        setAside(store, prefix + id, text);
        return NO_RECORD;
      }
    },
    write(id, record) {
      store.set(prefix + id, JSON.stringify({ version: PROGRESS_VERSION, record }));
    },
    ids: () =>
      store
        .keys()
        .filter((key) => key.startsWith(prefix))
        .map((key) => key.slice(prefix.length)),
  };
}
