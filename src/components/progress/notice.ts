import { readStoredRecord } from '$lib/progress/progress-store.ts';
import { ASIDE_PREFIX } from '$lib/store.ts';
import {
  browserStore,
  isStorageBlocked,
  onStorageTrouble,
  unsavedKeys,
} from '../browser/storage.ts';

const SEEN_KEY = 'seen-aside';
const BLOCKED = 'This browser’s storage is blocked or full, so your progress will not be kept.';
const FULL =
  'This browser’s storage is full. Your latest work will be lost when you close this tab.';

const dismissed = new Set<string>();

export const asideKeys = (): string[] =>
  browserStore
    .keys()
    .filter((key) => key.startsWith(ASIDE_PREFIX) && !readStoredRecord(browserStore.get(key)))
    .sort();

interface NoticeOptions {
  /** A notice that was dismissed comes back only for another cause. */
  readonly cause?: string;
  readonly offersFile?: boolean;
  readonly ondismiss?: () => void;
}

/** One line at the foot of the window. */
export function showNotice(
  text: string,
  { cause = text, offersFile, ondismiss }: NoticeOptions = {},
): void {
  const notice = document.querySelector<HTMLElement>('#notice');
  const words = notice?.querySelector('span');
  const [save, close] = notice?.querySelectorAll('button') ?? [];
  if (!notice || !words || dismissed.has(cause)) return;
  notice.hidden = false;
  if (words.textContent !== text) words.textContent = text;
  save.hidden = !offersFile;
  if (offersFile) {
    // Fetched now, so that the button still works if the network goes.
    const load = (): Promise<typeof import('./transfer.ts')> => import('./transfer.ts');
    load().catch(() => undefined);
    save.onclick = async () => (await load()).saveProgressFile();
  }
  close.onclick = () => {
    notice.hidden = true;
    dismissed.add(cause);
    ondismiss?.();
  };
}

function showUnsavedNotice(): void {
  const keys = unsavedKeys();
  const notice = document.querySelector<HTMLElement>('#notice');
  if (keys.length > 0 && isStorageBlocked()) showNotice(BLOCKED, { offersFile: true });
  else if (keys.length > 0) showNotice(FULL, { offersFile: true, cause: keys.join() });
  else if (notice?.querySelector('button')?.hidden === false && !isStorageBlocked())
    notice.hidden = true;
}

/** For every page: says so at once when a write is refused. */
export function watchStorage(): void {
  onStorageTrouble(showUnsavedNotice);
  showUnsavedNotice();
}

/** For pages with exercises: warns before any work is done. */
export function showStorageNotice(): void {
  const aside = asideKeys().join();
  if (isStorageBlocked()) showNotice(BLOCKED, { offersFile: true });
  else if (aside && aside !== browserStore.get(SEEN_KEY) && unsavedKeys().length === 0) {
    showNotice(
      'Some saved work is damaged or from a newer Solvable. It is kept aside under “Your progress”.',
      { ondismiss: () => browserStore.set(SEEN_KEY, aside) },
    );
  }
}
