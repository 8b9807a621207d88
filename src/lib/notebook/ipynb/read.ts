import * as v from 'valibot';
import { InputError } from '../../input-error.ts';
import { checkJsonSize } from '../../json-size.ts';
import { checked } from '../../schema.ts';
import { cleanText } from '../../text.ts';
import { formatNumber } from '../../words.ts';
import { NOTEBOOK_LIMITS, type Cell, type Notebook } from '../notebook.ts';
import { outputSchema } from '../output-schema.ts';
import type { Output } from '../outputs.ts';
import { CELL_ID, choicesSchema, filesSchema } from '../schema.ts';
import {
  ADDITIONS_VERSION,
  fieldsOf,
  joinLines,
  languageOf,
  namedLanguage,
  OUTPUT_TYPE,
  without,
  type Fields,
} from './format.ts';
import { isRecord } from '../is-record.ts';

/** Deeper JSON can be read, but a browser cannot write it again. */
const MOST_DEPTH = 200;

function isTooDeep(value: unknown, room = MOST_DEPTH): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return room === 0 || Object.values(value).some((part) => isTooDeep(part, room - 1));
}

function parse(text: string): unknown {
  const json = cleanText(text).trim();
  if (json === '') throw new InputError('This file is empty.');
  if (json.startsWith('<')) {
    throw new InputError(
      'This is a web page, not a notebook. On the site that shows it, download the raw .ipynb file.',
    );
  }
  checkJsonSize(json, 'This notebook');
  try {
    return JSON.parse(json);
  } catch {
    if (!json.startsWith('{')) return undefined;
    throw new InputError(
      /^<{7} /m.test(json)
        ? 'This notebook holds the marks of a merge that was not finished (<<<<<<<).'
        : 'This notebook is damaged or cut short: it is not valid JSON.',
    );
  }
}

function readOutput(output: Fields): Output {
  const text = joinLines(output.text);
  const { output_type: type, name } = output;
  const isPlainStream = type === 'stream' && Object.keys(output).length === 3;
  if (isPlainStream && (name === 'stdout' || name === 'stderr') && text !== undefined) {
    // Colours and redrawn lines are left to the view of stored outputs.
    if (!text.includes('\r') && !text.includes('\u001b')) {
      return { type: 'printed', stream: name, text };
    }
  }
  const ours = fieldsOf(fieldsOf(output.data)[OUTPUT_TYPE]);
  if (ours.version === ADDITIONS_VERSION && Object.keys(fieldsOf(output.metadata)).length === 0) {
    const parsed = v.safeParse(outputSchema, ours.output, { abortEarly: true });
    if (parsed.success && parsed.output.type !== 'stored') return parsed.output;
  }
  return { type: 'stored', output };
}

function readCell(cell: unknown, id: string, number: number): Cell {
  const damaged = (what: string): InputError =>
    new InputError(`Cell ${number} of this notebook is damaged: ${what}.`);
  if (!isRecord(cell) || typeof cell.cell_type !== 'string') throw damaged('it has no type');
  const type = cell.cell_type;
  const source = joinLines(cell.source ?? '')?.replace(/\r\n?/g, '\n');
  if (type !== 'code' && type !== 'markdown' && type !== 'raw') {
    return { id, type: 'raw', source: source ?? '', unknown: without(cell, 'id') };
  }
  if (source === undefined) throw damaged('its source is not text');
  const metadata = fieldsOf(cell.metadata);
  const unknown = {
    ...without(cell, 'id', 'cell_type', 'source', 'outputs'),
    metadata: without(metadata, 'solvable'),
  };
  if (type !== 'code') return { id, type, source, unknown };
  const outputs = cell.outputs ?? [];
  if (!Array.isArray(outputs) || !outputs.every(isRecord)) {
    throw damaged('its outputs are not a list of outputs');
  }
  const choices = v.safeParse(choicesSchema, fieldsOf(metadata.solvable).choices);
  const settings = choices.success && { choices: choices.output };
  return { id, type, source, outputs: outputs.map(readOutput), ...settings, unknown };
}

/** Older files have no ids, and pasted cells can share one. */
function idsOf(cells: readonly unknown[]): string[] {
  const given = cells.map((cell) => fieldsOf(cell).id);
  const taken = new Set(given);
  return given.map((id, at) => {
    if (typeof id === 'string' && CELL_ID.test(id) && given.indexOf(id) === at) return id;
    let fresh = `cell-${at + 1}`;
    for (let copy = 2; taken.has(fresh); copy++) fresh = `cell-${at + 1}-${copy}`;
    return fresh;
  });
}

/** Reads a Jupyter notebook of version 4. Its outputs are not taken as up to date. */
export function readNotebook(text: string): Notebook {
  const file = fieldsOf(parse(text));
  const { cells, nbformat } = file;
  if (typeof nbformat === 'number' && nbformat !== 4) {
    throw new InputError(
      `This notebook is in version ${nbformat} of Jupyter’s format, and Solvable reads version 4.` +
        (nbformat < 4 ? ' Open it in Jupyter and save it again.' : ''),
    );
  }
  if (!Array.isArray(cells)) {
    throw new InputError('This is not a Jupyter notebook (.ipynb): it has no list of cells.');
  }
  if (cells.length > NOTEBOOK_LIMITS.cells) {
    throw new InputError(
      `This notebook has ${formatNumber(cells.length)} cells, and the limit is ${formatNumber(NOTEBOOK_LIMITS.cells)}.`,
    );
  }
  if (isTooDeep(file)) {
    throw new InputError(`This notebook has lists or objects over ${MOST_DEPTH} deep.`);
  }
  const metadata = fieldsOf(file.metadata);
  const language = languageOf(metadata);
  if (!language) {
    throw new InputError(
      `This notebook is written in ${namedLanguage(metadata).slice(0, 40)}. Solvable runs Python and JavaScript.`,
    );
  }
  const { version, files = {} } = fieldsOf(metadata.solvable);
  if (typeof version === 'number' && version > ADDITIONS_VERSION) {
    throw new InputError('This notebook was saved by a newer version of Solvable.');
  }
  const ids = idsOf(cells);
  return {
    language,
    cells: cells.map((cell, at) => readCell(cell, ids[at], at + 1)),
    files: checked(filesSchema, files, 'The data in this notebook'),
    unknown: { ...without(file, 'cells', 'nbformat'), metadata: without(metadata, 'solvable') },
  };
}
