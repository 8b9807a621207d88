import { test } from 'vitest';
import { runningBest } from '../../../src/lib/__chapter__/algorithms/running-best.ts';
import { randomPeaks } from '../../../src/lib/__chapter__/examples/peaks.ts';
import { runningBestListing } from '../../../src/lib/__chapter__/programs/listings/running-best.ts';
import { record } from '../../../src/lib/trace.ts';
import { expectListing } from '../../support/run-program.ts';

test('the listing gives the library’s answers, in each language', () =>
  expectListing(
    [1, 2, 3, 4, 5]
      .map(randomPeaks)
      .map((peaks) => ({ listing: runningBestListing(peaks), ...record(runningBest(peaks)) })),
  ));
