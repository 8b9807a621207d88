import type { Language } from '../../exercise/program.ts';
import { NOTEBOOK_LIMITS, type Cell, type Notebook } from '../notebook.ts';
import type { Output } from '../outputs.ts';
import {
  ADDITIONS_VERSION,
  fieldsOf,
  joinLines,
  languageOf,
  splitLines,
  without,
  type Fields,
} from './format.ts';
import { writeOutput, type SvgOf } from './write-output.ts';

const KERNELS: Readonly<Record<Language, Fields>> = {
  python: {
    kernelspec: { name: 'python3', display_name: 'Python 3', language: 'python' },
    language_info: { name: 'python', file_extension: '.py' },
  },
  javascript: {
    kernelspec: { name: 'javascript', display_name: 'JavaScript', language: 'javascript' },
    language_info: { name: 'javascript', file_extension: '.js' },
  },
};

const LEFT_OUT: Output = {
  type: 'note',
  text: 'This output was left out, to keep the file under 20 MB. Run the cell to see it.',
};

async function writeCell(cell: Cell, number: number, svgOf?: SvgOf): Promise<Fields> {
  const { id, type, source, unknown = {} } = cell;
  const isOfUnknownType = type === 'raw' && typeof unknown.cell_type === 'string';
  if (isOfUnknownType) {
    const isEdited = source !== (joinLines(unknown.source) ?? '');
    return { ...unknown, id, ...(isEdited && { source: splitLines(source) }) };
  }
  const metadata = fieldsOf(unknown.metadata);
  const fields = { cell_type: type, id, metadata, source: splitLines(source) };
  const rest = without(unknown, ...Object.keys(fields), 'outputs', 'execution_count');
  if (cell.type !== 'code') return { ...fields, ...rest };

  const { choices = {}, ranAs } = cell;
  const earlier = unknown.execution_count;
  const wasRunElsewhere = Number.isInteger(earlier) && Number(earlier) >= 0;
  const count = ranAs ? number : wasRunElsewhere ? Number(earlier) : null;
  const outputs: Fields[] = [];
  for (const output of cell.outputs) outputs.push(await writeOutput(output, count, svgOf));
  return {
    ...fields,
    ...(Object.keys(choices).length > 0 && { metadata: { ...metadata, solvable: { choices } } }),
    execution_count: count,
    outputs,
    ...without(rest, 'attachments'),
  };
}

async function toFields(notebook: Notebook, svgOf?: SvgOf): Promise<Fields> {
  const { language, files, unknown = {} } = notebook;
  const cells: Fields[] = [];
  let number = 0;
  for (const cell of notebook.cells) {
    cells.push(await writeCell(cell, cell.type === 'code' ? ++number : 0, svgOf));
  }
  const given = fieldsOf(unknown.metadata);
  const keepsKernel = languageOf(given) === language;
  const solvable = { version: ADDITIONS_VERSION, ...(Object.keys(files).length > 0 && { files }) };
  return {
    cells,
    metadata: { ...KERNELS[language], ...given, ...(!keepsKernel && KERNELS[language]), solvable },
    nbformat: 4,
    nbformat_minor: Math.max(5, Math.floor(Number(unknown.nbformat_minor)) || 0),
    ...without(unknown, 'cells', 'metadata', 'nbformat', 'nbformat_minor'),
  };
}

const fits = (text: string): boolean =>
  new TextEncoder().encode(text).length <= NOTEBOOK_LIMITS.bytes;

function withoutOwnOutputs(cell: Cell): Cell {
  if (cell.type !== 'code') return cell;
  const stored = cell.outputs.filter(({ type }) => type === 'stored');
  return stored.length === cell.outputs.length ? cell : { ...cell, outputs: [...stored, LEFT_OUT] };
}

/** Writes version 4.5 of Jupyter's format, small enough to be opened again where it can be. */
export async function writeNotebook(
  notebook: Notebook,
  { svgOf }: { svgOf?: SvgOf } = {},
): Promise<string> {
  const fields = await toFields(notebook, svgOf);
  for (const indent of [1, 0]) {
    const text = `${JSON.stringify(fields, undefined, indent)}\n`;
    if (fits(text)) return text;
  }
  const lean = await toFields({ ...notebook, cells: notebook.cells.map(withoutOwnOutputs) });
  return `${JSON.stringify(lean)}\n`;
}
