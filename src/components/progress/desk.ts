import { openBook, type Book } from '$lib/progress/book.ts';
import { browserStore } from '../browser/storage.ts';
import { activeLearnerId, platformOrigin } from './active-learner.ts';
import { announceProgress, onProgress } from './changes.ts';

/** Whose work this page shows: it names the book that an exercise is kept in, if not practice. */
export type Desk = (exerciseId: string) => Book | undefined;

export const practiceBook = openBook(browserStore, 'practice', 0);

let desk: Desk | undefined;
let seated: Promise<void> | undefined;

async function findDesk(): Promise<void> {
  const platform = platformOrigin();
  if (platform) await (await import('../classroom/scorm-client.ts')).connectToPlatform(platform);
  if (activeLearnerId()) desk = (await import('../classroom/learners.ts')).homeworkDesk;
}

export const bookFor = (exerciseId: string): Book => desk?.(exerciseId) ?? practiceBook;

export function sitAt(chosen: Desk): void {
  desk = chosen;
  seated ??= Promise.resolve();
  announceProgress();
}

/** Calls back once it is known whose work this page shows, and after each change. */
export function watchProgress(listener: () => void): () => void {
  const watching = new AbortController();
  void (seated ??= findDesk()).then(() => {
    if (watching.signal.aborted) return;
    onProgress(listener, watching.signal);
    listener();
  });
  return () => watching.abort();
}
