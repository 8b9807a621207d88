import { summarise } from '$lib/progress/record.ts';
import { bookFor } from './desk.ts';

/** Fills in how many of each lesson's exercises are finished. */
export function showTallies(): void {
  for (const tally of document.querySelectorAll<HTMLElement>('[data-tally]')) {
    const ids = tally.dataset.tally?.split(' ') ?? [];
    const finished = ids.filter((id) => summarise(bookFor(id).read(id)).finished).length;
    tally.textContent =
      finished === 0 ? '' : `${finished === ids.length ? '✓ ' : ''}${finished}/${ids.length}`;
    tally.title = `${finished} of ${ids.length} exercises finished`;
  }
}
