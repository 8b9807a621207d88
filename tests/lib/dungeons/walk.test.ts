import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { batchOf } from '../../../src/lib/dungeons/experiments/batch.ts';
import { budgetFor } from '../../../src/lib/dungeons/algorithms/budget.ts';
import {
  createPicker,
  firstCounter,
  hashSeed,
} from '../../../src/lib/dungeons/algorithms/walk-random.ts';
import { corridor } from '../../../src/lib/dungeons/examples/corridor.ts';
import { house } from '../../../src/lib/dungeons/examples/house.ts';
import { mill, tollHouse } from '../../../src/lib/dungeons/examples/one-way.ts';
import { directWalker, fastestWalker } from '../../../src/lib/dungeons/algorithms/fast/walkers.ts';
import { prepare } from '../../../src/lib/dungeons/prepared-dungeon.ts';
import { walk } from '../../../src/lib/dungeons/algorithms/walk.ts';
import {
  InputError,
  solveDungeon,
  walkDungeon,
  walkMany,
  walkOdds,
} from '../../../src/lib/index.ts';
import { finish } from '../../../src/lib/trace.ts';
import { anyDungeon, dungeonOf, room } from './support.ts';

describe('walkDungeon', () => {
  const locked = (...keys) => room('vault', ['hall'], { locked: keys });
  const outcome = (dungeon, setup = {}) => walkDungeon(dungeon, { seed: 1, ...setup });

  it('answers early, even from a bad start', () => {
    const start = 'moon';
    expect(outcome(dungeonOf(room('hall')), { start })).toEqual({
      outcome: 'solved',
      moves: 0,
      keys: [],
    });
    expect(outcome(dungeonOf(room('hall'), locked('a')), { start }).outcome).toBe('no-keys');
  });

  it('replaces only a bad start, and only if allowed', () => {
    expect(outcome(house, { start: 'moon' }).outcome).toBe('bad-start');
    expect(outcome(house, { start: 'moon', allowRandomStart: true }).outcome).not.toBe('bad-start');
    expect(outcome(house, { allowRandomStart: true })).toEqual(outcome(house));
  });

  it('is trapped in a locked start, and where no exit is usable', () => {
    expect(outcome(house, { start: 'workshop' })).toMatchObject({ outcome: 'trapped', moves: 0 });
    expect(outcome(house, { start: 'cellar' })).toMatchObject({ outcome: 'trapped', moves: 0 });
  });

  it('skips an exit to a missing room, and counts a lock once when two keys fit it', () => {
    const hall = room('hall', ['nowhere', 'vault'], { keys: ['a', 'b'] });
    const dungeon = dungeonOf(hall, locked('a', 'b'), room('far', [], { locked: ['c'] }));
    expect(outcome(dungeon)).toEqual({ outcome: 'gave-up', moves: 1000, keys: ['a', 'b'] });
  });

  it('keeps its budget between 1,000 and 10,000, and counts doors', () => {
    const budgets = [corridor(5), house, corridor(150), tollHouse].map((d) =>
      budgetFor(prepare(d)),
    );
    expect(budgets).toEqual([1000, 2800, 10_000, 2700]);
  });

  it('never says yes wrongly, and changes no argument', async () => {
    await fc.assert(
      fc.property(anyDungeon, fc.nat(), (dungeon, seed) => {
        const carried = Object.freeze(['I']);
        const before = structuredClone(dungeon);
        const result = walkDungeon(dungeon, { seed, carried });
        const { route } = solveDungeon(dungeon, { carried });
        if (result.outcome === 'solved') expect(route.length - 1).toBeLessThanOrEqual(result.moves);
        expect(dungeon).toEqual(before);
      }),
    );
  });

  it('walks the same way for a seed in every release', () => {
    expect([1, 2, 3].map((seed) => walkDungeon(house, { seed }).moves)).toMatchInlineSnapshot(`
      [
        375,
        367,
        267,
      ]
    `);
  });
});

describe('the tuned walks', () => {
  it('make the same moves as the plain one', async () => {
    await fc.assert(
      fc.property(anyDungeon, fc.nat(), (dungeon, seed) => {
        const { rules, startRooms, budget, earlyAnswer } = batchOf(prepare(dungeon));
        const plain = finish(walk(prepare(dungeon), { pick: createPicker(seed) }));
        const solved = Number(plain.outcome === 'solved');
        expect(walkMany(dungeon, { seed, runs: 1 })).toEqual({
          solved,
          meanMoves: plain.moves,
          maxMoves: plain.moves,
        });
        if (earlyAnswer !== undefined) return;
        const walkers = [
          directWalker(rules, startRooms, budget),
          fastestWalker(rules, startRooms, { budget, runs: 1e6 }),
        ];
        for (const walker of walkers) {
          expect(walker(0, firstCounter(hashSeed(seed), 0))).toBe(
            solved ? plain.moves : ~plain.moves,
          );
        }
      }),
      { numRuns: 400 },
    );
  });

  it('end as the plain one does, with the same keys in the same order', async () => {
    const setups = fc.record({
      seed: fc.nat(),
      start: fc.constantFrom('r0', 'moon'),
      allowRandomStart: fc.boolean(),
      carried: fc.subarray(['k', 'spare', 'I']),
    });
    const outcomes = new Set();
    await fc.assert(
      fc.property(anyDungeon, setups, (dungeon, setup) => {
        const plain = finish(
          walk(prepare(dungeon, setup), { ...setup, pick: createPicker(setup.seed) }),
        );
        expect(walkDungeon(dungeon, setup)).toEqual(plain);
        outcomes.add(plain.outcome);
      }),
      { numRuns: 500 },
    );
    expect(outcomes.size).toBe(5);
  });

  it('draw random starts as the plain one does', () => {
    const prepared = prepare(house, { start: 'moon' });
    const moves = Array.from(
      { length: 50 },
      (_, run) =>
        finish(walk(prepared, { pick: createPicker(7, run), allowRandomStart: true })).moves,
    );
    expect(walkMany(house, { seed: 7, runs: 50, randomStart: true })).toMatchObject({
      maxMoves: Math.max(...moves),
      meanMoves: moves.reduce((sum, each) => sum + each) / 50,
    });
  });

  it.each([house, mill, tollHouse, corridor(40)])('agree with the exact odds', (dungeon) => {
    const sample = walkMany(dungeon, { seed: 3, runs: 10_000, randomStart: true });
    const odds = walkOdds(dungeon, { randomStart: true });
    expect(Math.abs(sample.solved / 10_000 - odds.success)).toBeLessThan(0.02);
    expect(sample.meanMoves / odds.meanMoves).toBeCloseTo(1, 1);
  });

  it('cope with 2⁴⁰ sets of keys, where the exact odds name their limit', () => {
    const keys = Array.from({ length: 40 }, (_, index) => `key ${index}`);
    const dungeon = dungeonOf(
      room('hub', [...keys, ...keys.map((key) => `door ${key}`)]),
      ...keys.map((key) => room(key, ['hub'], { keys: [key] })),
      ...keys.map((key) => room(`door ${key}`, ['hub'], { locked: [key] })),
    );
    expect(walkMany(dungeon, { seed: 1, runs: 200 }).solved).toBe(200);
    expect(() => walkOdds(dungeon)).toThrow('states × budget');
  });

  it.each([0, 1.5, 10_000_001, NaN])('refuse %d runs', (runs) => {
    expect(() => walkMany(house, { seed: 1, runs })).toThrow(InputError);
  });
});

describe('walkOdds', () => {
  it('knows the house', () => {
    const anywhere = walkOdds(house, { randomStart: true });
    expect(anywhere.success).toBeCloseTo(11 / 14, 8);
    expect(anywhere.meanMoves).toBeCloseTo(97.04, 2);
    expect(walkOdds(house).meanMoves).toBeCloseTo(128.5, 5);
  });

  it.each([
    [20, 0.994],
    [40, 0.792],
    [60, 0.515],
    [100, 0.199],
  ])('gives a corridor of %i rooms a chance of %d', (rooms, chance) => {
    expect(walkOdds(corridor(rooms)).success).toBeCloseTo(chance, 3);
  });
});
