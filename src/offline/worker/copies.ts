// Each release has a cache of its own. Beside the files it holds a few notes.
import type { Group } from '../release.ts';
import { base, openPages, pathOf, release, worker } from './scope.ts';

const PREFIX = `solvable ${base} `;
const WANTS = 'notes/wants/';
const READERS = `${base}notes/readers`;

export const cacheNameOf = (id: string): string => PREFIX + id;
export const ownCopy = (): Promise<Cache> => caches.open(cacheNameOf(release.id));

const allNames = async (): Promise<string[]> =>
  (await caches.keys()).filter((name) => name.startsWith(PREFIX));

const otherNames = async (): Promise<string[]> =>
  (await allNames()).filter((name) => name !== cacheNameOf(release.id));

export const pathsIn = async (copy: Cache): Promise<string[]> =>
  (await copy.keys()).map(({ url }) => pathOf(url));

export const wantsIn = (paths: readonly string[]): Group[] =>
  paths.flatMap((path) => (path.startsWith(WANTS) ? (path.slice(WANTS.length) as Group) : []));

export async function setWanted(group: Group, isWanted: boolean): Promise<void> {
  const [copy, note] = [await ownCopy(), base + WANTS + group];
  await (isWanted ? copy.put(note, new Response('')) : copy.delete(note));
}

/** What the release before this one holds. */
export async function pathsToCarryOver(): Promise<string[]> {
  const paths = [];
  for (const name of await otherNames()) {
    const copy = await caches.open(name);
    if (!(await copy.match(READERS))) paths.push(...(await pathsIn(copy)));
  }
  return paths;
}

/** Notes which pages are open now. They may still ask for the files of their own release. */
export async function retireOthers(): Promise<void> {
  const readers = JSON.stringify((await openPages()).map(({ id }) => id));
  await (await ownCopy()).delete(READERS);
  for (const name of await otherNames()) {
    const copy = await caches.open(name);
    if (!(await copy.match(READERS))) await copy.put(READERS, new Response(readers));
  }
}

export async function deleteUnread(): Promise<void> {
  if (worker.registration.installing) return;
  const open = (await openPages()).map(({ id }) => id);
  for (const cacheName of await otherNames()) {
    const readers: string[] | undefined = await (
      await caches.match(READERS, { cacheName })
    )?.json();
    if (readers && !readers.some((id) => open.includes(id))) await caches.delete(cacheName);
  }
}

export async function deleteAll(): Promise<void> {
  for (const name of await allNames()) await caches.delete(name);
}
