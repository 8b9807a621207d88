import { browserStore } from './storage.ts';

const ASKED_KEY = 'asked-to-persist';
let hasAsked = false;

/** True if the browser has promised not to clear this site's storage to make room. */
export async function isPersistent(): Promise<boolean> {
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}

/** Firefox puts the question to the user, so once they have seen it, it is never asked again. */
export async function askToPersist(): Promise<void> {
  if (hasAsked || parent !== window || browserStore.get(ASKED_KEY)) return;
  hasAsked = true;
  try {
    if (await navigator.storage.persisted()) return;
    const asking = navigator.storage.persist();
    // Other browsers answer at once, by how much the site is used, and may say yes another day.
    const prompting = setTimeout(() => browserStore.set(ASKED_KEY, 'yes'), 500);
    await asking;
    clearTimeout(prompting);
  } catch {
    // Plain HTTP has no such request.
  }
}
