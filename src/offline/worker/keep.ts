import { FILE_LIST, readStamp, type Group, type ListedFile } from '../release.ts';
import { ownCopy, pathsIn, wantsIn } from './copies.ts';
import { fetchOwn, isHashed, store } from './fetch-file.ts';
import { base, release } from './scope.ts';

/** Few, so that the page itself is not held up. */
const AT_ONCE = 3;

/** After a failure nothing more is started, and it rejects once the rest have ended. */
async function inTurns(paths: readonly string[], keep: (path: string) => unknown): Promise<void> {
  const waiting = [...paths].reverse();
  const failures: unknown[] = [];
  const takeTurns = async (): Promise<void> => {
    try {
      while (waiting.length > 0 && failures.length === 0) await keep(waiting.pop() as string);
    } catch (error) {
      failures.push(error);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, takeTurns));
  if (failures.length > 0) throw failures[0];
}

const underWay = new Map<string, Promise<void>>();

/** A page is stored after the files that it needs, so one that is there is whole. */
async function fetchAndStore(path: string): Promise<void> {
  if (await (await ownCopy()).match(base + path)) return;
  const unchanged = isHashed(path) && (await caches.match(base + path));
  const body = await (unchanged ? unchanged.blob() : fetchOwn(path));
  if (release.pages.includes(path)) await inTurns(readStamp(await body.text())?.files ?? [], keep);
  await store(path, body);
}

export function keep(path: string): Promise<void> {
  const work = underWay.get(path) ?? fetchAndStore(path).finally(() => underWay.delete(path));
  underWay.set(path, work);
  return work;
}

export const keepPages = (paths: readonly string[]): Promise<void> =>
  inTurns(
    [...new Set(paths)].filter((path) => release.pages.includes(path)),
    keep,
  );

let listed: ListedFile[] | undefined;

export async function filesOf(groups: readonly Group[]): Promise<ListedFile[]> {
  if (groups.length === 0) return [];
  await keep(FILE_LIST);
  listed ??= await (await (await ownCopy()).match(base + FILE_LIST))?.json();
  const all = groups.includes('course') ? [...groups, 'tools'] : groups;
  return (listed ?? []).filter(([, group]) => all.includes(group));
}

let changes = 0;
/** Has the download that is under way look again at what is wanted. */
export const changeCourse = (): void => void changes++;

/** Goes on from where it stopped, until all that is wanted is there. */
export async function keepWanted(): Promise<void> {
  for (let seen; seen !== changes;) {
    const start = (seen = changes);
    const kept = new Set(await pathsIn(await ownCopy()));
    const paths = (await filesOf(wantsIn([...kept]))).map(([path]) => path);
    await inTurns(paths, (path) => start === changes && !kept.has(path) && keep(path));
  }
}
