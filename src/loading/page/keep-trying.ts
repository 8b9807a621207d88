import type { Load } from '../load.ts';
import { report } from './notice.ts';

const SLOW_SECONDS = 5;
const STUCK_SECONDS = 30;
const LONGEST_PAUSE_SECONDS = 8;

const canReachHost = (): Promise<boolean> =>
  fetch(location.pathname, { method: 'HEAD', cache: 'no-store', mode: 'no-cors' }).then(
    () => true,
    () => false,
  );

/** It ends early if the network comes back, or if the thing is no longer wanted. */
function pause(seconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      removeEventListener('online', end);
      resolve();
    };
    setTimeout(end, seconds * 1000);
    addEventListener('online', end);
    signal?.addEventListener('abort', end);
  });
}

export const keepTrying: Load = async (attempt, signal) => {
  const job = {};
  let failures = 0;
  let isOver = false;
  // Reloading is offered only where it can work: with no network it would lose the page.
  const explain = (): void => {
    report(job, navigator.onLine ? 'slow' : 'offline');
    void canReachHost().then((can) => isOver || report(job, can ? 'missing' : 'offline', true));
  };
  const slow = setTimeout(() => report(job, 'slow'), SLOW_SECONDS * 1000);
  const stuck = setTimeout(explain, STUCK_SECONDS * 1000);
  try {
    for (;;) {
      try {
        return await attempt(failures);
      } catch (error) {
        if (signal?.aborted) throw error;
        if (++failures === 3) console.error(error);
        if (failures > 1 || !navigator.onLine) explain();
        await pause(Math.min(2 ** failures / 8, LONGEST_PAUSE_SECONDS), signal);
        if (signal?.aborted) throw error;
      }
    }
  } finally {
    isOver = true;
    clearTimeout(slow);
    clearTimeout(stuck);
    report(job);
  }
};
