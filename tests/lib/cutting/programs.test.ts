import * as fc from 'fast-check';
import { test } from 'vitest';
import { fewestCuts, witnessOf } from '../../../src/lib/cutting/algorithms/fewest-cuts.ts';
import { followRule } from '../../../src/lib/cutting/algorithms/follow-rule.ts';
import { RULE_IDS, RULES } from '../../../src/lib/cutting/algorithms/rules.ts';
import { slideCuts } from '../../../src/lib/cutting/algorithms/slide.ts';
import { sortThenSweep } from '../../../src/lib/cutting/algorithms/sort-then-sweep.ts';
import { sweepByEnd } from '../../../src/lib/cutting/algorithms/sweep-by-end.ts';
import { witnessSteps } from '../../../src/lib/cutting/algorithms/witness-steps.ts';
import { followRuleListing } from '../../../src/lib/cutting/programs/listings/follow-rule.ts';
import { slideListing } from '../../../src/lib/cutting/programs/listings/slide.ts';
import { sortThenSweepListing } from '../../../src/lib/cutting/programs/listings/sort-then-sweep.ts';
import { sweepByEndListing } from '../../../src/lib/cutting/programs/listings/sweep-by-end.ts';
import { witnessListing } from '../../../src/lib/cutting/programs/listings/witness.ts';
import { notebook } from '../../../src/lib/cutting/programs/notebook.ts';
import { record } from '../../../src/lib/trace.ts';
import { expectAnswers, expectListing } from '../../support/run-program.ts';
import { smallLevel } from './support.ts';

const levels = await fc.sample(smallLevel, 100);

test.each([
  ['sort, then sweep', sortThenSweepListing, sortThenSweep],
  ['sweep by end', sweepByEndListing, sweepByEnd],
])('the listing of %s', (_, listingFor, algorithm) =>
  expectListing(
    levels.map((level) => ({ listing: listingFor(level), ...record(algorithm(level)) })),
  ),
);

test.each(RULE_IDS)('the listing of the rule %s', (rule) =>
  expectListing(
    levels.map((level) => ({
      listing: followRuleListing(level, rule),
      ...record(followRule(level, RULES[rule])),
    })),
  ),
);

test('the listing of sliding', () =>
  expectListing(
    levels.map((level) => {
      const cuts = level.map(({ start, end }) => Math.floor((start + end) / 2));
      return { listing: slideListing(level, cuts), ...record(slideCuts(level, cuts)) };
    }),
  ));

test('the listing of the witness', () =>
  expectListing(
    levels.map((level) => ({
      listing: witnessListing(level),
      steps: witnessSteps(level),
      result: witnessOf(level),
    })),
  ));

test('the notebook', () =>
  expectAnswers(
    notebook,
    levels.map((level) => ({ args: [level], answer: fewestCuts(level).cuts })),
  ));
