import * as v from 'valibot';
import { right, wrong, type BreakExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { count } from '../../words.ts';
import { afterSwaps, type Swap } from '../algorithms/cycles.ts';
import { inversionsOf, sortedRow, withMoreInversions, type Row } from '../algorithms/inversions.ts';
import { PICTURE_NAMES, type PictureName } from '../examples/pictures.ts';
import { rowSchema } from '../examples/rows.ts';

export interface AfarInstance {
  readonly picture: PictureName;
  /** The two places that swap, the left one first. */
  readonly swap: Swap;
  readonly removes: number;
  readonly leaves: number;
  readonly model: Row;
}

export const STRIPS = 7;

const inversions = (row: Row): number => inversionsOf(row).length;

export const swapFromAfar: BreakExercise<AfarInstance, Row> = {
  id: 'tiles-swap-from-afar',
  kind: 'break',
  title: 'Why only neighbours?',
  mistakes: {
    adds: 'The swap adds inversions',
    removes: 'The swap removes another number of inversions',
    leaves: 'The swap leaves another number of inversions',
  },
  build: v.pipe(
    rowSchema,
    v.check((row) => row.length === STRIPS),
  ),
  generate(seed) {
    const random = createRandom(seed);
    const distance = random.int(3, 5);
    const first = random.int(0, STRIPS - 1 - distance);
    const swap: Swap = [first, first + distance];
    for (;;) {
      const leaves = random.int(1, 4);
      const model = afterSwaps(withMoreInversions(sortedRow(STRIPS), leaves, random), [swap]);
      const removes = inversions(model) - leaves;
      // The most that it could remove needs no thought about the strips in between.
      if (removes < 3 || removes === 2 * distance - 1) continue;
      return { picture: random.pick(PICTURE_NAMES), swap, removes, leaves, model };
    }
  },
  prompt: ({ swap: [a, b], removes, leaves }) =>
    `“A swap removes at most one inversion, even if the two strips are not neighbours.” Show that this is false. Arrange strips 1 to ${STRIPS} so that swapping the strips in places ${a + 1} and ${b + 1} removes exactly ${removes} inversions, and leaves exactly ${leaves}.`,
  start: () => sortedRow(STRIPS),
  judge({ swap, removes, leaves }, row) {
    const [a, b] = swap.map((place) => row[place]);
    const [before, after] = [row, afterSwaps(row, [swap])].map(inversions);
    if (a < b) {
      return wrong(
        'adds',
        `Strips ${a} and ${b} are in the right order, so swapping them adds ${count(after - before, 'inversion')}.`,
      );
    }
    if (before - after !== removes) {
      return wrong(
        'removes',
        `Swapping ${a} and ${b} takes your row from ${count(before, 'inversion')} to ${after}. That removes ${before - after}, not ${removes}.`,
      );
    }
    return after === leaves
      ? right(
          `Yes: from ${before} to ${after} in one swap. Strips ${a} and ${b} pass each other, and both pass the strips between them. Neighbours have nothing between them, which is why the proof works.`,
        )
      : wrong(
          'leaves',
          `The swap does remove ${removes}. But it leaves ${count(after, 'inversion')}, not ${leaves}.`,
        );
  },
  modelBuild: ({ model }) => model,
  describe: (_instance, row) => `From the left, the strips are ${row.join(' ')}.`,
  hints: ({ removes, leaves }) => [
    'Look at a strip that stands between the two. When does the swap remove two of its inversions, and when none?',
    `The two strips remove their own inversion. A strip that is between them both in place and in number loses two more. You need ${count((removes - 1) / 2, 'such strip')}.`,
    `Work backwards. Build the row as it is after the swap, with ${count(leaves, 'inversion')}. Then swap the two places.`,
  ],
};
