import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runInNode } from '../../../src/interpreter/in-node.ts';
import { begin } from '../../../src/lib/dungeons/adventurer.ts';
import { floodFill } from '../../../src/lib/dungeons/algorithms/flood.ts';
import {
  generateAndTest,
  usualSettings,
} from '../../../src/lib/dungeons/algorithms/generate-and-test.ts';
import {
  bestPath,
  explore,
  searchStates,
} from '../../../src/lib/dungeons/algorithms/state-search.ts';
import { createPicker } from '../../../src/lib/dungeons/algorithms/walk-random.ts';
import { walk } from '../../../src/lib/dungeons/algorithms/walk.ts';
import { house } from '../../../src/lib/dungeons/examples/house.ts';
import { mill, tollHouse } from '../../../src/lib/dungeons/examples/one-way.ts';
import { shuffleDungeon } from '../../../src/lib/dungeons/examples/shuffle.ts';
import { writeTheFlood } from '../../../src/lib/dungeons/exercises/write-the-flood.ts';
import { CHECK_SEED, checkTwice } from '../../../src/lib/dungeons/experiments/check-twice.ts';
import { race } from '../../../src/lib/dungeons/experiments/race.ts';
import { checkFloors, GROUND_FLOOR } from '../../../src/lib/dungeons/experiments/two-floors.ts';
import { walkDungeon } from '../../../src/lib/dungeons/index.ts';
import { prepare } from '../../../src/lib/dungeons/prepared-dungeon.ts';
import { simpleRooms } from '../../../src/lib/dungeons/programs/arguments.ts';
import { checkTwiceListing } from '../../../src/lib/dungeons/programs/listings/check-twice.ts';
import { floodListing } from '../../../src/lib/dungeons/programs/listings/flood.ts';
import {
  generateAndTestListing,
  SHUFFLES_GIVEN,
} from '../../../src/lib/dungeons/programs/listings/generate-and-test.ts';
import { raceListing } from '../../../src/lib/dungeons/programs/listings/race.ts';
import { stateSearchListing } from '../../../src/lib/dungeons/programs/listings/state-search.ts';
import { twoFloorsListing } from '../../../src/lib/dungeons/programs/listings/two-floors.ts';
import { walkListing } from '../../../src/lib/dungeons/programs/listings/walk.ts';
import { notebook, notebookArgs } from '../../../src/lib/dungeons/programs/notebook.ts';
import { LANGUAGES } from '../../../src/lib/exercise/language.ts';
import { record } from '../../../src/lib/trace.ts';
import { expectAnswers, expectListing } from '../../support/run-program.ts';
import { anyDungeon, dungeons } from './support.ts';

const shuffled = [1, 2, 3, 4, 5, 6].map((seed) =>
  shuffleDungeon({ rooms: 9, locks: 2, oneWays: seed % 3 }, seed),
);
const simple = [house, ...shuffled, ...(await fc.sample(dungeons(), 40))];
const any = [mill, tollHouse, ...(await fc.sample(anyDungeon, 200))];
const sorted = (keys) => [...keys].sort();
const routeOf = (dungeon) =>
  bestPath(explore(prepare(dungeon)))?.map(({ adventurer }) => adventurer.room) ?? null;

test('the listing of the flood fill, on every dungeon for which it has no caveat', () => {
  const covered = [...simple, ...any].filter((dungeon) => !floodListing(dungeon).caveat);
  expect(covered).toEqual(expect.arrayContaining(simple));
  expect(covered).not.toContain(tollHouse);
  const runs = covered.map((dungeon) => {
    const { steps, result } = record(floodFill(prepare(dungeon)));
    const { solved, reached, keys } = result;
    return {
      listing: floodListing(dungeon),
      steps,
      result: { solved, reached, keys: sorted(keys) },
    };
  });
  return expectListing(runs, (answer) => ({ ...answer, keys: sorted(answer.keys) }));
});

test('the listing of the walk takes the figure’s own path', () => {
  const keyless = { ...house, rooms: house.rooms.map((room) => ({ ...room, keys: [] })) };
  const runs = [house, house, ...simple, keyless].map((dungeon, seed) => {
    const setup = {
      seed,
      start: seed % 9 < 2 ? 'moat' : undefined,
      allowRandomStart: seed % 2 === 0,
    };
    const { steps, result } = record(
      walk(prepare(dungeon, setup), { ...setup, pick: createPicker(seed) }),
    );
    const path = steps
      .filter(({ label }) => label === 'arrive')
      .map(({ adventurer }) => adventurer.room);
    return {
      listing: walkListing(dungeon, setup),
      steps,
      result: { outcome: result.outcome, path, keys: sorted(result.keys) },
    };
  });
  return expectListing(runs, ({ outcome, path, keys }) => ({ outcome, path, keys: sorted(keys) }));
});

test('the listing of the race', () =>
  expectListing(
    simple.slice(0, 20).map((dungeon, seed) => {
      const steps = race(dungeon, seed);
      const { walker, flood } = steps.at(-1);
      return {
        listing: raceListing(dungeon, seed),
        steps,
        result: { walk: walker.moves + 1, flood: flood.visited },
      };
    }),
  ));

test.each([true, false])('the listing of checking twice, on copies: %s', (onCopies) =>
  expectListing(
    simple.slice(0, 15).map((dungeon) => {
      const steps = checkTwice(dungeon, onCopies);
      const [first, second] = steps.map(
        ({ plan }) => walkDungeon(plan, { seed: CHECK_SEED }).outcome,
      );
      const rooms = simpleRooms(prepare(steps[2].plan));
      return {
        listing: checkTwiceListing(dungeon, onCopies),
        steps,
        result: { first, second, rooms },
      };
    }),
  ),
);

test('the listing of two floors', () => {
  const orders = GROUND_FLOOR.flatMap((keyRoom, seed) =>
    ['walk', 'flood'].map((checker) => ({ checker, keyRoom, seed })),
  );
  const runs = orders.map((order) => {
    const steps = checkFloors(order);
    return { listing: twoFloorsListing(order), steps, result: steps[1].passed && steps[3].passed };
  });
  expect(new Set(runs.map(({ result }) => result)).size).toBe(2);
  return expectListing(runs);
});

test('the listing of generate and test keeps the figure’s attempt, or has a caveat', async () => {
  const hard = { ...usualSettings.recipe, locks: 8, oneWays: 4 };
  const all = [
    usualSettings,
    { ...usualSettings, recipe: hard },
    ...[1, 2, 3, 74].map((seed) => ({ ...usualSettings, checker: 'search', seed })),
  ];
  for (const settings of all) {
    const { steps } = record(generateAndTest(settings));
    const { attempt } = steps.at(-1);
    const listing = generateAndTestListing(settings, attempt);
    expect(Object.keys(listing.lines.pseudocode)).toEqual(
      expect.arrayContaining(steps.map(({ label }) => label)),
    );
    expect(Boolean(listing.caveat)).toBe(attempt > SHUFFLES_GIVEN);
    if (settings === usualSettings) expect(listing.caveat).toBeUndefined();
    const answer = listing.caveat ? null : attempt;
    await expectAnswers(
      listing,
      [{ args: listing.args(), answer }],
      (kept) => kept?.attempt ?? null,
    );
  }
});

test('the listing of state search', () =>
  expectListing(
    any.map((dungeon) => {
      const prepared = prepare(dungeon);
      const { steps } = record(searchStates(prepared, begin(prepared)));
      return { listing: stateSearchListing(dungeon), steps, result: routeOf(dungeon) };
    }),
  ));

test('the notebook', () =>
  expectAnswers(
    notebook,
    any.map((dungeon) => ({ args: notebookArgs(dungeon), answer: routeOf(dungeon) })),
  ));

test('a notebook that was saved with the first release still runs', async () => {
  const source = readFileSync('tests/samples/dungeons/notebook-1.js', 'utf8');
  const plans = [house, mill, tollHouse];
  const { answers } = await runInNode({
    source,
    functionName: notebook.functionName,
    calls: plans.map(notebookArgs),
  });
  expect(answers).toEqual(plans.map(routeOf));
});

// The interpreter counts steps, and rescanning the parked rooms would take 12 million of them here.
test.each(LANGUAGES)(
  'the model flood fill in %s does not rescan its parked rooms',
  async (language) => {
    const size = 5000;
    const names = (letter) => Array.from({ length: size }, (_, at) => letter + at);
    const rooms = Object.fromEntries([
      ['hall', { exits: [...names('v'), 'c0'], keys: [], locked: [] }],
      ...names('v').map((name) => [name, { exits: ['hall'], keys: [], locked: [name] }]),
      ...names('c').map((name, at) => [
        name,
        { exits: [`c${Math.min(at + 1, size - 1)}`], keys: [`v${at}`], locked: [] },
      ]),
    ]);
    const source = writeTheFlood.languages[language].solution;
    const { answers, fault } = await runInNode({
      language,
      source,
      functionName: 'reachable',
      calls: [[rooms, 'hall']],
    });
    expect(fault).toBeUndefined();
    expect(answers[0]).toHaveLength(2 * size + 1);
  },
);
