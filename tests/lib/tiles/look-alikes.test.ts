import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hashText } from '../../../src/lib/hash.ts';
import { afterSwaps, inOrder, swapsNeeded } from '../../../src/lib/tiles/algorithms/cycles.ts';
import { fewestSwaps } from '../../../src/lib/tiles/algorithms/fewest-swaps.ts';
import { tilesGame } from '../../../src/lib/tiles/game.ts';
import { findLookAlikes } from '../../../src/lib/tiles/algorithms/look-alikes.ts';
import { puzzleFromPixels } from '../../../src/lib/tiles/own-puzzle.ts';
import { homesFor, par, wrongPlaces } from '../../../src/lib/tiles/algorithms/par.ts';
import { splitPicture } from '../../../src/lib/tiles/algorithms/split.ts';
import { distancesFrom, paint, permutations } from './support.ts';

const recipe = { tiles: 20, border: 2, seed: 1, side: 'longer', band: 60, order: 'largest' };
const patchwork = (x, y) =>
  [0, 1, 2].map((channel) => hashText(`${x >> 3} ${y >> 3} ${channel}`) % 256);
const grainySky = (x, y) => [110, 170, 230].map((level) => level + (hashText(`${x} ${y}`) % 9));
const landscape = paint(240, 240, (x, y) => (y < 150 ? grainySky(x, y) : patchwork(x, y)));

describe('a puzzle from pixels', () => {
  it('is solved when only plain sky is out of place, and not when the ground is', () => {
    for (let seed = 0; seed < 20; seed++) {
      const puzzle = puzzleFromPixels(landscape, { ...recipe, seed });
      const tiles = splitPicture(puzzle.settings);
      const sky = inOrder(20).filter((place) => tiles[place].y + tiles[place].height <= 150);
      const outcome = (last) =>
        tilesGame.status(puzzle, [...fewestSwaps(puzzle.shows), last]).outcome;
      expect(tilesGame.status(puzzle, []).outcome).toBe('playing');
      expect(outcome([sky[0], sky.at(-1)])).toBe('won');
      expect(outcome([18, 19])).toBe('playing');
      expect(par(puzzle.shows, puzzle.groups)).toBeLessThanOrEqual(swapsNeeded(puzzle.shows));
    }
  });

  const quarters = [0, 1, 2, 3].map((at) => ({ x: 120 * at, y: 0, width: 120, height: 120 }));

  it('tells a thin mast from the sky behind it', () => {
    const withMast = (x, y) => (x >= 290 && x < 294 ? [50, 100, 150] : grainySky(x, y));
    expect(findLookAlikes(paint(480, 120, withMast), quarters, 2)).toEqual([0, 0, 2, 0]);
  });

  it('takes one patch of gravel for another, but not for a plain patch of the same grey', () => {
    const gravel = (x, y) => Array(3).fill(x < 360 ? 98 + (hashText(`${x} ${y}`) % 61) : 128);
    expect(findLookAlikes(paint(480, 120, gravel), quarters, 2)).toEqual([0, 0, 0, 3]);
  });

  it('has no groups when every piece differs', () => {
    expect(puzzleFromPixels(paint(240, 240, patchwork), recipe).groups).toBeUndefined();
  });

  it('never starts solved, even with one small mark on a blank page', () => {
    const page = paint(240, 240, (x, y) => (x < 20 && y < 20 ? [0, 0, 0] : [255, 255, 255]));
    for (let seed = 0; seed < 30; seed++) {
      const { shows, groups } = puzzleFromPixels(page, { ...recipe, tiles: 3, seed });
      expect(wrongPlaces(shows, groups)).not.toEqual([]);
    }
  });

  it('explains a picture that is too plain or too small', () => {
    expect(() => puzzleFromPixels(paint(99, 99, grainySky), recipe)).toThrow(/too plain/);
    expect(() => puzzleFromPixels(paint(9, 9, patchwork), recipe)).toThrow(/too small/);
  });
});

describe('par with look-alikes', () => {
  const boards = (most, looks) =>
    permutations(most).chain((shows) =>
      fc.tuple(
        fc.constant(shows),
        fc.array(fc.nat(looks - 1), { minLength: shows.length, maxLength: shows.length }),
      ),
    );

  it('can be reached, and is never worse than ignoring the look-alikes', async () => {
    await fc.assert(
      fc.property(boards(60, 12), ([shows, groups]) => {
        const swaps = fewestSwaps(homesFor(shows, groups));
        expect(wrongPlaces(afterSwaps(shows, swaps), groups)).toEqual([]);
        expect(swaps).toHaveLength(par(shows, groups));
        expect(swaps.length).toBeLessThanOrEqual(swapsNeeded(shows));
      }),
    );
  });

  it('matches a search on small boards', async () => {
    await fc.assert(
      fc.property(boards(6, 3), ([shows, groups]) => {
        const looks = shows.map((piece) => groups[piece]);
        expect(par(shows, groups)).toBe(distancesFrom(looks).get(groups.join()));
      }),
    );
  });
});
