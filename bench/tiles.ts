import { createRandom } from '../src/lib/random.ts';
import { inOrder } from '../src/lib/tiles/algorithms/cycles.ts';
import { countInversions, fewestSwaps, splitPicture } from '../src/lib/tiles/index.ts';
import { findLookAlikes } from '../src/lib/tiles/algorithms/look-alikes.ts';
import { par } from '../src/lib/tiles/algorithms/par.ts';
import { area, cutInTwo, longerSide, type Rect } from '../src/lib/tiles/rect.ts';
import { MAX_TILES } from '../src/lib/tiles/settings.ts';
import { growth, milliseconds, showTime } from './measure.ts';
import type { Suite } from './suite.ts';

const photo = { width: 2048, height: 1536, border: 1, seed: 1 };

/** The splitter as one would first write it: look through every tile for the largest. */
function splitByScanning(wanted: number): Rect[] {
  const random = createRandom(photo.seed);
  const tiles = [{ x: 0, y: 0, width: photo.width, height: photo.height }];
  while (tiles.length < wanted) {
    let largest = 0;
    for (let index = 1; index < tiles.length; index++) {
      if (area(tiles[index]) > area(tiles[largest])) largest = index;
    }
    const [tile] = tiles.splice(largest, 1);
    const side = longerSide(tile);
    tiles.push(...cutInTwo(tile, side, Math.floor((0.2 + 0.6 * random.float()) * tile[side])));
  }
  return tiles;
}

function countEveryPair(values: readonly number[]): number {
  let inversions = 0;
  for (let right = 1; right < values.length; right++) {
    for (let left = 0; left < right; left++) inversions += Number(values[left] > values[right]);
  }
  return inversions;
}

const shuffled = (size: number): number[] => createRandom(1).shuffled(inOrder(size));
const longRow = shuffled(10_000);

export const suite: Suite = () => [
  {
    measure: 'splitPicture at its limit of 10,000 tiles',
    result: showTime(milliseconds(() => splitPicture({ ...photo, tiles: MAX_TILES }))),
    baseline: `${showTime(milliseconds(() => splitByScanning(MAX_TILES)))} scanning for the largest`,
  },
  growth({
    measure: 'splitPicture, tiles',
    complexity: 'n log n',
    size: 1000,
    expected: 13,
    prepare: (tiles) => () => splitPicture({ ...photo, tiles }),
  }),
  growth({
    measure: 'fewestSwaps, places',
    complexity: 'n',
    size: 1000,
    expected: 10,
    prepare(size) {
      const shows = shuffled(size);
      return () => fewestSwaps(shows);
    },
  }),
  {
    measure: 'countInversions, 10,000 values',
    result: showTime(milliseconds(() => countInversions(longRow))),
    baseline: `${showTime(milliseconds(() => countEveryPair(longRow)))} checking every pair`,
  },
  growth({
    measure: 'countInversions, values',
    complexity: 'n log n',
    size: 100_000,
    expected: 12,
    prepare(size) {
      const values = shuffled(size);
      return () => countInversions(values);
    },
  }),
  growth({
    measure: 'Look-alikes and par for a photo, tiles',
    complexity: 'n²',
    size: 20,
    expected: 100,
    prepare(size) {
      const random = createRandom(1);
      const data = new Uint8ClampedArray(4 * area(photo));
      // Plain sky above, and below it stripes that differ all over.
      for (let byte = data.length / 2; byte < data.length; byte += 256) {
        data.fill((byte % 8192) / 64 + ((Math.floor(byte / 262_144) * 37) % 128), byte, byte + 256);
      }
      const tiles = splitPicture({ ...photo, tiles: size });
      const shows = random.shuffled(inOrder(size));
      return () => par(shows, findLookAlikes({ ...photo, data }, tiles, photo.border));
    },
  }),
];
