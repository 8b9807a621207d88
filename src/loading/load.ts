export type Load = <Result>(
  attempt: (failures: number) => Promise<Result>,
  signal?: AbortSignal,
) => Promise<Result>;

declare global {
  /** The first script of every page sets this. A worker has none. */
  var solvableLoad: Load | undefined;
}

const TRIES_IN_A_WORKER = 3;
const SILENT_SECONDS = 15;

const tryAFewTimes: Load = async (attempt, signal) => {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt(failures);
    } catch (error) {
      if (failures + 1 === TRIES_IN_A_WORKER) throw error;
      await new Promise((resolve) => setTimeout(resolve, 500 * (failures + 1)));
      if (signal?.aborted) throw error;
    }
  }
};

/**
 * In a page this tries until the thing arrives, and tells the reader what it is waiting for. It
 * rejects only if `signal` ends it. A worker can tell nobody, so there it gives up.
 */
export const load: Load = (attempt, signal) =>
  (globalThis.solvableLoad ?? tryAFewTimes)(attempt, signal);

/** `read` throws if it has the wrong file, and calls `onword` to show that more is coming. */
export const loadFile = <Result>(
  address: string,
  read: (response: Response, onword: () => void) => Promise<Result>,
): Promise<Result> =>
  load(async (failures) => {
    const stopper = new AbortController();
    let silence: ReturnType<typeof setTimeout> | undefined;
    const onword = (): void => {
      clearTimeout(silence);
      silence = setTimeout(() => stopper.abort(), SILENT_SECONDS * 1000 * (failures + 1));
    };
    onword();
    try {
      // A network's sign-in page may have come instead, and been kept in the cache.
      const cache = failures > 0 ? 'reload' : 'default';
      const response = await fetch(address, { cache, signal: stopper.signal });
      if (!response.ok) throw new Error(`${address} gave ${response.status}.`);
      return await read(response, onword);
    } finally {
      clearTimeout(silence);
    }
  });

export const loadJson = <Result>(address: string): Promise<Result> =>
  loadFile(address, (response) => response.json());

/** For what a task is better with, but must not wait for: undefined once any load is in trouble. */
export function unlessHeldUp<Result>(loading: Promise<Result>): Promise<Result | undefined> {
  return new Promise((resolve) => {
    const giveUp = (): void => resolve(undefined);
    addEventListener('solvable:held-up', giveUp);
    void loading
      .then(resolve, giveUp)
      .finally(() => removeEventListener('solvable:held-up', giveUp));
  });
}
