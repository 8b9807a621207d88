/** About what insertion sort compares on a shuffled row. */
export const insertionTime = (strips: number): number => strips ** 2 / 4;

/** At most what merge sort compares, on a computer that is this many times slower. */
export const mergeTime = (strips: number, slower: number): number =>
  slower * strips * Math.log2(strips);

/** The number of strips from which merge sort always wins. */
export function overtakingSize(slower: number): number {
  // Both formulas are poor below this.
  let [loses, wins] = [4, 4];
  const isAhead = (strips: number): boolean => mergeTime(strips, slower) < insertionTime(strips);
  while (!isAhead(wins)) wins *= 2;
  while (wins - loses > 1) {
    const middle = Math.floor((loses + wins) / 2);
    if (isAhead(middle)) wins = middle;
    else loses = middle;
  }
  return wins;
}
