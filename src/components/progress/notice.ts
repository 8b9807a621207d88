import { ASIDE_PREFIX } from '$lib/store.ts';
import { browserStore, isStorageBlocked } from '../browser/storage.ts';

const SEEN_KEY = 'seen-aside';
let dismissed: string | undefined;

export const asideKeys = (): string[] =>
  browserStore
    .keys()
    .filter((key) => key.startsWith(ASIDE_PREFIX))
    .sort();

/** One line at the foot of the window. */
export function showNotice(text: string): void {
  const notice = document.querySelector<HTMLElement>('#notice');
  const [words, close] = [notice?.querySelector('span'), notice?.querySelector('button')];
  if (!notice || !words || !close || text === dismissed || text === words.textContent) return;
  notice.hidden = false;
  words.textContent = text;
  close.onclick = () => {
    notice.hidden = true;
    dismissed = text;
    browserStore.set(SEEN_KEY, asideKeys().join());
  };
}

export function showStorageNotice(): void {
  const aside = asideKeys().join();
  if (isStorageBlocked()) {
    showNotice('This browser’s storage is blocked or full, so your progress will not be kept.');
  } else if (aside && aside !== browserStore.get(SEEN_KEY)) {
    showNotice(
      'Some saved work is damaged or from a newer Solvable. It is kept aside under “Your progress”.',
    );
  }
}
