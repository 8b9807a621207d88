// One class as one file: a zip, written and read an assignment at a time. See docs/formats.md.
import { strFromU8, strToU8, unzipSync, Zip, ZipDeflate } from 'fflate';
import * as v from 'valibot';
import { InputError } from '../../input-error.ts';
import { checked } from '../../schema.ts';
import { handInSchema } from '../hand-in.ts';
import { BOOK_VERSION, MAX_ASSIGNMENTS, type BookStore } from './book-store.ts';
import { classSchema, type ClassRecord } from './class-record.ts';
import { isWhole, sheetSchema } from './sheet.ts';
import type { Batch } from './sort-drop.ts';
import { summarySchema, type Summary } from './summary.ts';

/** Not `.zip`, which Safari would unpack as it is saved. */
export const BOOK_ENDING = '.solvable-class';
export const MAX_BOOK_BYTES = 1_000_000_000;

const FIRST_ENTRY = 'solvable-class.json';
const NAME_IN_ZIP = 30;
const MAX_ENTRY_BYTES = 200_000_000;
const WHAT = 'This class book';

const partSchema = v.pipe(
  v.object({
    sheet: sheetSchema,
    handIns: v.record(v.string(), handInSchema),
    summary: v.optional(summarySchema),
  }),
  v.check(({ sheet, handIns }) =>
    sheet.arrivals.every((each) => !isWhole(each) || Object.hasOwn(handIns, each.key)),
  ),
  v.check(({ sheet, summary }) =>
    [summary, sheet.assignment].every((each) => !each || each.id === sheet.id),
  ),
);

/** From its first hundred bytes, whatever it has been named. */
export const isBookFile = (start: Uint8Array): boolean =>
  strFromU8(start.subarray(NAME_IN_ZIP, NAME_IN_ZIP + FIRST_ENTRY.length), true) === FIRST_ENTRY;

export async function writeBookFile(
  store: BookStore,
  record: ClassRecord,
): Promise<Uint8Array<ArrayBuffer>[]> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk as Uint8Array<ArrayBuffer>);
  });
  const add = (name: string, value: unknown): void => {
    const entry = new ZipDeflate(name, { level: 3 });
    zip.add(entry);
    entry.push(strToU8(JSON.stringify(value)), true);
  };
  const assignments = await store.sheetIds(record.id);
  add(FIRST_ENTRY, { version: BOOK_VERSION, class: record, assignments });
  for (const id of assignments) {
    add(`assignments/${id}.json`, {
      sheet: await store.read(record.id, 'sheet', id),
      handIns: (await store.read(record.id, 'hand-ins', id)) ?? {},
      summary: await store.read(record.id, 'summary', id),
    });
  }
  zip.end();
  return chunks;
}

function readEntry(bytes: Uint8Array, name: string): unknown {
  try {
    const entries = unzipSync(bytes, {
      filter: (entry) => entry.name === name && entry.originalSize <= MAX_ENTRY_BYTES,
    });
    return JSON.parse(strFromU8(entries[name]));
  } catch {
    throw new InputError(`${WHAT} is damaged or was cut short. Save it again where it came from.`);
  }
}

/** Adds the file's class, or merges it into the copy that is here. */
export async function openBookFile(
  store: BookStore,
  bytes: Uint8Array,
): Promise<{ id: string; problem?: string }> {
  const first = readEntry(bytes, FIRST_ENTRY);
  if (checked(v.object({ version: v.number() }), first, WHAT).version > BOOK_VERSION)
    throw new InputError(`${WHAT} needs a newer Solvable.`);
  const book = checked(
    v.object({ class: classSchema, assignments: v.array(v.string()) }),
    first,
    WHAT,
  );
  const { id } = book.class;
  if (new Set([...(await store.sheetIds(id)), ...book.assignments]).size > MAX_ASSIGNMENTS)
    throw new InputError(
      'With this file the class would have over 100 assignments, which is the limit.',
    );

  await store.addClass(book.class);
  const lost: string[] = [];
  for (const name of book.assignments) {
    let part: Batch & { summary?: Summary };
    try {
      part = checked(partSchema, readEntry(bytes, `assignments/${name}.json`), WHAT);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      lost.push(name);
      continue;
    }
    await store.addBatch(id, part, part.summary);
  }
  if (lost.length === 0) return { id };
  const problem = `${WHAT} is damaged. Of its ${book.assignments.length} assignments, ${lost.length} could not be read. The rest was opened.`;
  return { id, problem };
}
