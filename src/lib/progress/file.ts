import * as v from 'valibot';
import { idSchema, learnerSchema, type Learner } from '../classroom/model.ts';
import { InputError } from '../input-error.ts';
import { checked, type Schema } from '../schema.ts';
import { cleanText } from '../text.ts';
import { PROGRESS_VERSION } from './progress-store.ts';
import { recordSchema, type Records } from './record.ts';

const FORMAT = 'solvable-progress';

export const recordsSchema: Schema<Records> = v.record(idSchema, recordSchema);

export interface ProgressFile {
  readonly records: Records;
  /** The homework that was under way, if any. */
  readonly homework?: { readonly learner: Learner; readonly records: Records };
}

const fileSchema: Schema<ProgressFile> = v.object({
  records: recordsSchema,
  homework: v.optional(v.object({ learner: learnerSchema, records: recordsSchema })),
});

export function writeProgressFile(progress: ProgressFile): string {
  return JSON.stringify({ format: FORMAT, version: PROGRESS_VERSION, ...progress });
}

export function readProgressFile(text: string): ProgressFile {
  const clean = cleanText(text);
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
  if (data.version > PROGRESS_VERSION) {
    throw new InputError('This progress file was saved by a newer Solvable. Open it there.');
  }
  return checked(fileSchema, data, 'This progress file');
}
