import * as fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import {
  graphSearch,
  routeTo,
  visitsOf,
} from '../../../src/lib/dungeons/algorithms/graph-search.ts';
import { darkGame, lightRooms, punishesHaste } from '../../../src/lib/dungeons/dark-game.ts';
import {
  FIRST_LABYRINTH,
  labyrinthExample,
  walledRooms,
} from '../../../src/lib/dungeons/examples/labyrinths.ts';
import { beTheDive } from '../../../src/lib/dungeons/exercises/be-the-dive.ts';
import { writeTheRoute } from '../../../src/lib/dungeons/exercises/write-the-route.ts';
import {
  bothSearches,
  skippingExits,
} from '../../../src/lib/dungeons/experiments/both-searches.ts';
import { exitsOf, labyrinthSchema, planOf } from '../../../src/lib/dungeons/labyrinth.ts';
import { dungeonWorld } from '../../../src/lib/dungeons/follow/world.ts';
import { narrateGraphSearch } from '../../../src/lib/dungeons/narrate/graph-search.ts';
import { graphSearchListing } from '../../../src/lib/dungeons/programs/listings/graph-search.ts';
import { readLists } from '../../../src/lib/dungeons/read/read-lists.ts';
import { writeLists } from '../../../src/lib/dungeons/read/write-lists.ts';
import { allCases } from '../../../src/lib/exercise/grade-program.ts';
import { record } from '../../../src/lib/trace.ts';
import { follow } from '../../support/followed.ts';
import { expectListing } from '../../support/run-program.ts';
import { samplePrograms } from '../../support/sample-programs.ts';

const NAMES = [...'ABCDEF'];
const anyLabyrinth = fc
  .array(fc.shuffledSubarray(NAMES, { maxLength: 3 }), { minLength: 6, maxLength: 6 })
  .map((lists) => {
    const walled = walledRooms(3, 2);
    return { ...walled, rooms: walled.rooms.map((room, at) => ({ ...room, exits: lists[at] })) };
  });

const allRoutes = (labyrinth, route = [labyrinth.start]) => [
  route,
  ...exitsOf(labyrinth, route.at(-1))
    .filter((next) => !route.includes(next))
    .flatMap((next) => allRoutes(labyrinth, [...route, next])),
];

test('the flood’s moves are the fewest of any route, and no exit skips a column', async () => {
  await fc.assert(
    fc.property(anyLabyrinth, (labyrinth) => {
      const [routes, visits] = [allRoutes(labyrinth), visitsOf(labyrinth, 'flood')];
      for (const name of NAMES) {
        const ending = routes.filter((route) => route.at(-1) === name);
        expect(visits.get(name)?.moves ?? Infinity).toBe(
          Math.min(...ending.map(({ length }) => length - 1)),
        );
        if (ending.length > 0) expect(ending).toContainEqual(routeTo(visits, name));
      }
      expect(skippingExits(labyrinth, visits)).toEqual([]);
    }),
  );
});

test('the dive has the order and the parents of a recursive depth-first search', async () => {
  await fc.assert(
    fc.property(anyLabyrinth, (labyrinth) => {
      const visits = new Map();
      (function dive(room, parent, moves) {
        visits.set(room, { room, parent, moves });
        for (const next of exitsOf(labyrinth, room).toReversed())
          if (!visits.has(next)) dive(next, room, moves + 1);
      })(labyrinth.start, undefined, 0);
      expect([...visitsOf(labyrinth, 'dive')]).toEqual([...visits]);
      const sentences = [
        ...record(graphSearch(labyrinth, 'dive')).steps.map((step) =>
          narrateGraphSearch(labyrinth, 'dive', step),
        ),
        ...bothSearches(labyrinth).map(({ sentence }) => sentence),
      ];
      expect(sentences.join()).not.toMatch(/undefined|NaN|Infinity/);
    }),
  );
});

test('what the lesson says of its example', () => {
  const [flood, dive] = ['flood', 'dive'].map((order) => [
    ...visitsOf(FIRST_LABYRINTH, order).keys(),
  ]);
  expect(punishesHaste(FIRST_LABYRINTH)).toBe(true);
  expect(dive.indexOf('J')).toBeLessThan(flood.indexOf('J'));
  expect(flood.indexOf('A') + 10).toBeLessThan(dive.indexOf('A'));
  expect(skippingExits(FIRST_LABYRINTH, visitsOf(FIRST_LABYRINTH, 'dive'))).not.toEqual([]);
});

test('the smallest number always wins the game, and haste loses the first', () => {
  for (let seed = 0; seed < 12; seed++) {
    const [puzzle, moves] = [darkGame.generate(seed % 2, seed), []];
    expect(v.is(darkGame.puzzle, puzzle)).toBe(true);
    while (darkGame.status(puzzle, moves).outcome === 'playing') {
      moves.push(
        [...lightRooms(puzzle, moves).offered.values()]
          .reverse()
          .sort((a, b) => a.moves - b.moves)[0].room,
      );
    }
    expect(darkGame.status(puzzle, moves).outcome).toBe('won');
  }
  expect(darkGame.status(FIRST_LABYRINTH, [...'GHMNIDEJ']).outcome).toBe('lost');
  expect(darkGame.hint(FIRST_LABYRINTH, [...'GHMNID'])).toContain('room D too soon');
  expect(() => darkGame.status(FIRST_LABYRINTH, ['J'])).toThrow('cannot reach');
});

test('“Be the dive” accepts the stack’s order, and not the queue’s', () => {
  for (let seed = 0; seed < 10; seed++) {
    const { labyrinth } = beTheDive.generate(seed);
    const passes = (order) => {
      const [, ...rooms] = visitsOf(labyrinth, order).keys();
      return rooms.every(
        (room, at) => beTheDive.judge({ labyrinth, given: [] }, rooms.slice(0, at), room).right,
      );
    };
    expect([passes('dive'), passes('flood')]).toEqual([true, false]);
  }
});

test('lists are read back as written, and as people type them', () => {
  const labyrinth = labyrinthExample(1);
  expect(readLists(writeLists(labyrinth), FIRST_LABYRINTH)).toEqual(labyrinth);
  const clean = readLists('__proto__: 図書館 <b>\n図書館*: __proto__');
  expect(v.is(labyrinthSchema, clean)).toBe(true);
  expect(clean).toMatchObject({ start: '__proto__', goal: '図書館' });
  expect(
    readLists('\uFEFF# mine\r\n "__proto__" : ["図書館", "<b>"],\r\n\r\n図書館* -> __proto__ '),
  ).toEqual(clean);
});

test.each([
  ['', 'no rooms'],
  ['A: B\nB A', 'Line 2: Write one room'],
  ['A: B\nA: C', 'Line 2: “A” already'],
  ['A*: B*', 'Only one room'],
  [`A: ${[...Array(26).keys()].join(' ')}`, '26 rooms'],
])('the lists %j are refused', (text, message) => {
  expect(() => readLists(text)).toThrow(message);
});

test('the listing repeats both searches', async () => {
  const runs = [FIRST_LABYRINTH, walledRooms(2, 1)].flatMap((labyrinth) =>
    ['flood', 'dive'].map((order) => {
      const { steps, result } = record(graphSearch(labyrinth, order));
      return {
        listing: graphSearchListing(labyrinth, order),
        steps,
        result: routeTo(result, labyrinth.goal),
      };
    }),
  );
  await expectListing(runs);
});

test('a route by stack is blamed at its first room that is off every shortest route', async () => {
  const { source } = samplePrograms(writeTheRoute.id, 'wrong', 'javascript').find(
    ({ name }) => name === 'stack.js',
  );
  const { functionName, args, wentWrong } = writeTheRoute;
  const { reader } = await follow(
    source,
    functionName,
    args(FIRST_LABYRINTH),
    dungeonWorld(planOf(FIRST_LABYRINTH)),
  );
  expect((await wentWrong(FIRST_LABYRINTH, reader, source)).reason).toContain('adds “I”');
});

test('only the last case is there to test speed', () => {
  const cases = allCases(writeTheRoute, 1);
  expect(cases.filter(writeTheRoute.tooSlow)).toEqual(cases.slice(-1));
});
