import { isBookFile, MAX_BOOK_BYTES } from '$lib/classroom/book/book-file.ts';
import type { SortedDrop } from '$lib/classroom/book/sort-drop.ts';
import type { Problem, Upload } from '$lib/classroom/gather.ts';
import { hasEndOfBlock } from '$lib/classroom/hand-in-blocks.ts';
import { MAX_UPLOAD_BYTES } from '$lib/classroom/uploads/open-upload.ts';
import { InputError } from '$lib/input-error.ts';
import { checkTextSize } from '$lib/text.ts';
import { askWorker } from '../../browser/ask-worker.ts';
import { readTextFile } from '../../browser/files.ts';
import type { GatheringJob } from './gather.worker.ts';

const TABLE_NAME = /\.(csv|tsv|xls[xmb]?|ods|numbers)$/i;
const WORK_NAME = /\.(zip|docx|odt|rtf|eml|html?)$/i;

export type FileKind = 'book' | 'list' | 'work';

const bytesOf = async (file: Blob): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());

/** A form's answers come as a table too, so what a file holds counts for more than its name. */
export async function kindOf(file: File, expectsList: boolean): Promise<FileKind> {
  if (await bytesOf(file.slice(0, 100)).then(isBookFile, () => false)) return 'book';
  if (!TABLE_NAME.test(file.name) && (!expectsList || WORK_NAME.test(file.name))) return 'work';
  return readTextFile(file).then(
    (text) => (hasEndOfBlock(text) ? 'work' : 'list'),
    () => 'list',
  );
}

export function readListBytes(file: File): Promise<Uint8Array> {
  checkTextSize(file.size);
  return bytesOf(file).catch(() => Promise.reject(new InputError('This is a folder, not a file.')));
}

export function readBookBytes(file: File): Promise<Uint8Array> {
  if (file.size > MAX_BOOK_BYTES) throw new InputError('This is over the limit of 1,000 MB.');
  return bytesOf(file);
}

export async function readWork(
  files: readonly File[],
  job: Omit<GatheringJob, 'uploads'>,
): Promise<SortedDrop> {
  const [uploads, unread] = [[] as Upload[], [] as Problem[]];
  for (const file of files) {
    const bytes = file.size > MAX_UPLOAD_BYTES ? undefined : await bytesOf(file).catch(() => {});
    if (bytes) uploads.push({ name: file.name, bytes });
    else unread.push({ source: file.name, message: 'It is a folder, or is over 200 MB.' });
  }
  const worker = (): Worker =>
    new Worker(new URL('./gather.worker.ts', import.meta.url), { type: 'module' });
  const { batches, problems } = await askWorker<SortedDrop>(worker, { ...job, uploads });
  return { batches, problems: [...unread, ...problems] };
}
