import type { Scalar } from './outputs.ts';

type Row = readonly Scalar[];

const collator = new Intl.Collator('en', { numeric: true });

/** Numbers come before text, "room 2" before "room 10", and empty cells last either way. */
export function sortRows(rows: readonly Row[], column: number, descending: boolean): Row[] {
  function compare(a: Scalar, b: Scalar): number {
    if (typeof a === 'number') return typeof b === 'number' ? a - b : -1;
    return typeof b === 'number' ? 1 : collator.compare(String(a), String(b));
  }
  const isEmpty = (row: Row): boolean => row[column] === null || row[column] === '';
  const filled = rows.filter((row) => !isEmpty(row));
  filled.sort((a, b) => (descending ? -1 : 1) * compare(a[column], b[column]));
  return [...filled, ...rows.filter(isEmpty)];
}
