import { createStore, delMany, get, keys } from 'idb-keyval';
import {
  holdingRefusals,
  memoryDatabase,
  type Database,
  type Update,
} from '$lib/classroom/book/database.ts';

/** `blocked`: nothing can be kept. `full`: the latest changes could not be. */
export type StorageTrouble = 'blocked' | 'full';

function transact(store: IDBObjectStore, { changes, needs }: Update): Promise<void> {
  return new Promise((resolve, reject) => {
    const { transaction } = store;
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
    const applyAll = (): void => {
      for (const [key, apply] of changes) {
        const reading = store.get(key);
        reading.onsuccess = () => {
          try {
            const value = apply(reading.result);
            if (value !== undefined) store.put(value, key);
          } catch (error) {
            reject(error);
            transaction.abort();
          }
        };
      }
    };
    if (needs === undefined) return applyAll();
    const counting = store.count(needs);
    counting.onsuccess = () => counting.result > 0 && applyAll();
  });
}

export async function openDatabase(
  ontrouble: (trouble: StorageTrouble | undefined) => void,
): Promise<Database> {
  try {
    const use = createStore('solvable-classes', 'book');
    const database: Database = {
      get: (key) => get(key, use),
      keys: () => keys<string>(use),
      update: (update) => use('readwrite', (store) => transact(store, update)),
      remove: (gone) => delMany([...gone], use),
    };
    await database.keys();
    return holdingRefusals(database, (isHolding) => ontrouble(isHolding ? 'full' : undefined));
  } catch {
    ontrouble('blocked');
    return memoryDatabase();
  }
}
