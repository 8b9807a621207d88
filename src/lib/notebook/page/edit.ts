import type { Language } from '../../exercise/program.ts';
import { InputError } from '../../input-error.ts';
import { formatNumber } from '../../words.ts';
import type { CellResult } from '../kernel.ts';
import { NOTEBOOK_LIMITS, type Cell, type CodeCell, type Notebook } from '../notebook.ts';
import type { Scalar } from '../outputs.ts';

export function newCell(id: string, type: Cell['type'], source = ''): Cell {
  return type === 'code' ? { id, type, source, outputs: [] } : { id, type, source };
}

export function blankNotebook(language: Language): Notebook {
  return { language, cells: [newCell('first', 'code')], files: {} };
}

function withCell(notebook: Notebook, id: string, change: (cell: Cell) => Cell): Notebook {
  return {
    ...notebook,
    cells: notebook.cells.map((cell) => (cell.id === id ? change(cell) : cell)),
  };
}

const withCode = (notebook: Notebook, id: string, change: (cell: CodeCell) => Cell): Notebook =>
  withCell(notebook, id, (cell) => (cell.type === 'code' ? change(cell) : cell));

export const withSource = (notebook: Notebook, id: string, source: string): Notebook =>
  withCell(notebook, id, (cell) => ({ ...cell, source }));

export function withType(notebook: Notebook, id: string, type: Cell['type']): Notebook {
  return withCell(notebook, id, (cell) =>
    cell.type === type ? cell : { ...newCell(id, type, cell.source), unknown: cell.unknown },
  );
}

export const withResult = (notebook: Notebook, { id, key, outputs }: CellResult): Notebook =>
  withCode(notebook, id, (cell) => ({ ...cell, outputs, ranAs: key }));

export const withChoice = (
  notebook: Notebook,
  id: string,
  label: string,
  value: Scalar,
): Notebook =>
  withCode(notebook, id, (cell) => ({ ...cell, choices: { ...cell.choices, [label]: value } }));

export function withoutOutputs(notebook: Notebook): Notebook {
  const cells = notebook.cells.map((cell) =>
    cell.type === 'code' ? { ...cell, outputs: [], ranAs: undefined } : cell,
  );
  return { ...notebook, cells };
}

export function withNewCell(notebook: Notebook, at: number, cell: Cell): Notebook {
  const { cells } = notebook;
  if (cells.length >= NOTEBOOK_LIMITS.cells) {
    throw new InputError(
      `A notebook can have ${formatNumber(NOTEBOOK_LIMITS.cells)} cells, and this one is full.`,
    );
  }
  return { ...notebook, cells: [...cells.slice(0, at), cell, ...cells.slice(at)] };
}

export function withoutCell(notebook: Notebook, id: string): Notebook {
  return { ...notebook, cells: notebook.cells.filter((cell) => cell.id !== id) };
}

export function withCellMoved(notebook: Notebook, id: string, by: -1 | 1): Notebook {
  const cells = [...notebook.cells];
  const at = cells.findIndex((cell) => cell.id === id);
  if (at < 0 || !cells[at + by]) return notebook;
  [cells[at], cells[at + by]] = [cells[at + by], cells[at]];
  return { ...notebook, cells };
}

/** Outputs do not count, because a run makes them again. */
export function checkSize(notebook: Notebook): Notebook {
  const { length } = new TextEncoder().encode(JSON.stringify(withoutOutputs(notebook)));
  if (length <= NOTEBOOK_LIMITS.bytes) return notebook;
  throw new InputError('This would take the notebook over its limit of 20 MB.');
}

export function withFile(notebook: Notebook, name: string, text: string): Notebook {
  return checkSize({ ...notebook, files: { ...notebook.files, [name]: text } });
}

export function withoutFile(notebook: Notebook, name: string): Notebook {
  const kept = Object.entries(notebook.files).filter(([each]) => each !== name);
  return { ...notebook, files: Object.fromEntries(kept) };
}

export const hasCode = ({ cells }: Notebook): boolean =>
  cells.some(({ type, source }) => type === 'code' && source.trim() !== '');

/** Undo takes back an edit, and not the runs since: a cell with the same code keeps its latest. */
export function withRunsFrom(restored: Notebook, latest: Notebook): Notebook {
  const ran = new Map(latest.cells.map((cell) => [cell.id, cell]));
  const cells = restored.cells.map((cell) => {
    const now = ran.get(cell.id);
    if (cell.type !== 'code' || now?.type !== 'code' || now.source !== cell.source) return cell;
    return now.ranAs === undefined && cell.outputs.length > 0 ? cell : now;
  });
  return { ...restored, cells };
}
