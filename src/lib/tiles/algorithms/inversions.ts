import type { Random } from '../../random.ts';

/** The number of the strip in each place. A whole picture reads 1, 2, 3 and so on. */
export type Row = readonly number[];

export const sortedRow = (length: number): number[] => Array.from({ length }, (_, at) => at + 1);

export const ascending = (row: Row): number[] => [...row].sort((a, b) => a - b);

/** Each pair of strips with the larger on the left. It checks every pair, so it is for short rows. */
export function inversionsOf(row: Row): [larger: number, smaller: number][] {
  return row.flatMap((larger, place) =>
    row
      .slice(place + 1)
      .filter((other) => other < larger)
      .map((smaller): [number, number] => [larger, smaller]),
  );
}

/** Gap 0 lies between places 0 and 1. */
export function afterNeighbourSwaps(row: Row, gaps: readonly number[]): number[] {
  const result = [...row];
  for (const gap of gaps) [result[gap], result[gap + 1]] = [result[gap + 1], result[gap]];
  return result;
}

/** The gaps that have the larger strip on their left. */
export const gapsOutOfOrder = (row: Row): number[] =>
  [...row.keys()].filter((gap) => row[gap] > row[gap + 1]);

/** The row must have room for that many more. */
export function withMoreInversions(row: Row, more: number, random: Random): number[] {
  let result = [...row];
  for (let made = 0; made < more; made++) {
    const gaps = [...result.keys()].filter((gap) => result[gap] < result[gap + 1]);
    result = afterNeighbourSwaps(result, [random.pick(gaps)]);
  }
  return result;
}

/** Sorts the row in rounds, each of swaps that share no strip. Every inversion is swapped once. */
export function roundsOfSwaps(row: Row): number[][] {
  const rounds: number[][] = [];
  for (let now = row; ;) {
    const gaps: number[] = [];
    for (const gap of gapsOutOfOrder(now)) if (!gaps.includes(gap - 1)) gaps.push(gap);
    if (gaps.length === 0) return rounds;
    rounds.push(gaps);
    now = afterNeighbourSwaps(now, gaps);
  }
}
