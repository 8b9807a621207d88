import type { Amount, Ask, Group, Status, Trouble } from '../release.ts';
import { deleteAll, deleteUnread, ownCopy, pathsIn, setWanted, wantsIn } from './copies.ts';
import { arriving } from './fetch-file.ts';
import { changeCourse, filesOf, keep, keepWanted } from './keep.ts';
import { pageAt } from './scope.ts';

export const isOutOfRoom = (error: unknown): boolean =>
  (error as Error | undefined)?.name === 'QuotaExceededError';

let trouble: Trouble | undefined;
let download: Promise<void> | undefined;

function goOnDownloading(): Promise<void> {
  return (download ??= keepWanted()
    .then(
      () => void (trouble = undefined),
      (error) => void (trouble = isOutOfRoom(error) ? 'room' : 'network'),
    )
    .finally(() => (download = undefined)));
}

async function status(): Promise<Status> {
  const paths = await pathsIn(await ownCopy());
  const there = new Set(paths);
  async function amountOf(group: Group): Promise<Amount> {
    let [size, kept, bytesOnDevice] = [0, 0, 0];
    for (const [path, , bytes, gzipped] of await filesOf([group])) {
      size += gzipped;
      bytesOnDevice += bytes;
      kept += there.has(path) ? gzipped : (0.99 * gzipped * (arriving.get(path) ?? 0)) / bytes;
    }
    return { size, kept, bytesOnDevice, isWanted: wantsIn(paths).includes(group) };
  }
  if (arriving.size > 0 && [...arriving.values()].some(Boolean)) trouble = undefined;
  return { course: await amountOf('course'), python: await amountOf('python'), trouble };
}

/** Every message resumes a download, since a browser may stop the worker at any time. */
export async function answerAsk(ask: Ask, port?: MessagePort): Promise<void> {
  const { want = [], unwant = [], forget } = ask;
  const page = ask.page && pageAt(ask.page);
  if (forget) {
    await Promise.all((['tools', 'course', 'python'] as const).map((one) => setWanted(one, false)));
    changeCourse();
    await download;
    await deleteAll();
  }
  try {
    for (const group of want) await setWanted(group, true);
    for (const group of unwant) await setWanted(group, false);
  } catch {
    trouble = 'room';
  }
  if (want.length + unwant.length > 0) changeCourse();
  if (page !== undefined) await Promise.allSettled([keep(page), deleteUnread()]);
  const downloading = goOnDownloading();
  port?.postMessage(await status().catch(() => undefined));
  await downloading;
}
