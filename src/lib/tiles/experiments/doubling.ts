import { createRandom } from '../../random.ts';
import { countByMerging } from '../algorithms/fast/count-inversions.ts';
import { sortedRow, withMoreInversions, type Row } from '../algorithms/inversions.ts';

export const ROW_ORDERS = ['shuffled', 'backwards', 'nearly'] as const;
export type RowOrder = (typeof ROW_ORDERS)[number];

export const DOUBLING_SIZES = [16, 32, 64, 128, 256, 512, 1024, 2048];
/** The seed on which the experiment is first shown. */
export const DOUBLING_SEED = 1;

export interface Comparisons {
  readonly insertion: number;
  readonly merge: number;
}

const STRIPS_A_SIZE = Math.max(...DOUBLING_SIZES);
const SWAPS_IN_A_NEARLY_SORTED_ROW = 4;

export function comparisonsFor(row: Row): Comparisons {
  const { inversions, comparisons } = countByMerging(row);
  // Each swap follows a comparison. One more stops the strip, unless it reaches the left end.
  let [stopped, least] = [0, Infinity];
  for (const strip of row) {
    if (strip < least) least = strip;
    else stopped++;
  }
  return { insertion: inversions + stopped, merge: comparisons };
}

export function doublingExperiment(order: RowOrder, seed: number): Comparisons[] {
  const random = createRandom(seed);
  const arrange = {
    shuffled: (row: number[]) => random.shuffled(row),
    backwards: (row: number[]) => row.reverse(),
    nearly: (row: number[]) => withMoreInversions(row, SWAPS_IN_A_NEARLY_SORTED_ROW, random),
  }[order];
  return DOUBLING_SIZES.map((size) => {
    // One short row says little, so each size gets the same number of strips in all.
    const tries = Array.from({ length: STRIPS_A_SIZE / size }, () =>
      comparisonsFor(arrange(sortedRow(size))),
    );
    const average = (sort: keyof Comparisons): number =>
      tries.reduce((sum, each) => sum + each[sort], 0) / tries.length;
    return { insertion: average('insertion'), merge: average('merge') };
  });
}
