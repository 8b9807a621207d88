import { browserStore } from '../browser/storage.ts';

const KEY = 'active-learner';
const TAB_KEY = `solvable:${KEY}`;

let active: string | undefined;

function pinToTab(id: string): string {
  try {
    sessionStorage.setItem(TAB_KEY, id);
  } catch {
    // With storage blocked the choice lasts for this page.
  }
  return id;
}

function pinned(): string | null {
  try {
    return sessionStorage.getItem(TAB_KEY);
  } catch {
    return null;
  }
}

/** Empty in free practice. A new tab follows the latest choice, and then keeps to its own. */
export function activeLearnerId(): string {
  return (active ??= pinned() ?? pinToTab(browserStore.get(KEY) ?? ''));
}

export function setActiveLearnerId(id: string): void {
  active = pinToTab(id);
  browserStore.set(KEY, id);
}

/** The origin of the learning platform whose SCORM launcher frames this page, if one does. */
export function platformOrigin(): string | undefined {
  return parent === window ? undefined : /^solvable-scorm (\S+)$/.exec(window.name)?.[1];
}
