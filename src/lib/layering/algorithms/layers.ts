import { equalUpToSwaps, fallenLayers } from './fast/heights.ts';
import { onTopLayers } from './on-top.ts';
import { checkSequence, checkTable, type Table } from '../table.ts';

function check(table: Table, ...sequences: (readonly number[])[]): void {
  checkTable(table);
  for (const sequence of sequences) checkSequence(sequence, table);
}

/** Each pattern joins the top layer or starts a new one. Bottom layer first, each ascending. */
export function layerOnTop(sequence: readonly number[], table: Table): number[][] {
  check(table, sequence);
  return onTopLayers(sequence, table);
}

/** Each pattern falls until it meets one that it overlaps: the Foata normal form. */
export function layerByFalling(sequence: readonly number[], table: Table): number[][] {
  check(table, sequence);
  return fallenLayers(sequence, table);
}

/** Whether swaps of neighbours that do not overlap can turn one sequence into the other. */
export function sameStack(a: readonly number[], b: readonly number[], table: Table): boolean {
  check(table, a, b);
  return equalUpToSwaps(a, b, table);
}
