import { connection } from '../loading/page/connection.ts';
import { report } from '../loading/page/notice.ts';
import { ownStamp, TAKE_OVER, type Ask } from './release.ts';

const STAYING_SECONDS = 20;

function isCostly(): boolean {
  const { saveData, type, effectiveType } = connection();
  return Boolean(saveData) || type === 'cellular' || /2g/.test(String(effectiveType));
}

/** Undefined on plain HTTP, in some private windows, and where storage is blocked. */
export async function registerWorker(): Promise<ServiceWorkerRegistration | undefined> {
  const base = ownStamp()?.dataset.base;
  try {
    return base ? await navigator.serviceWorker.register(`${base}sw.js`) : undefined;
  } catch {
    return undefined;
  }
}

function offerNewer({ data: release }: MessageEvent): void {
  if (release !== ownStamp()?.content && !wasUsed) report(offerNewer, 'newer');
}

async function start(): Promise<void> {
  // A frame on another site would keep a copy of its own, which nobody asked for.
  const registration = top === self && (await registerWorker());
  if (!registration) return;
  const { serviceWorker } = navigator;
  const tell = (ask: Ask): void =>
    void serviceWorker.ready.then(({ active }) => active?.postMessage(ask));

  tell({ page: location.href });
  serviceWorker.addEventListener('controllerchange', () => tell({ page: location.href }));
  // Chromium can leave a new worker waiting, although it asked not to.
  setInterval(() => registration.waiting?.postMessage(TAKE_OVER), 1000);
  registration.update().catch(() => undefined);

  await staying;
  if (document.querySelector('astro-island') && !isCostly()) tell({ want: ['tools'] });
}

let wasUsed = false;
let staying: Promise<unknown>;

/** Has the open page kept for offline, and for a reader who stays, all that its buttons load. */
export function keepThisPage(): void {
  staying = new Promise((resolve) => {
    setTimeout(resolve, STAYING_SECONDS * 1000);
    for (const type of ['click', 'keydown'])
      addEventListener(type, () => resolve((wasUsed = true)), { once: true, capture: true });
  });
  addEventListener('load', start);
  try {
    // At once, since registering waits for an update that is under way.
    if (top === self) navigator.serviceWorker.addEventListener('message', offerNewer);
  } catch {
    // There are no workers on plain HTTP, or where storage is blocked.
  }
}
