import { connection } from './connection.ts';

const KEY = 'solvable:fonts';
const SLOW_MILLISECONDS = 300;

function mustWait(fonts: string): boolean {
  const [page] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const wait = Math.max(page?.responseStart - page?.requestStart || 0, connection().rtt ?? 0);
  try {
    return wait > SLOW_MILLISECONDS && localStorage.getItem(KEY) !== fonts;
  } catch {
    // With storage blocked, the next page could not know that they had come.
    return false;
  }
}

/**
 * A font that is not there for the first paint is not used on that page. On a slow network it
 * cannot be, and would only hold up the first figure. So there it is fetched last, for the next page.
 */
export function loadFonts(fonts: string): void {
  if (mustWait(fonts)) {
    document.documentElement.dataset.fontsLater = '';
    addEventListener('load', () =>
      Promise.all(fonts.split(' ').map(async (font) => (await fetch(font)).blob()))
        .then(() => localStorage.setItem(KEY, fonts))
        .catch(() => undefined),
    );
    return;
  }
  for (const href of fonts.split(' ')) {
    const link = { rel: 'preload', as: 'font', crossOrigin: '', href };
    document.head.append(Object.assign(document.createElement('link'), link));
  }
}
