import { summarise } from '$lib/progress/record.ts';
import { progressStoreFor } from './current-store.ts';

/** Fills in how many of each lesson's exercises are finished. */
export function showTallies(): void {
  for (const tally of document.querySelectorAll<HTMLElement>('[data-tally]')) {
    const ids = tally.dataset.tally?.split(' ') ?? [];
    const finished = ids.filter((id) => summarise(progressStoreFor(id).read(id)).finished).length;
    tally.textContent =
      finished === 0 ? '' : `${finished === ids.length ? '✓ ' : ''}${finished}/${ids.length}`;
    tally.title = `${finished} of ${ids.length} exercises finished`;
  }
}
