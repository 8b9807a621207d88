import * as v from 'valibot';
import {
  assignmentSchema,
  hasLaterFields,
  idSchema,
  learnerSchema,
  type Assignment,
  type Learner,
} from '../classroom/model.ts';
import { documentBundleSchema, type DocumentBundle } from '../documents/transfer.ts';
import { InputError } from '../input-error.ts';
import { checkJsonSize } from '../json-size.ts';
import { checked, type Schema } from '../schema.ts';
import { cleanText } from '../text.ts';
import { PROGRESS_VERSION, recordSchema, versionFor, type Records } from './record.ts';

const FORMAT = 'solvable-progress';
/** Version 4 adds an assignment's points, rules and own questions. */
const FILE_VERSION = 4;

export const recordsSchema: Schema<Records> = v.record(idSchema, recordSchema);

export interface Homework {
  readonly learner: Learner;
  readonly records: Records;
}

export interface ProgressFile {
  /** Free practice. */
  readonly records: Records;
  /** Work in exercises that other sites embed, where those sites keep none. */
  readonly embedded: Records;
  readonly homework: readonly Homework[];
  /** The id of the learner who was working, if one was. */
  readonly active?: string;
  readonly documents: DocumentBundle;
  /** The bulky parts that notebooks among the documents name, by key. */
  readonly notebookParts?: Readonly<Record<string, string>>;
  /** Those that a teacher has set. */
  readonly assignments: readonly Assignment[];
}

const homeworkSchema = v.object({ learner: learnerSchema, records: recordsSchema });

const fileSchema: Schema<ProgressFile> = v.object({
  records: recordsSchema,
  embedded: recordsSchema,
  homework: v.array(homeworkSchema),
  active: v.optional(idSchema),
  documents: documentBundleSchema,
  notebookParts: v.optional(v.record(v.string(), v.string())),
  assignments: v.array(assignmentSchema),
});

const version1Schema: Schema<ProgressFile> = v.pipe(
  v.object({ records: recordsSchema, homework: v.optional(homeworkSchema) }),
  v.transform(({ records, homework }) => ({
    records,
    embedded: {},
    homework: homework ? [homework] : [],
    active: homework?.learner.id,
    documents: [],
    assignments: [],
  })),
);

export function writeProgressFile(progress: ProgressFile): string {
  const { records, embedded, homework, assignments } = progress;
  const set = [...assignments, ...homework.map(({ learner }) => learner.assignment)];
  const isPinned = set.some(({ revisions }) => revisions);
  const work = [records, embedded, ...homework.map((each) => each.records)];
  const earlier = isPinned ? PROGRESS_VERSION : versionFor(work.flatMap(Object.values));
  const version = set.some(hasLaterFields) ? FILE_VERSION : earlier;
  return JSON.stringify({ format: FORMAT, version, ...progress });
}

export function readProgressFile(text: string): ProgressFile {
  const clean = cleanText(text);
  checkJsonSize(clean, 'This file');
  let data: unknown;
  try {
    data = JSON.parse(clean);
  } catch {
    throw new InputError(
      clean.includes(FORMAT)
        ? 'This progress file is cut short or damaged. Save it again on the other device.'
        : 'This is not a Solvable progress file.',
    );
  }
  if (!v.is(v.object({ format: v.literal(FORMAT), version: v.number() }), data)) {
    throw new InputError('This is not a Solvable progress file.');
  }
  if (data.version > FILE_VERSION) {
    throw new InputError('This progress file was saved by a newer Solvable. Open it there.');
  }
  return checked(data.version === 1 ? version1Schema : fileSchema, data, 'This progress file');
}
