import { cyclesOf, type Shuffle } from '../algorithms/cycles.ts';

/** A book is carried between two spaces. The table is the space after the shelf's last. */
export interface Carry {
  readonly book: number;
  readonly to: number;
}

/** The fewest moves that sort a shelf, one book at a time, with room for one on the table. */
export function fewestCarries(books: Shuffle): Carry[] {
  return cyclesOf(books)
    .filter((cycle) => cycle.length > 1)
    .flatMap((cycle) => [
      { book: cycle[1], to: books.length },
      // Each book fills the gap that the one before it left.
      ...[cycle[0], ...cycle.slice(1).reverse()].map((book) => ({ book, to: book })),
    ]);
}

/** Each book's space after these moves. */
export function spacesAfter(books: Shuffle, carries: readonly Carry[]): number[] {
  const spaces = books.map((_, book) => books.indexOf(book));
  for (const { book, to } of carries) spaces[book] = to;
  return spaces;
}
