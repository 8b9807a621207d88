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

/** Such a student works only inside their platform, which names them again on every page. */
export const isPlatformLearner = (id: string): boolean => id.startsWith('scorm-');

/** Empty in free practice. A new tab follows the latest choice, and then keeps to its own. */
export function activeLearnerId(): string {
  if (active !== undefined || platformOrigin()) return active ?? '';
  const stored = pinned() ?? pinToTab(browserStore.get(KEY) ?? '');
  return (active = isPlatformLearner(stored) ? '' : stored);
}

export function setActiveLearnerId(id: string): void {
  active = id;
  if (!platformOrigin()) browserStore.set(KEY, pinToTab(id));
}

/** The origin of the learning platform whose SCORM launcher frames this page, if one does. */
export function platformOrigin(): string | undefined {
  return parent === window ? undefined : /^solvable-scorm (\S+)$/.exec(window.name)?.[1];
}
