import { InputError } from '../../input-error.ts';

/** From what is stored under a key to what should be. Undefined stores nothing. */
export type Change = readonly [key: string, apply: (old: unknown) => unknown];

export interface Update {
  readonly changes: readonly Change[];
  /** Nothing is changed if this key has gone, as when another tab has deleted the class. */
  readonly needs?: string;
}

/** Somewhere to keep large values: IndexedDB or plain memory. */
export interface Database {
  get(key: string): Promise<unknown>;
  keys(): Promise<string[]>;
  /** All of the changes or none, with no other writer in between. */
  update(update: Update): Promise<void>;
  remove(keys: readonly string[]): Promise<void>;
}

export function memoryDatabase(): Database {
  const values = new Map<string, unknown>();
  return {
    get: async (key) => values.get(key),
    keys: async () => [...values.keys()],
    async update({ changes, needs }) {
      if (needs !== undefined && !values.has(needs)) return;
      const results = changes.map(([key, apply]) => [key, apply(values.get(key))] as const);
      for (const [key, value] of results) if (value !== undefined) values.set(key, value);
    },
    remove: async (keys) => keys.forEach((key) => values.delete(key)),
  };
}

/**
 * What the database refuses is held, read as if it were stored, and tried again with the next
 * update. It is held as changes, so that it loses nothing that another tab stores meanwhile.
 */
export function holdingRefusals(
  database: Database,
  onheld: (isHolding: boolean) => void,
): Database {
  let held: Update[] = [];
  let queue: Promise<unknown> = Promise.resolve();
  const inTurn = <Result>(work: () => Promise<Result>): Promise<Result> => {
    const result = queue.then(work);
    queue = result.catch(() => {});
    return result;
  };

  const changesTo = (key: string): Change[] =>
    held.flatMap(({ changes }) => changes.filter(([changed]) => changed === key));
  const read = async (key: string): Promise<unknown> =>
    changesTo(key).reduce((value, [, apply]) => apply(value), await database.get(key));

  async function keys(): Promise<string[]> {
    const heldKeys = held.flatMap(({ changes }) => changes.map(([key]) => key));
    return [...new Set([...(await database.keys()), ...heldKeys])];
  }

  async function storeWhatFits(): Promise<void> {
    try {
      for (; held.length > 0; held = held.slice(1)) await database.update(held[0]);
    } catch (error) {
      if (error instanceof InputError) {
        held = held.slice(1);
        throw error;
      }
    } finally {
      onheld(held.length > 0);
    }
  }

  async function remove(gone: readonly string[]): Promise<void> {
    await database.remove(gone);
    held = held
      .filter(({ needs }) => needs === undefined || !gone.includes(needs))
      .map((each) => ({ ...each, changes: each.changes.filter(([key]) => !gone.includes(key)) }));
    await storeWhatFits();
  }

  return {
    get: (key) => inTurn(() => read(key)),
    keys: () => inTurn(keys),
    update: (next) =>
      inTurn(() => {
        held = [...held, next];
        return storeWhatFits();
      }),
    remove: (gone) => inTurn(() => remove(gone)),
  };
}
