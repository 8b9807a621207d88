import { greatest, sum } from 'd3-array';
import * as v from 'valibot';
import { right, wrong } from '../../exercise/types.ts';
import type { Problem } from '../../notebook/course/problem.ts';
import { count } from '../../words.ts';
import { inOrder, type Shuffle } from '../algorithms/cycles.ts';
import { writeTheSolver } from '../exercises/write-the-solver.ts';
import { sizeText } from '../narrate/names.ts';
import { asRects, asSwaps } from '../read/read-answers.ts';
import {
  area,
  contains,
  cutInTwo,
  inReadingOrder,
  longerSide,
  type Rect,
  type Size,
} from '../rect.ts';
import { MAX_TILES } from '../settings.ts';
import { boardDrawing, rectSchema, tilesDrawing } from './drawings.ts';

const { args, judge, modelAnswer, shrink } = writeTheSolver;

const swaps: Problem<Shuffle> = {
  takes: ['permutation'],
  returns: 'a shortest list of swaps that sorts it, each a pair of places',
  generate: (random, size) => random.shuffled(inOrder(size + 1)),
  args,
  judge,
  modelAnswer,
  shrink,
  draw: (shows, answer) =>
    boardDrawing.of({
      shows: [...shows],
      swaps: asSwaps(answer, shows.length)?.slice(0, MAX_TILES),
    }),
};

interface Request extends Size {
  readonly tiles: number;
}

const overlap = (a: Rect, b: Rect): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

const named = (tile: Rect): string => `${sizeText(tile)} at (${tile.x}, ${tile.y})`;

const split: Problem<Request> = {
  takes: ['width', 'height', 'tiles'],
  returns:
    'that many tiles, each with a whole x, y, width and height, that cover the picture exactly',
  generate(random, size) {
    const [width, height] = [random.int(2, 2 * size + 2), random.int(2, 2 * size + 2)];
    return { width, height, tiles: random.int(2, Math.min(size + 1, width * height)) };
  },
  args: ({ width, height, tiles }) => [width, height, tiles],
  judge({ width, height, tiles: wanted }, answer) {
    const tiles = asRects(answer);
    if (!tiles) return wrong('shape', 'Return a list of tiles, each with x, y, width and height.');
    if (tiles.length !== wanted)
      return wrong('count', `That is ${count(tiles.length, 'tile')}, not ${wanted}.`);
    for (const [at, tile] of tiles.entries()) {
      const fault = (what: string): ReturnType<typeof wrong> =>
        wrong('cover', `The tile of ${named(tile)} ${what}.`);
      if (!Object.values(tile).every(Number.isInteger)) return fault('is not made of whole pixels');
      if (tile.width < 1 || tile.height < 1) return fault('is empty');
      if (!contains({ x: 0, y: 0, width, height }, tile)) return fault('goes past the edge');
      const other = tiles.slice(0, at).find((earlier) => overlap(earlier, tile));
      if (other) return fault(`overlaps the one of ${named(other)}`);
    }
    const bare = width * height - sum(tiles, area);
    return bare > 0
      ? wrong('cover', `The tiles miss ${count(bare, 'pixel')}.`)
      : right('The tiles cover the picture exactly.');
  },
  modelAnswer({ width, height, tiles: wanted }) {
    const tiles: Rect[] = [{ x: 0, y: 0, width, height }];
    while (tiles.length < wanted) {
      const tile = greatest(tiles, area) ?? tiles[0];
      const side = longerSide(tile);
      tiles.splice(tiles.indexOf(tile), 1, ...cutInTwo(tile, side, Math.floor(tile[side] / 2)));
    }
    return inReadingOrder(tiles);
  },
  shrink: (request) =>
    (['tiles', 'width', 'height'] as const)
      .map((part) => ({ ...request, [part]: request[part] - 1 }))
      .filter(
        ({ width, height, tiles }) =>
          Math.min(width, height, tiles) >= 2 && tiles <= width * height,
      ),
  draw: ({ width, height }, answer) =>
    tilesDrawing.of({
      width,
      height,
      tiles: (asRects(answer) ?? []).filter((tile) => v.is(rectSchema, tile)).slice(0, MAX_TILES),
    }),
};

export const problems = { 'fewest-swaps': swaps, split };
