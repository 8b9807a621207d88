// The service worker, which the build writes to sw.js.
import { TAKE_OVER } from '../release.ts';
import { answerAsk, isOutOfRoom } from './answer-ask.ts';
import { answerRequest } from './answer-request.ts';
import { pathsToCarryOver, retireOthers, setWanted, wantsIn } from './copies.ts';
import { keepPages, keepWanted } from './keep.ts';
import { openPages, pageAt, release, worker } from './scope.ts';

/** This release takes over only when it holds all that the last one did. */
async function install(): Promise<void> {
  try {
    const before = await pathsToCarryOver();
    const open = (await openPages()).flatMap(({ url }) => pageAt(url) ?? []);
    for (const group of wantsIn(before)) await setWanted(group, true);
    await keepPages([...open, ...before]);
    await keepWanted();
  } catch (error) {
    // A full device must not hold its reader to an old release for ever.
    if (!isOutOfRoom(error)) throw error;
  }
  await worker.skipWaiting();
}

async function activate(): Promise<void> {
  await retireOthers().catch(() => undefined);
  await worker.clients.claim();
  for (const page of await openPages()) page.postMessage(release.id);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('message', (event) =>
  event.waitUntil(
    event.data === TAKE_OVER ? worker.skipWaiting() : answerAsk(event.data, event.ports[0]),
  ),
);
worker.addEventListener('fetch', (event) => {
  const answer = answerRequest(event);
  if (answer) event.respondWith(answer);
});
