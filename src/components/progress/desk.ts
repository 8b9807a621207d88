import { openBook, type Book } from '$lib/progress/book.ts';
import { browserStore } from '../browser/storage.ts';

/** Whose work this page is showing: it names the book that each exercise is kept in. */
export type Desk = (exerciseId: string) => Book;

export const practiceBook = openBook(browserStore, 'practice', 0);

const CHANGE = 'solvable-progress';
let desk: Desk = () => practiceBook;
let seated: Promise<unknown> = Promise.resolve();

export const bookFor: Desk = (exerciseId) => desk(exerciseId);

export function announceProgress(): void {
  dispatchEvent(new Event(CHANGE));
}

export function sitAt(next: Desk = () => practiceBook): void {
  desk = next;
  announceProgress();
}

/** Holds the exercises back while a page finds out whose work it is showing. */
export function waitForDesk(finding: Promise<unknown>): void {
  seated = finding.catch(reportError);
}

/** Calls back once the desk is known, and after each change in this tab or another. */
export function watchProgress(listener: () => void): () => void {
  const watching = new AbortController();
  void seated.then(() => {
    if (watching.signal.aborted) return;
    for (const type of [CHANGE, 'storage', 'pageshow']) addEventListener(type, listener, watching);
    listener();
  });
  return () => watching.abort();
}
