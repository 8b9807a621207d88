import * as v from 'valibot';
import { defineDrawing } from '../../notebook/course/drawing.ts';
import { listOf, wholeNumber, type Schema } from '../../schema.ts';
import { count } from '../../words.ts';
import { cyclesOf } from '../algorithms/cycles.ts';
import { sizeText } from '../narrate/names.ts';
import { MAX_TILES } from '../settings.ts';

export const LARGEST_SIDE = 1_000_000;
export const MOST_ON_A_BOARD = 60;
export const MOST_WITH_ARROWS = 26;
export const MOST_STRIPS_DRAWN = 14;
const TILES_DESCRIBED = 12;

const numberFrom = (least: number): Schema<number> =>
  v.custom<number>((value) => typeof value === 'number' && value >= least && value <= LARGEST_SIDE);

const [place, length] = [numberFrom(-LARGEST_SIDE), numberFrom(0)];

export const rectSchema = v.object({ x: place, y: place, width: length, height: length });

export const isShuffle = (values: readonly unknown[]): values is number[] =>
  new Set(values).size === values.length &&
  values.every(
    (value) => Number.isInteger(value) && Number(value) >= 0 && Number(value) < values.length,
  );

const shuffleOf = (most: number): Schema<number[]> =>
  v.pipe(
    listOf(wholeNumber(0, most), most),
    v.check((shows) => shows.length > 0 && isShuffle(shows)),
  );

export const tilesDrawing = defineDrawing(
  'tiles/tiles',
  v.object({ width: numberFrom(1), height: numberFrom(1), tiles: listOf(rectSchema, MAX_TILES) }),
  ({ tiles, ...size }) => {
    const each = tiles.map((tile) => `${sizeText(tile)} at (${tile.x}, ${tile.y})`);
    const heading = `A picture of ${sizeText(size)} with ${count(tiles.length, 'tile')}`;
    return tiles.length > 0 && tiles.length <= TILES_DESCRIBED
      ? `${heading}: ${each.join(', ')}.`
      : `${heading}.`;
  },
);

export const boardDrawing = defineDrawing(
  'tiles/board',
  v.object({
    shows: shuffleOf(MOST_ON_A_BOARD),
    swaps: v.optional(
      listOf(
        v.strictTuple([wholeNumber(0, MOST_ON_A_BOARD), wholeNumber(0, MOST_ON_A_BOARD)]),
        MAX_TILES,
      ),
    ),
  }),
  ({ shows, swaps }) =>
    `A board that shows pieces ${shows.join(', ')}${swaps ? `, before and after ${count(swaps.length, 'swap')}` : ''}.`,
);

export const cyclesDrawing = defineDrawing(
  'tiles/cycles',
  v.object({ shows: shuffleOf(MOST_WITH_ARROWS) }),
  ({ shows }) =>
    `A board with these cycles: ${cyclesOf(shows)
      .map((cycle) => [...cycle, cycle[0]].join(' → '))
      .join('; ')}.`,
);

export const rowDrawing = defineDrawing(
  'tiles/row',
  v.object({ values: listOf(v.number(), MOST_STRIPS_DRAWN) }),
  ({ values }) => `A row of ${count(values.length, 'strip')}: ${values.join(', ')}.`,
);
