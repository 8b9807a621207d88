import { readStamp } from '../release.ts';
import { cacheNameOf, setWanted } from './copies.ts';
import { isHashed, isOwn, store } from './fetch-file.ts';
import { notKeptPage } from './not-kept-page.ts';
import { base, pageAt, pathOf, release, worker, type FetchEvent } from './scope.ts';

const kept = (path: string, id?: string): Promise<Response | undefined> =>
  caches.match(base + path, id ? { cacheName: cacheNameOf(id) } : {}).catch(() => undefined);

const lookForRelease = (): Promise<unknown> => worker.registration.update().catch(() => undefined);

async function answerPage(event: FetchEvent, path: string): Promise<Response> {
  const response =
    (await kept(path, release.id)) ?? (await fetch(event.request).catch(notKeptPage));
  const check = async (copy: Response): Promise<unknown> =>
    readStamp(await copy.text())?.id === release.id || lookForRelease();
  if (response.ok) event.waitUntil(check(response.clone()));
  return response;
}

async function answerHashed(event: FetchEvent, path: string): Promise<Response> {
  const own = await kept(path, release.id);
  if (own) return own;
  const response = (await kept(path)) ?? (await fetch(event.request));
  const keepCopy = async (copy: Response): Promise<void> => {
    const body = await copy.blob();
    if (await isOwn(path, body)) await store(path, body);
    if (release.python.includes(path)) await setWanted('python', true);
  };
  const work = response.status === 200 ? keepCopy(response.clone()) : lookForRelease();
  event.waitUntil(work.catch(() => undefined));
  return response;
}

/** The page says which release it is of, and is never given the data of another. */
async function answerData(event: FetchEvent, path: string): Promise<Response> {
  const id = new URL(event.request.url).searchParams.get('release');
  const own = await kept(path, id ?? release.id);
  if (own) return own;
  const response = await fetch(event.request);
  if (!response.ok) return response;
  const body = await response.clone().blob();
  const isCurrent = await isOwn(path, body);
  event.waitUntil((isCurrent ? store(path, body) : lookForRelease()).catch(() => undefined));
  return id === release.id && !isCurrent ? new Response(null, { status: 404 }) : response;
}

/** Undefined for what is no part of the course. */
export function answerRequest(event: FetchEvent): Promise<Response> | undefined {
  const { url, method, mode } = event.request;
  if (method !== 'GET' || !url.startsWith(base)) return undefined;
  const [path, page] = [pathOf(url), pageAt(url)];
  if (mode === 'navigate' && page !== undefined) return answerPage(event, page);
  if (isHashed(path)) return answerHashed(event, path);
  return Object.hasOwn(release.hashes, path) ? answerData(event, path) : undefined;
}
