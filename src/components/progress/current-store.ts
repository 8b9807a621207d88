import { openProgressStore, type ProgressStore } from '$lib/progress/progress-store.ts';
import { browserStore } from '../browser/storage.ts';
import { activeLearnerId, platformOrigin } from './active-learner.ts';
import { announceProgress, onProgress } from './changes.ts';

/** Whose work this page shows: it names the store that an exercise is kept in, if not practice. */
export type StoreChooser = (exerciseId: string) => ProgressStore | undefined;

export const practiceStore = openProgressStore(browserStore, 'practice', 0);

let chooser: StoreChooser | undefined;
let chosenOnce: Promise<void> | undefined;

async function findChooser(): Promise<void> {
  const platform = platformOrigin();
  if (platform) await (await import('../classroom/scorm/client.ts')).connectToPlatform(platform);
  if (activeLearnerId())
    chooser = (await import('../classroom/student/learners.ts')).homeworkStoreFor;
}

export const progressStoreFor = (exerciseId: string): ProgressStore =>
  chooser?.(exerciseId) ?? practiceStore;

export function chooseStoresWith(chosen: StoreChooser): void {
  chooser = chosen;
  chosenOnce ??= Promise.resolve();
  announceProgress();
}

/** Calls back once it is known whose work this page shows, and after each change. */
export function watchProgress(listener: () => void): () => void {
  const watching = new AbortController();
  void (chosenOnce ??= findChooser()).then(() => {
    if (watching.signal.aborted) return;
    onProgress(listener, watching.signal);
    listener();
  });
  return () => watching.abort();
}
