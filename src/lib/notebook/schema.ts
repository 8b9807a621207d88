import * as v from 'valibot';
import { listOf, type Schema } from '../schema.ts';
import { NOTEBOOK_LIMITS, type Choices, type Notebook, type UnknownFields } from './notebook.ts';
import { outputSchema } from './output-schema.ts';
import { isRecord } from './is-record.ts';

export const CELL_ID = /^[\w-]{1,64}$/;

/** Unlike `v.record`, this keeps a field named `constructor` or `__proto__`. */
const fieldsThatAre = <T>(isRight: (value: unknown) => boolean): Schema<T> =>
  v.custom<T>((value) => isRecord(value) && Object.values(value).every(isRight));

export const choicesSchema = fieldsThatAre<Choices>(
  (value) => value === null || typeof value !== 'object',
);

export const filesSchema = fieldsThatAre<Notebook['files']>((text) => typeof text === 'string');

const unknown = v.optional(v.custom<UnknownFields>(isRecord));

const anyCell = {
  id: v.custom<string>((id) => typeof id === 'string' && CELL_ID.test(id)),
  source: v.string(),
  unknown,
};

const cellSchema = v.union([
  v.object({
    type: v.picklist(['code']),
    ...anyCell,
    choices: v.optional(choicesSchema),
    outputs: v.array(outputSchema),
    ranAs: v.optional(v.string()),
  }),
  v.object({ type: v.picklist(['markdown', 'raw']), ...anyCell }),
]);

export const notebookSchema: Schema<Notebook> = v.pipe(
  v.object({
    language: v.picklist(['javascript', 'python']),
    cells: listOf(cellSchema, NOTEBOOK_LIMITS.cells),
    files: filesSchema,
    unknown,
  }),
  v.check(({ cells }) => new Set(cells.map(({ id }) => id)).size === cells.length),
);
