import * as v from 'valibot';
import { createRandom } from '../../random.ts';
import { listOf, wholeNumber, type Schema } from '../../schema.ts';
import { gapsOutOfOrder, sortedRow, type Row } from '../algorithms/inversions.ts';
import { PICTURE_NAMES, pictureSchema, type PictureName } from './pictures.ts';

export interface RowPuzzle {
  readonly picture: PictureName;
  readonly row: Row;
}

export const MOST_STRIPS = 12;

export const rowSchema: Schema<number[]> = v.pipe(
  listOf(wholeNumber(1, MOST_STRIPS), MOST_STRIPS),
  v.check((row) => row.length > 1 && sortedRow(row.length).every((strip) => row.includes(strip))),
);

export const rowPuzzleSchema: Schema<RowPuzzle> = v.object({
  picture: pictureSchema,
  row: rowSchema,
});

/** The row of the lesson. */
export const FIRST_ROW: RowPuzzle = { picture: 'balloons', row: [3, 8, 1, 6, 2, 7, 5, 4] };

export function randomRow(seed: number, strips = FIRST_ROW.row.length): RowPuzzle {
  const random = createRandom(seed);
  for (;;) {
    const row = random.shuffled(sortedRow(strips));
    if (gapsOutOfOrder(row).length >= strips / 3)
      return { picture: random.pick(PICTURE_NAMES), row };
  }
}
