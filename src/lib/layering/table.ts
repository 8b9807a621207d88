import { InputError } from '../input-error.ts';

/** `table[p]` lists the patterns that `p` does not overlap. */
export type Table = readonly (readonly number[])[];

/** Patterns in the order that they were put down. */
export type Sequence = readonly number[];

export const overlap = (table: Table, a: number, b: number): boolean => !table[a].includes(b);

const isPattern = (value: unknown, table: Table): boolean =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) < table.length;

const known = (table: Table): string =>
  table.length === 0 ? 'The table is empty.' : `The patterns are 0 to ${table.length - 1}.`;

const shown = (value: unknown): string => (typeof value === 'string' ? `“${value}”` : `${value}`);

export function checkTable(table: Table): void {
  if (!Array.isArray(table) || ![...table].every(Array.isArray)) {
    throw new InputError('The table must be a list with one list of patterns for each pattern.');
  }
  const rows = table.map((row) => new Set<number>(row));
  for (const [pattern, row] of rows.entries()) {
    for (const other of row) {
      const claim = `The table says that ${pattern} is clear of ${shown(other)}`;
      if (!isPattern(other, table)) throw new InputError(`${claim}. ${known(table)}`);
      if (other === pattern) throw new InputError(`${claim}, but a pattern overlaps itself.`);
      if (!rows[other].has(pattern)) {
        throw new InputError(`${claim}, but not that ${other} is clear of ${pattern}.`);
      }
    }
  }
}

export function checkSequence(sequence: Sequence, table: Table): void {
  if (!Array.isArray(sequence)) throw new InputError('A sequence must be a list of patterns.');
  for (const pattern of sequence) {
    if (isPattern(pattern, table)) continue;
    throw new InputError(`There is no pattern ${shown(pattern)}. ${known(table)}`);
  }
}
