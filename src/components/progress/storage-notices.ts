import { readStoredRecord } from '$lib/progress/progress-store.ts';
import { ASIDE_PREFIX } from '$lib/store.ts';
import {
  browserStore,
  isStorageBlocked,
  onStorageTrouble,
  unsavedKeys,
} from '../browser/storage.ts';
import { platformOrigin } from './active-learner.ts';
import { hideNotice, showNotice } from './notice.ts';

const SEEN_KEY = 'seen-aside';
const BLOCKED = 'This browser’s storage is blocked or full, so your progress will not be kept.';
const FULL =
  'This browser’s storage is full. Your latest work will be lost when you close this tab.';

let isKeptByHost = false;

export const asideKeys = (): string[] =>
  browserStore
    .keys()
    .filter((key) => key.startsWith(ASIDE_PREFIX) && !readStoredRecord(browserStore.get(key)))
    .sort();

function offerFile(text: string, cause?: string): void {
  if (isKeptByHost || platformOrigin()) return;
  // Fetched now, so that the button still works if the network goes.
  const load = (): Promise<typeof import('./transfer.ts')> => import('./transfer.ts');
  load().catch(() => undefined);
  showNotice(text, { cause, onsave: async () => (await load()).saveProgressFile() });
}

function showUnsavedNotice(): void {
  const keys = unsavedKeys();
  const notice = document.querySelector<HTMLElement>('#notice');
  if (keys.length > 0 && isStorageBlocked()) offerFile(BLOCKED);
  else if (keys.length > 0) offerFile(FULL, keys.join());
  else if (notice?.querySelector('button')?.hidden === false && !isStorageBlocked())
    notice.hidden = true;
}

/** For every page: says so at once when a write is refused. */
export function watchStorage(): void {
  onStorageTrouble(showUnsavedNotice);
  showUnsavedNotice();
}

/** While the page that frames this one keeps the work, the browser's storage does not matter. */
export function setKeptByHost(isKept: boolean): void {
  isKeptByHost = isKept;
  if (isKept) [BLOCKED, FULL].forEach(hideNotice);
  else showStorageNotice();
}

/** For pages with exercises: warns before any work is done. */
export function showStorageNotice(): void {
  const aside = asideKeys().join();
  if (isStorageBlocked()) offerFile(BLOCKED);
  else if (aside && aside !== browserStore.get(SEEN_KEY) && unsavedKeys().length === 0) {
    showNotice(
      'Some saved work is damaged or from a newer Solvable. It is kept aside under “Your progress”.',
      { ondismiss: () => browserStore.set(SEEN_KEY, aside) },
    );
  }
}
