import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { checked } from '../../../src/lib/schema.ts';
import { afterSwaps, inOrder, swapsNeeded } from '../../../src/lib/tiles/algorithms/cycles.ts';
import { fewestSwaps } from '../../../src/lib/tiles/algorithms/fewest-swaps.ts';
import { helpfulSwap, LEVEL_TILES, tilesGame } from '../../../src/lib/tiles/game.ts';
import { workingSize } from '../../../src/lib/tiles/read/photo-size.ts';
import { altered, expectResultOrInputError } from '../../support/damage.ts';

describe.each(LEVEL_TILES.map((tiles, level) => [tiles, level]))(
  'the level of %i tiles',
  (tiles, level) => {
    it('differs every time, never starts solved, and is won at par by following the hints', () => {
      const puzzles = inOrder(50).map((seed) => tilesGame.generate(level, seed));
      expect(new Set(puzzles.map((puzzle) => JSON.stringify(puzzle))).size).toBe(50);
      for (const puzzle of puzzles) {
        expect(tilesGame.status(puzzle, []).outcome).toBe('playing');
        expect(swapsNeeded(puzzle.shows)).toBeGreaterThanOrEqual(tiles / 2);
        const moves = [];
        for (let swap; (swap = helpfulSwap(puzzle, moves));) moves.push(swap);
        expect(moves).toHaveLength(swapsNeeded(puzzle.shows));
        expect(tilesGame.status(puzzle, moves)).toEqual({
          outcome: 'won',
          message: expect.stringContaining('Nobody'),
        });
      }
    });
  },
);

it('tells a wasteful winner the fewest possible', () => {
  const puzzle = tilesGame.generate(0, 1);
  const best = fewestSwaps(puzzle.shows);
  const { message } = tilesGame.status(puzzle, [[0, 1], [0, 1], ...best]);
  expect(message).toBe(`Solved in ${best.length + 2} swaps. It can be done in ${best.length}.`);
});

it('deals the same puzzle for a seed in every release', () => {
  const { picture, settings, shows } = tilesGame.generate(1, 7);
  expect([picture, settings.seed, shows].join(' ')).toMatchInlineSnapshot(
    `"garden 2387867399 7,0,8,2,1,6,5,4,3"`,
  );
});

describe('a saved game', () => {
  const { value } = JSON.parse(readFileSync('tests/samples/tiles/game-v1.json', 'utf8'));
  const schema = v.object({ puzzle: tilesGame.puzzle, moves: v.array(tilesGame.move) });
  const open = (saved) => {
    const { puzzle, moves } = checked(schema, saved, 'This game');
    return tilesGame.status(puzzle, moves).outcome;
  };

  it('opens, and knows its look-alikes', () => {
    expect(open(value)).toBe('playing');
    const moves = [...value.moves, [2, 3]];
    expect(afterSwaps(value.puzzle.shows, moves)).not.toEqual(inOrder(6));
    expect(open({ ...value, moves })).toBe('won');
  });

  it('gives a result or an InputError however it is damaged', async () => {
    await expectResultOrInputError(altered(value), open, 1000);
  });

  it('is refused if its parts do not fit together', () => {
    expect(() => open({ ...value, moves: [[0, 6]] })).toThrow(/does not fit/);
    expect(() => open({ ...value, puzzle: { ...value.puzzle, shows: [1, 0] } })).toThrow(
      /do not fit/,
    );
    expect(() => open({ ...value, puzzle: { ...value.puzzle, shows: inOrder(6) } })).toThrow(
      /starts solved/,
    );
  });
});

it('brings a photo to a size that can be cut', () => {
  expect(workingSize({ width: 8000, height: 6000 })).toEqual({ width: 2048, height: 1536 });
  expect(workingSize({ width: 640, height: 427 })).toEqual({ width: 640, height: 427 });
  expect(workingSize({ width: 4, height: 8 })).toEqual({ width: 300, height: 600 });
  expect(workingSize({ width: 30_000, height: 2 })).toEqual({ width: 2048, height: 1 });
  expect(() => workingSize({ width: 9000, height: 6000 })).toThrow(/50 megapixels/);
});
