import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bellmanFord } from '../../../src/lib/dungeons/algorithms/bellman-ford.ts';
import { routeOf } from '../../../src/lib/dungeons/algorithms/dijkstra.ts';
import {
  FIRST_FLOOR,
  FIRST_SLIDE,
  floorExample,
  randomFloor,
} from '../../../src/lib/dungeons/examples/floors.ts';
import { settleTheRooms } from '../../../src/lib/dungeons/exercises/settle-the-rooms.ts';
import { writeTheCosts } from '../../../src/lib/dungeons/exercises/write-the-costs.ts';
import { estimateRace } from '../../../src/lib/dungeons/experiments/estimate-race.ts';
import {
  afterEachRoom,
  aimAtGoal,
  floorSearch,
} from '../../../src/lib/dungeons/experiments/floor-search.ts';
import { checkSlide } from '../../../src/lib/dungeons/experiments/negative-cost.ts';
import { costsWorld } from '../../../src/lib/dungeons/follow/costs.ts';
import {
  compareRoutes,
  narrateFloorSearch,
} from '../../../src/lib/dungeons/narrate/painted-floor.ts';
import { oilGame } from '../../../src/lib/dungeons/oil-game.ts';
import {
  cheapestOn,
  costedExits,
  roomName,
  spentAlong,
} from '../../../src/lib/dungeons/painted-floor.ts';
import { dijkstraListing } from '../../../src/lib/dungeons/programs/listings/dijkstra.ts';
import { readFloor } from '../../../src/lib/dungeons/read/read-floor.ts';
import { writeFloor } from '../../../src/lib/dungeons/read/write-floor.ts';
import { allCases } from '../../../src/lib/exercise/grade-program.ts';
import { cheapestRoutes, InputError } from '../../../src/lib/index.ts';
import { createRandom } from '../../../src/lib/random.ts';
import { follow } from '../../support/followed.ts';
import { expectListing } from '../../support/run-program.ts';
import { samplePrograms } from '../../support/sample-programs.ts';

const room = fc.nat(5);
const anyExits = (min) =>
  fc.array(fc.tuple(room, room, fc.integer({ min, max: 9 })), { maxLength: 16, size: 'max' });

/** Every route that repeats no room, as its rooms and its cost. */
const allRoutes = (exits, rooms, cost = 0) => [
  { rooms, cost },
  ...exits
    .filter(([from, to]) => from === rooms.at(-1) && !rooms.includes(to))
    .flatMap(([, to, more]) => allRoutes(exits, [...rooms, to], cost + more)),
];
const leastCosts = (routes) =>
  [0, 1, 2, 3, 4, 5].map((end) =>
    Math.min(...routes.filter(({ rooms }) => rooms.at(-1) === end).map(({ cost }) => cost)),
  );

test('cheapestRoutes matches trying every route, and its parents give those routes', async () => {
  await fc.assert(
    fc.property(anyExits(0), room, (exits, start) => {
      const routes = allRoutes(exits, [start]);
      const found = cheapestRoutes(6, Object.freeze(exits.map(Object.freeze)), start);
      expect(found.costs).toEqual(leastCosts(routes));
      found.costs.forEach((cost, end) => {
        if (cost === Infinity) expect(found.parents[end]).toBe(-1);
        else expect(routes).toContainEqual({ rooms: routeOf(found, end), cost });
      });
    }),
    { numRuns: 300 },
  );
});

test('cheapestRoutes takes a million rooms', () => {
  const count = 1_000_000;
  const { costs, parents } = cheapestRoutes(
    count,
    Array.from({ length: count - 1 }, (_, at) => [at, at + 1, 0.5]),
    0,
  );
  expect([costs.at(-1), parents.at(-1)]).toEqual([(count - 1) / 2, count - 2]);
});

test.each([
  [[0, [], 0], 'count of rooms'],
  [[2, [], 2], 'The start is 2'],
  [[2, null, 0], 'must be a list'],
  [[2, [[0, 1]], 0], 'index 0 must be [from, to, cost]'],
  [[2, [[0, 2, 1]], 0], 'from 0 to 2'],
  [[2, [[0, 1, NaN]], 0], 'finite number, not NaN'],
  [[2, [[0, 1, '3']], 0], 'type string'],
  [[3, [[1, 2, -1]], 0], 'negative cost -1'],
  [[3, [0, 1].map((from) => [from, from + 1, 1e308]), 0], 'more than a number can hold'],
])('cheapestRoutes refuses %j', (args, message) => {
  expect(() => cheapestRoutes(...args)).toThrow(InputError);
  expect(() => cheapestRoutes(...args)).toThrow(message);
});

test('the judge of negative costs matches trying every route and every cycle', async () => {
  await fc.assert(
    fc.property(anyExits(-4), (exits) => {
      const routes = allRoutes(exits, [0]);
      const gains = [...new Set(routes.map(({ rooms }) => rooms.at(-1)))].some((first) =>
        allRoutes(exits, [first]).some(({ rooms, cost }) =>
          exits.some(
            ([from, to, more]) => from === rooms.at(-1) && to === first && cost + more < 0,
          ),
        ),
      );
      expect(bellmanFord(6, exits, 0)?.costs).toEqual(gains ? undefined : leastCosts(routes));
    }),
  );
});

test('A* finds the same cost from no more rooms, and a floor is read back as written', async () => {
  await fc.assert(
    fc.property(
      fc.nat(),
      fc.integer({ min: 1, max: 5 }),
      fc.integer({ min: 1, max: 4 }),
      (seed, columns, rows) => {
        const floor = randomFloor(createRandom(seed), columns, rows);
        const [plain, aimed] = [{ goal: floor.goal }, aimAtGoal(floor)].map((aim) =>
          afterEachRoom(floor, aim).at(-1),
        );
        expect(aimed.costs[floor.goal]).toBe(plain.costs[floor.goal]);
        expect(plain.settled).toEqual(expect.arrayContaining(aimed.settled));
        if (floor.start !== floor.goal) expect(readFloor(writeFloor(floor))).toEqual(floor);
      },
    ),
  );
});

test('what the lesson says of its example', () => {
  const { start, goal } = FIRST_FLOOR;
  const lowered = floorSearch(FIRST_FLOOR).find(({ label }) => label === 'lower');
  expect([roomName(FIRST_FLOOR, lowered.room), lowered.was]).toEqual(['B2', 9]);
  expect(spentAlong(FIRST_FLOOR, [start, lowered.room])).toEqual([0, 9]);
  expect(
    allRoutes(costedExits(FIRST_FLOOR), [start]).filter(({ rooms }) => rooms.at(-1) === goal)
      .length,
  ).toBeGreaterThan(2000);
  const [top, bottom] = FIRST_SLIDE;
  const fooled = checkSlide({ ...FIRST_FLOOR, slide: FIRST_SLIDE });
  expect(fooled.outcome).toBe('fooled');
  expect(fooled.claimed.costs[top]).toBeGreaterThan(fooled.claimed.costs[bottom]);
  expect(checkSlide({ ...FIRST_FLOOR, slide: [top, bottom, -9] }).outcome).toBe('endless');
  expect(estimateRace(FIRST_FLOOR, 6).at(-1).sentence).toContain('too high');
  const [plain, aimed] = estimateRace(FIRST_FLOOR, 0).at(-1).sides;
  expect(aimed).toEqual(plain);
});

test('in a tie, “Settle the rooms” goes on from the room that the learner chose', () => {
  const floor = readFloor('o 1 o 1 o 1 o\n1 x x x\nS 4 o 1 o 1 C');
  const [top, bottom] = [3, 5];
  for (const [first, second] of [
    [top, bottom],
    [bottom, top],
  ]) {
    expect(settleTheRooms.judge(floor, [], first).right).toBe(true);
    expect(settleTheRooms.judge(floor, [first], first).mistake).toBe('again');
    expect(settleTheRooms.modelMove(floor, [first])).toBe(second);
  }
});

test('adding to every cost changes the route, as the cell says', () => {
  const movesWith = (extra) => {
    const exits = costedExits(FIRST_FLOOR).map(([from, to, cost]) => [from, to, cost + extra]);
    return routeOf(cheapestRoutes(30, exits, FIRST_FLOOR.start), FIRST_FLOOR.goal).length - 1;
  };
  expect([0, 2, 10].map(movesWith)).toEqual([8, 6, 4]);
});

test('a crown behind rock gets plain words', () => {
  const floor = readFloor('S 1 o x C');
  expect(
    [
      compareRoutes(floor),
      narrateFloorSearch(floor, floorSearch(floor).at(-1)),
      ...estimateRace(floor, 1).map(({ sentence }) => sentence),
    ].join(),
  ).not.toMatch(/undefined|NaN|Infinity/);
  expect(() => oilGame.status(floor, [])).toThrow(InputError);
});

test('the hints win the game, and the straight route loses it', () => {
  for (const floor of [FIRST_FLOOR, floorExample(1, 4, 4), oilGame.generate(2, 1)]) {
    const [, ...moves] = routeOf(cheapestOn(floor), floor.goal);
    moves.forEach((next, at) =>
      expect(oilGame.hint(floor, moves.slice(0, at))).toContain(`Try ${roomName(floor, next)}`),
    );
    expect(oilGame.status(floor, moves).outcome).toBe('won');
  }
  expect(oilGame.status(FIRST_FLOOR, [14, 15, 16]).outcome).toBe('lost');
  expect(oilGame.hint(FIRST_FLOOR, [14, 15])).toContain('move to D3');
});

test('a floor may be typed untidily', () => {
  expect(readFloor('\uFEFF\r\ns1O \r\n\r\n X\t3\r\no9c')).toEqual(readFloor('S 1 o\nx 3\no 9 C'));
});

test.each([
  ['', 'no rooms'],
  ['S 12 C', 'Line 1: “12” is where a passage'],
  ['S -3 C', 'from 1 to 9'],
  ['S 1 C\n1\no 1 o', 'Line 2: This line needs 2 passages'],
  ['S 1 C\n1 1', 'Line 2: These passages'],
  ['S 1 o', 'must be C'],
  [`S${' 1 o'.repeat(5000)}`, '7 rooms wide'],
  [`S${'\n1\no'.repeat(6)}`, '6 rooms high'],
])('floor %# is refused', (text, message) => {
  expect(() => readFloor(text)).toThrow(message);
});

test('the listing repeats the search', async () => {
  const runs = [FIRST_FLOOR, floorExample(2)].map((floor) => ({
    listing: dijkstraListing(floor),
    steps: floorSearch(floor),
    result: writeTheCosts.modelAnswer(floor),
  }));
  await expectListing(runs, ({ costs }) => costs);
});

test('a first offer that is kept is blamed', async () => {
  const { source } = samplePrograms(writeTheCosts.id, 'wrong', 'javascript').find(
    ({ name }) => name === 'first-offer.js',
  );
  const floor = readFloor('S 9 C\n1 1\no 1 o');
  const { reader } = await follow(
    source,
    writeTheCosts.functionName,
    writeTheCosts.args(floor),
    costsWorld(floor),
  );
  expect((await writeTheCosts.wentWrong(floor, reader, source)).reason).toContain(
    'gives B1 the cost 9',
  );
});

test('only the last case is there to test speed', () => {
  const cases = allCases(writeTheCosts, 1);
  expect(cases.filter(writeTheCosts.tooSlow)).toEqual(cases.slice(-1));
});
