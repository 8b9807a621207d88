import { describe, expect, it } from 'vitest';
import { house } from '../../../src/lib/dungeons/examples/house.ts';
import { keep } from '../../../src/lib/dungeons/examples/keep.ts';
import { mill, tollHouse } from '../../../src/lib/dungeons/examples/one-way.ts';
import { dungeonGame } from '../../../src/lib/dungeons/game.ts';
import { hashText } from '../../../src/lib/hash.ts';
import { InputError, solveDungeon } from '../../../src/lib/index.ts';

const { status, hint, generate, levels } = dungeonGame;

describe.each([...levels.keys()])('level %i', (level) => {
  it('deals different puzzles that take work, and each can be won one way or the other', () => {
    const plans = Array.from({ length: 10 }, (_, seed) => generate(level, seed));
    expect(new Set(plans.map((plan) => JSON.stringify(plan))).size).toBe(10);
    for (const plan of plans) {
      const { route } = solveDungeon(plan);
      expect(status(plan, []).outcome).toBe('playing');
      expect(status(plan, [null]).outcome).toBe(route ? 'playing' : 'won');
      if (!route) continue;
      expect(route.length).toBeGreaterThan(8);
      expect(status(plan, route.slice(1)).message).toContain('Nobody could do it in fewer');
    }
  });
});

it('deals the same puzzle for a seed in every release', () => {
  expect(levels.map((_, level) => hashText(JSON.stringify(generate(level, 1)))))
    .toMatchInlineSnapshot(`
    [
      3708438916,
      3212460835,
      3204399401,
      3401697245,
      830492989,
    ]
  `);
});

it('explains a move that cannot be made, and does not count it', () => {
  expect(status(keep, ['hall', 'tower']).message).toBe(
    'The tower is locked. It needs the gold key.',
  );
  expect(status(house, ['yard']).message).toBe('No doorway leads from the porch to the yard.');
  expect(status(tollHouse, ['court', 'study']).message).toBe('That door needs a small key.');
  expect(status(house, ['yard', ...solveDungeon(house).route.slice(1)]).message).toContain(
    '9 moves',
  );
  expect(() => status(house, ['moon'])).toThrow(InputError);
});

it('plays on after a wrong claim, and says what is new about a dungeon', () => {
  expect(status(house, [null]).message).toContain('it can be done');
  expect(status(house, [null, ...solveDungeon(house).route.slice(1)]).outcome).toBe('won');
  expect(status(mill, []).message).toContain('An arrow');
  expect(status(tollHouse, []).message).toContain('A small key');
});

it('names the move that loses', () => {
  expect(status(mill, ['hall', 'cellar'])).toMatchObject({
    outcome: 'lost',
    message: expect.stringContaining('from the hall to the cellar'),
  });
});

it('hints at the next thing worth doing', () => {
  expect(hint(house, [])).toBe(
    'Go to the kitchen, where you can take the copper key. Start with the hall.',
  );
  expect(hint(keep, [])).toContain('find its key');
});
