import type { Carry } from '../elsewhere/shelf.ts';

/** About the last of the moves made so far. */
export function narrateCarries(made: readonly Carry[]): string {
  const last = made.at(-1);
  if (!last) return 'The shelf is full, so the first move must be to the table.';
  const move = `Move ${made.length}. Book ${last.book + 1}`;
  if (last.to !== last.book) return `${move} goes to the table, and opens a gap.`;
  return made.filter(({ book }) => book === last.book).length > 1
    ? `${move} comes back from the table. That finishes its cycle.`
    : `${move} belongs in the gap, and leaves a new gap behind.`;
}
