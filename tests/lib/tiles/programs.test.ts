import * as fc from 'fast-check';
import { test } from 'vitest';
import { inOrder } from '../../../src/lib/tiles/algorithms/cycles.ts';
import { sendHome } from '../../../src/lib/tiles/algorithms/fewest-swaps.ts';
import { split, splitPicture } from '../../../src/lib/tiles/algorithms/split.ts';
import { usualSettings } from '../../../src/lib/tiles/examples/pictures.ts';
import { fewestSwapsListing } from '../../../src/lib/tiles/programs/listings/fewest-swaps.ts';
import { splitListing } from '../../../src/lib/tiles/programs/listings/split.ts';
import { inReadingOrder } from '../../../src/lib/tiles/rect.ts';
import { record } from '../../../src/lib/trace.ts';
import { expectListing } from '../../support/run-program.ts';
import { permutations } from './support.ts';

const shuffles = await fc.sample(permutations(12), 100);

test('the listing of the solver', () =>
  expectListing(
    shuffles.map((shows) => ({ listing: fewestSwapsListing(shows), ...record(sendHome(shows)) })),
  ));

test('the listing of splitting, which is also the notebook', () => {
  const varied = inOrder(60).map((seed) => ({
    ...usualSettings(2 + seed, seed),
    border: 1 + ((seed * 7) % 60),
    side: ['longer', 'any'][seed % 2],
    order: ['largest', 'random', 'newest'][seed % 3],
    band: 25 * (seed % 5),
  }));
  const tooSmallToStart = { ...varied[5], width: 9, height: 9 };
  return expectListing(
    [...varied, tooSmallToStart].map((settings) => ({
      listing: splitListing(settings),
      steps: record(split(settings)).steps,
      result: splitPicture(settings),
    })),
    inReadingOrder,
  );
});
