import { candidatesFor, isDue } from '$lib/review/choose.ts';
import { fetchOutline } from '../classroom/fetch-outline.ts';
import { ownHistory } from './history.ts';

/** Shows the home page's one line about review, if anything is due. */
export async function mentionReview(line: HTMLElement): Promise<void> {
  const candidates = candidatesFor(await fetchOutline(), ownHistory());
  line.hidden = !candidates.some((each) => isDue(each, Date.now()));
}
