// The one step of undo that outlasts a reload. It holds text only, so that it stays small.
import { NOTEBOOK_LIMITS, type Cell, type Notebook } from '../notebook.ts';
import { newCell } from '../page/edit.ts';
import type { LastStep } from './format.ts';

const LONGEST_STEP = 10_000;

const isSame = (a?: Cell, b?: Cell): boolean =>
  a !== undefined && a.id === b?.id && a.type === b.type && a.source === b.source;

export function lastStep({ cells: before }: Notebook, { cells }: Notebook): LastStep | undefined {
  let [from, to, end] = [0, cells.length, before.length];
  while (isSame(before[from], cells[from])) from++;
  while (to > from && end > from && isSame(before[end - 1], cells[to - 1]))
    [to, end] = [to - 1, end - 1];
  const replaced = before.slice(from, end).map(({ id, type, source }) => ({ id, type, source }));
  const isWorthKeeping = replaced.length > 0 && JSON.stringify(replaced).length <= LONGEST_STEP;
  return isWorthKeeping ? { from, to, cells: replaced } : undefined;
}

export function beforeStep(notebook: Notebook, { from, to, cells }: LastStep): Notebook {
  const now = new Map(notebook.cells.map((cell) => [cell.id, cell]));
  const restored = cells.map(({ id, type, source }) => {
    const cell = now.get(id);
    return cell?.type === type
      ? { ...cell, source }
      : { ...newCell(id, type, source), unknown: cell?.unknown };
  });
  const all = [...notebook.cells.slice(0, from), ...restored, ...notebook.cells.slice(to)];
  const distinct = [...new Map(all.map((cell) => [cell.id, cell])).values()];
  return { ...notebook, cells: distinct.slice(0, NOTEBOOK_LIMITS.cells) };
}
