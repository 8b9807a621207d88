import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import * as library from '../../../src/lib/index.ts';
import { definitions } from '../../../src/lib/notebook/course/functions.ts';
import { FUNCTION_HELP } from '../../../src/lib/notebook/course/help.ts';
import { makePuzzle } from '../../../src/lib/tiles/puzzle.ts';
import { openCourse, shownBy } from '../../support/course.ts';

const course = openCourse();
const house = course.exampleDungeon();

test('every function of the library can be called, and every function has help that fits it', () => {
  const wanted = Object.keys(library).filter((name) => name !== 'InputError');
  expect(wanted.filter((name) => !definitions.has(name))).toEqual([]);
  expect(
    Object.fromEntries(FUNCTION_HELP.map(({ name, parameters }) => [name, parameters])),
  ).toEqual(
    Object.fromEntries([...definitions].map(([name, { parameters }]) => [name, parameters])),
  );
});

test('the library gives the same results here, with its own arguments or with keywords', () => {
  const setup = { seed: 4, runs: 50, randomStart: true };
  const expected = library.walkMany(house, setup);
  expect(course.walkMany(house, setup)).toEqual(expected);
  expect(course.walkMany(house, 50, { seed: 4, random_start: true })).toEqual(expected);
  expect(course.walkMany({ dungeon: house, setup })).toEqual(expected);
  const options = { width: 90, height: 70, tiles: 9, border: 2, seed: 3, side: 'any' } as const;
  expect(course.splitPicture(options)).toEqual(library.splitPicture(options));
  expect(course.parseSegments('1 3', { ends: 'exclusive' })).toEqual([{ start: 1, end: 2 }]);
  expect(course.walkOdds(house, { randomStart: true }).success).toBeCloseTo(0.786, 3);
});

test('without a seed a generator follows the call, and with one it does not', () => {
  for (const name of [
    'randomLevel',
    'randomSequence',
    'randomDungeon',
    'randomShuffle',
    'splitPicture',
  ]) {
    const other = openCourse({ seed: 2 });
    expect(other[name]()).not.toEqual(course[name]());
    expect(other[name]({ seed: 1 })).toEqual(course[name]());
  }
});

test('a dungeon works as the library gives it, as plain rooms and as a list of rooms', async () => {
  await fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 2, max: 12 }), (seed, rooms) => {
      const dungeon = course.randomDungeon({ rooms, seed, oneWays: 2 });
      const { start } = dungeon;
      const expected = library.solveDungeon(dungeon);
      expect(course.solveDungeon({ start, rooms: course.plainRooms(dungeon) })).toEqual(expected);
      expect(course.solveDungeon(course.plainRooms(dungeon), { start })).toEqual(expected);
      expect(course.walkRoute(dungeon, seed).length - 1).toBe(
        library.walkDungeon(dungeon, { seed }).moves,
      );
      const tolled = course.randomDungeon({ rooms, seed, tolls: 2 });
      expect(course.solveDungeon(course.roomList(tolled), { start: tolled.start })).toEqual(
        library.solveDungeon(tolled),
      );
    }),
    { numRuns: 12 },
  );
  expect(
    shownBy('drawDungeon', course.plainRooms(house)).data.plan.rooms.map(({ at }) => at),
  ).toEqual(house.rooms.map(({ at }) => at));
});

test.each([
  [
    'randomLevel',
    ['six'],
    'randomLevel(size, seed): “size” must be a whole number from 0 to 100,000, not "six".',
  ],
  ['randomLevel', [{ sise: 3 }], 'no argument called “sise”'],
  ['randomLevel', [3, { size: 4 }], 'given “size” twice'],
  ['randomLevel', [1, 2, 3], 'at most 2 arguments'],
  ['fewestCuts', [], '“segments” is missing. It must be a list of segments.'],
  ['fewestCuts', [{ start: 1, end: 2 }], '“segments” must be a list of segments'],
  ['fewestCuts', [[[5, 1]]], 'the item at index 0 must be a segment'],
  ['exampleDungeon', ['constructor'], '"house", "keep"'],
  ['solveDungeon', [{ hall: { exits: [], requires: 'key' } }], 'requires'],
  ['randomDungeon', [3, 3], 'more rooms than locks'],
  ['drawDungeon', [house, ['attic']], 'no room called “attic”'],
  ['drawStack', [[12]], 'no pattern 12'],
  ['drawBoard', [[1, 0], [[0, 2]]], 'places from 0 to 1'],
  ['stepThrough', [4], '“rule” must be a function'],
  ['mySandbox', ['maze'], '"cutting", "dungeons"'],
  ['readData', ['a.csv'], 'no files yet'],
])('%s refuses %j', (name, args, message) => {
  expect(() => course[name](...args)).toThrow(message);
});

test('a message uses Python’s spelling in Python', () => {
  expect(() => openCourse({ language: 'python' }).walkOdds(house, { random_start: 3 })).toThrow(
    /^walk_odds\(dungeon, .*random_start\): “random_start” must be/,
  );
});

test('whatever a function is given, it answers or names itself in an InputError', async () => {
  const likely = fc.constantFrom(
    house,
    course.plainRooms(house),
    course.exampleLevel(),
    course.patternTable(),
    [1, 0, 2],
    [[0, 1]],
    [],
    {},
    3,
    0,
    -1,
    1e300,
    'first',
    'cutting',
    ['a', 'b'],
    { a: [1, 2] },
  );
  const argumentLists = fc.array(fc.oneof(likely, likely, fc.jsonValue({ maxDepth: 2 })), {
    maxLength: 3,
  });
  for (const name of definitions.keys()) {
    await fc.assert(
      fc.property(argumentLists, (args) => {
        try {
          openCourse()[name](...args);
        } catch (error) {
          expect(error).toBeInstanceOf(library.InputError);
          expect(error.message).toMatch(new RegExp(`^${name}\\(`));
        }
      }),
      { numRuns: 30 },
    );
  }
});

test('each sandbox gives its opening example, or what is stored, ready for the chapter’s functions', () => {
  expect(course.mySandbox('cutting')).toEqual(course.exampleLevel('trap'));
  expect(course.mySandbox('dungeons')).toEqual(course.exampleDungeon('abbey'));
  expect(course.mySandbox('tiles').shuffle).toHaveLength(16);
  const { sequences, table, shapes } = course.mySandbox('layering');
  expect(course.sameStack(...sequences, table)).toBe(true);

  const puzzle = makePuzzle('reef', 5, 2);
  const { mySandbox, splitPicture } = openCourse({
    sandboxes: {
      cutting: { text: '# mine\n1 4', ends: 'exclusive', rule: 'busiest' },
      layering: { deck: shapes.slice(1, 3), stacks: [[0], [1]] },
      dungeons: house,
      tiles: { level: 0, puzzle, moves: [[0, 1]] },
    },
  });
  expect(mySandbox('cutting')).toEqual([{ start: 1, end: 3 }]);
  expect(mySandbox('layering').table).toEqual([[1], [0]]);
  expect(mySandbox('dungeons')).toEqual(house);
  expect(mySandbox('tiles')).toMatchObject({
    shuffle: puzzle.shows,
    swaps: [[0, 1]],
    tiles: splitPicture(puzzle.settings),
  });
  expect(() => openCourse({ sandboxes: { dungeons: 7 } }).mySandbox('dungeons')).toThrow('damaged');
});

test('a control gives the reader’s setting only while that is on offer', () => {
  const withChoice = (n) => openCourse({ choices: { n } });
  expect([7, 7.4, 99, 'x', undefined].map((n) => withChoice(n).slider('n', 2, 12, 6))).toEqual([
    7, 7, 6, 6, 6,
  ]);
  expect(withChoice(0.30000001).slider('n', 0, 1)).toBe(0.3);
  expect(withChoice(10).slider('n', 0, 10, { step: 4 })).toBe(8);
  expect(['b', 'z'].map((n) => withChoice(n).choice('n', ['a', 'b']))).toEqual(['b', 'a']);
  expect(withChoice(false).choice('n', [true, false])).toBe(false);
  expect(() => course.slider('n', 5, 5)).toThrow('less than');
  expect(course.slider('constructor', 1, 5)).toBe(1);
});
