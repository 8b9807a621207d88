import { sum } from 'd3-array';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/lib/input-error.ts';
import { createRandom } from '../../../src/lib/random.ts';
import {
  findTile,
  holds,
  tileName,
  tilesCrossed,
} from '../../../src/lib/tiles/algorithms/find-tile.ts';
import {
  deepest,
  leastDepth,
  shareOut,
  shareTree,
  uncutParts,
} from '../../../src/lib/tiles/algorithms/share-out.ts';
import { MOST_SEARCHED, randomShares, SQUARE } from '../../../src/lib/tiles/examples/shares.ts';
import { linesOf, NEVER, willItStop } from '../../../src/lib/tiles/exercises/will-it-stop.ts';
import {
  FIRST_SWIPE,
  partsOf,
  writeTheSwipe,
} from '../../../src/lib/tiles/exercises/write-the-swipe.ts';
import { tilesMade, UNCHANGED } from '../../../src/lib/tiles/experiments/changed-function.ts';
import { callsOnTree, swipeWentWrong } from '../../../src/lib/tiles/follow/tree-calls.ts';
import { findTileListing } from '../../../src/lib/tiles/programs/listings/find-tile.ts';
import { shareOutListing } from '../../../src/lib/tiles/programs/listings/share-out.ts';
import { parseRequest } from '../../../src/lib/tiles/read/parse-request.ts';
import { area } from '../../../src/lib/tiles/rect.ts';
import { FIRST_SHARE_PUZZLE, shareGame, winningShares } from '../../../src/lib/tiles/share-game.ts';
import { finish, record } from '../../../src/lib/trace.ts';
import { expectListing } from '../../support/run-program.ts';
import { samplePrograms } from '../../support/sample-programs.ts';
import { instancesOf, traced } from './support.ts';

const pixel = fc.integer({ min: 0, max: 599 });

test('any shares cover the picture, and the search finds the one tile that holds the tap', () =>
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 24 }), fc.nat(), pixel, pixel, (n, seed, x, y) => {
      const parts = shareTree(SQUARE, n, randomShares(createRandom(seed), 6));
      const tiles = uncutParts(parts);
      expect([tiles.length, parts.length, sum(tiles, area)]).toEqual([n, 2 * n - 1, area(SQUARE)]);
      const under = tiles.filter((tile) => holds(tile, { x, y }));
      expect([finish(findTile(parts, { x, y }))]).toEqual(
        under.map((tile) => tileName(parts, tile)),
      );
    }),
  ));

test('a swipe crosses the tiles that taps along it find', () => {
  for (const swipe of writeTheSwipe.cases(1).slice(0, 14)) {
    const parts = partsOf(swipe);
    const found = Array.from({ length: 60 }, (_, at) =>
      finish(findTile(parts, { x: 10 * at, y: swipe.y })),
    );
    expect(tilesCrossed(parts, swipe.y)).toEqual([...new Set(found)]);
  }
});

test('even shares are log n deep, and one and the rest are n − 1', () => {
  for (let n = 1; n <= MOST_SEARCHED; n++) {
    expect(deepest(shareTree(SQUARE, n))).toBe(leastDepth(n));
    expect(deepest(shareTree(SQUARE, n, () => 1))).toBe(n - 1);
  }
});

test('the listings', async () => {
  const size = { width: 401, height: 600 };
  await expectListing(
    [1, 7, 16].map((n) => {
      const { steps, result } = record(shareOut(size, n));
      const tiles = uncutParts(result).map(({ x, y, width, height }) => ({ x, y, width, height }));
      return { listing: shareOutListing(size, n), steps, result: tiles };
    }),
  );
  const parts = shareTree(SQUARE, 7);
  // Each corner lies exactly on the cuts that made its tile.
  await expectListing(
    uncutParts(parts).map((tap) => ({
      listing: findTileListing(parts, tap),
      ...record(findTile(parts, tap)),
    })),
  );
});

test('every level can be won, and even shares lose the ones with stars', () => {
  for (const level of shareGame.levels.keys()) {
    for (let seed = 0; seed < 15; seed++) {
      const puzzle = shareGame.generate(level, seed);
      expect(shareGame.status(puzzle, winningShares(puzzle)).outcome).toBe('won');
      const even = winningShares({ ...puzzle, stars: [] });
      expect(shareGame.status(puzzle, even).outcome).toBe(level < 2 ? 'won' : 'lost');
    }
  }
});

test('the game says when it is lost, and refuses what does not fit', () => {
  expect(shareGame.hint(FIRST_SHARE_PUZZLE, [1])).toMatch(/part with 6 tiles has too few/);
  expect(shareGame.status(FIRST_SHARE_PUZZLE, [1, 1, 1]).message).toMatch(
    /All 3 questions are used/,
  );
  for (const shares of [[7], [3, 3], [3, 1, 1, 2, 1, 1, 1]])
    expect(() => shareGame.status(FIRST_SHARE_PUZZLE, shares)).toThrow(InputError);
  expect(() => shareGame.status({ ...FIRST_SHARE_PUZZLE, limit: 2 }, [])).toThrow(/cannot be won/);
});

test('which boards a changed function still makes', () => {
  const made = (changes) =>
    [1, 2, 3, 4, 5, 6, 7, 8]
      .map((n) => tilesMade(n, { ...UNCHANGED, ...changes })?.length ?? '∞')
      .join('');
  expect(made({})).toBe('12345678');
  expect(made({ first: 'one' })).toBe('12345678');
  expect(made({ base: 'two' })).toBe('∞2∞4∞∞∞8');
  expect(made({ base: 'none' })).toBe('∞∞∞∞∞∞∞∞');
  expect(made({ first: 'all' })).toBe('1∞∞∞∞∞∞∞');
  expect(made({ second: 'same' })).toBe('12244448');
});

test('“Will it stop?” agrees with its own text when that is run', () => {
  for (const functions of instancesOf(willItStop, 40)) {
    functions.forEach((f, asked) => {
      const [, base, step] = linesOf(f).map((line) =>
        line.replaceAll('−', '-').replace('half of n', 'n >> 1'),
      );
      const condition = base
        .replace(/if (.*):/, 'if ($1)')
        .replace(' = ', ' === ')
        .replace('≤', '<=');
      const run = new Function(
        `let calls = 0; return function ${f.name}(n) { if (++calls > 500) return Infinity; ${condition}; ${step}; }`,
      )();
      expect(willItStop.modelMove(functions, Array(asked))).toBe(Math.min(NEVER, run(f.argument)));
    });
  }
});

test('a typed request', () => {
  expect(parseRequest(' 10\n')).toEqual({ tiles: 10 });
  for (const text of ['10, 600 × 400', '10 600x400', '10;600 X 400', '10 600 400']) {
    expect(parseRequest(text)).toEqual({ tiles: 10, width: 600, height: 400 });
  }
  const refused = {
    '': /number of tiles/,
    '7 300': /a width and a height/,
    '0': /not 0/,
    '17': /not 17/,
    '7 90 300': /not 90/,
    seven: /“seven”/,
  };
  for (const [text, message] of Object.entries(refused))
    expect(() => parseRequest(text)).toThrow(message);
});

test.each(['javascript', 'python'])(
  'a swipe in %s is followed down the tree, and its first wrong call is blamed',
  async (language) => {
    const parts = partsOf(FIRST_SWIPE);
    const reader = await traced(
      writeTheSwipe,
      language,
      writeTheSwipe.languages[language].solution,
      FIRST_SWIPE,
    );
    const stacks = Array.from({ length: reader.length }, (_, step) =>
      callsOnTree(parts, reader.at(step), reader)
        .map(({ share }) => share)
        .join(),
    );
    expect(stacks).toEqual(expect.arrayContaining(['7,3,2,1', '7,4,2,1']));
    expect(swipeWentWrong(parts, FIRST_SWIPE.y, reader)).toBeUndefined();
    const blamed = async (name) => {
      const { source } = samplePrograms(writeTheSwipe.id, 'wrong', language).find((each) =>
        each.name.startsWith(name),
      );
      const run = await traced(writeTheSwipe, language, source, FIRST_SWIPE);
      const { step, reason } = swipeWentWrong(parts, FIRST_SWIPE.y, run);
      return `${source.split('\n')[run.lineAt(step) - 1]} ${reason}`;
    };
    expect(await blamed('bare-name')).toMatch(/name.* should return \["B"\]/);
    expect(await blamed('every-tile')).toMatch(/left = swipe.* does not cross/);
  },
);
