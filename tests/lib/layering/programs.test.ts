import { test } from 'vitest';
import { fall } from '../../../src/lib/layering/algorithms/falling.ts';
import { judge } from '../../../src/lib/layering/algorithms/on-top.ts';
import { solve } from '../../../src/lib/layering/algorithms/peeling.ts';
import { FULL, tableOf } from '../../../src/lib/layering/deck.ts';
import { generatePuzzle, LEVELS } from '../../../src/lib/layering/examples/levels.ts';
import { layerByFalling } from '../../../src/lib/layering/index.ts';
import { fallingListing } from '../../../src/lib/layering/programs/listings/falling.ts';
import { onTopListing } from '../../../src/lib/layering/programs/listings/on-top.ts';
import { peelingListing } from '../../../src/lib/layering/programs/listings/peeling.ts';
import { notebook } from '../../../src/lib/layering/programs/notebook.ts';
import { createRandom } from '../../../src/lib/random.ts';
import { record } from '../../../src/lib/trace.ts';
import { expectAnswers, expectListing } from '../../support/run-program.ts';
import { seeds } from './support.ts';

const table = tableOf(FULL);
const random = createRandom(1);
const sequences = seeds(100).map((seed) => seeds(seed % 11).map(() => random.int(0, FULL - 1)));

test('the listing of falling', () =>
  expectListing(
    sequences.map((sequence) => ({
      listing: fallingListing({ deck: FULL, sequence }),
      ...record(fall(sequence, table)),
    })),
  ));

test('the listing of the judge', () => {
  const pairs = sequences.flatMap((stack) =>
    [stack.slice(0, -1), [...stack, 3], [...stack.slice(0, 2).reverse(), ...stack.slice(2)]].map(
      (other) => [stack, other],
    ),
  );
  return expectListing(
    pairs.map((stacks) => ({
      listing: onTopListing({ deck: FULL, stacks }),
      ...record(judge(...stacks, table)),
    })),
  );
});

test('the listing of peeling', () => {
  const puzzles = seeds(40).map((seed) => generatePuzzle(seed % LEVELS.length, seed));
  return expectListing(
    puzzles.map((puzzle) => ({ listing: peelingListing(puzzle), ...record(solve(puzzle)) })),
  );
});

test('the notebook', () =>
  expectAnswers(
    notebook,
    sequences.map((sequence) => ({
      args: [sequence, table],
      answer: layerByFalling(sequence, table),
    })),
  ));
