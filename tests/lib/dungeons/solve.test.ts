import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { corridor } from '../../../src/lib/dungeons/examples/corridor.ts';
import { house } from '../../../src/lib/dungeons/examples/house.ts';
import { keep } from '../../../src/lib/dungeons/examples/keep.ts';
import { fork, mill, tollHouse } from '../../../src/lib/dungeons/examples/one-way.ts';
import { explainVerdict } from '../../../src/lib/dungeons/narrate/explain-verdict.ts';
import { isFloodExact } from '../../../src/lib/dungeons/algorithms/flood-is-exact.ts';
import { floodFill } from '../../../src/lib/dungeons/algorithms/flood.ts';
import { prepare } from '../../../src/lib/dungeons/prepared-dungeon.ts';
import { analyse } from '../../../src/lib/dungeons/algorithms/solve.ts';
import {
  bestPath,
  explore,
  hopefulStates,
} from '../../../src/lib/dungeons/algorithms/state-search.ts';
import { InputError, solveDungeon } from '../../../src/lib/index.ts';
import { finish } from '../../../src/lib/trace.ts';
import { anyDungeon, bruteForce, dungeonOf, room } from './support.ts';

const explain = (dungeon, setup = {}) =>
  explainVerdict(dungeon, setup, solveDungeon(dungeon, setup));

/** A hub with a key in each side room, and behind it one locked room for each key. */
function hub(keys, ...extra) {
  const names = Array.from({ length: keys }, (_, index) => `key ${index}`);
  return dungeonOf(
    room('hub', [...extra.map(({ name }) => name), ...names, ...names.map((key) => `door ${key}`)]),
    ...extra,
    ...names.map((key) => room(key, ['hub'], { keys: [key] })),
    ...names.map((key) => room(`door ${key}`, ['hub'], { locked: [key] })),
  );
}

describe('against brute force', () => {
  it('both searches and the flood fill keep their promises', async () => {
    const met = new Set();
    await fc.assert(
      fc.property(anyDungeon, (dungeon) => {
        const truth = bruteForce(dungeon);
        const isSolvable = truth.moves !== undefined;
        const before = structuredClone(dungeon);
        const { verdict, route, canGetStuck } = solveDungeon(dungeon);
        expect(verdict).toBe(isSolvable ? 'solvable' : 'unsolvable');
        expect(canGetStuck).toBe(truth.canGetStuck);
        expect(route && route.length - 1).toBe(truth.moves ?? null);
        if (route) expect(truth.wins(route)).toBe(true);
        expect(solveDungeon(dungeon, { route: false })).toMatchObject({ verdict, route: null });
        expect(explain(dungeon).length).toBeGreaterThan(1);

        const prepared = prepare(dungeon);
        const found = explore(prepared);
        expect(bestPath(found)?.at(-1).moves).toBe(truth.moves);
        expect(isSolvable && hopefulStates(found.states).size < found.states.length).toBe(
          canGetStuck,
        );

        const { solved } = finish(floodFill(prepared));
        if (!solved || isFloodExact(prepared)) expect(solved).toBe(isSolvable);
        expect(dungeon).toEqual(before);
        met.add(`${solved} ${isSolvable} ${canGetStuck}`);
      }),
      { numRuns: 2000 },
    );
    expect(met.size).toBe(4);
  });
});

describe('known dungeons', () => {
  it('solves the house in 9 moves, and from 11 of its 14 rooms', () => {
    expect(solveDungeon(house).route).toHaveLength(10);
    const bad = house.rooms.filter(({ name }) => !solveDungeon(house, { start: name }).route);
    expect(bad.map(({ name }) => name)).toEqual(['workshop', 'cellar', 'vault']);
  });

  it.each([
    [20, 36],
    [40, 76],
    [60, 116],
    [100, 196],
  ])('crosses a corridor of %i rooms in %i moves', (rooms, moves) => {
    expect(solveDungeon(corridor(rooms)).route).toHaveLength(moves + 1);
  });

  it('is not fooled by the fork, as the flood fill is', () => {
    expect(finish(floodFill(prepare(fork))).solved).toBe(true);
    expect(solveDungeon(fork).verdict).toBe('unsolvable');
  });

  it('finds the quickest way to lose', () => {
    expect(finish(analyse(prepare(mill))).losingRoute).toEqual(['gate', 'hall', 'cellar']);
    expect(finish(analyse(prepare(tollHouse))).losingRoute.at(-1)).toBe('larder');
  });
});

describe('setup', () => {
  const floors = dungeonOf(
    room('hall', ['den', 'landing'], { keys: ['a'] }),
    room('den', ['hall'], { locked: ['a'], keys: ['b'] }),
    room('landing', ['hall', 'attic']),
    room('attic', ['landing'], { locked: ['b'] }),
  );

  it('checks one floor, and carries its keys to the next', () => {
    const { keys } = solveDungeon(floors, { only: ['hall', 'den'] });
    const upstairs = { only: ['landing', 'attic'], start: 'landing' };
    expect(keys).toEqual(['a', 'b']);
    expect(solveDungeon(floors, upstairs).verdict).toBe('unsolvable');
    expect(solveDungeon(floors, { ...upstairs, carried: keys }).route).toEqual(['landing']);
  });

  it('opens a locked start only to a carried key or one that lies in it', () => {
    expect(solveDungeon(floors, { start: 'den' }).verdict).toBe('unsolvable');
    expect(solveDungeon(floors, { start: 'den', carried: ['a'] }).verdict).toBe('solvable');
    expect(solveDungeon(dungeonOf(room('a', [], { keys: ['x'], locked: ['x'] }))).route).toEqual([
      'a',
    ]);
  });

  it('carries unspent small keys as “k”', () => {
    const solution = solveDungeon(tollHouse, { carried: ['k', 'k'] });
    expect(solution.route).toEqual(['gate', 'court', 'gallery', 'throne']);
    expect(solution.keys).toEqual(['k']);
  });

  it('says so when the start lies outside the part to check', () => {
    expect(() => solveDungeon(floors, { only: ['den'] })).toThrow(
      'not a room of the part to check',
    );
  });

  it.each([{ start: 'moon' }, { only: ['den'] }, { only: ['hall', 'moon'] }, { carried: 'a' }])(
    'refuses %j',
    (setup) => expect(() => solveDungeon(floors, setup)).toThrow(InputError),
  );
});

describe('at the limit', () => {
  const limited = (dungeon) => finish(analyse(prepare(dungeon), { maxStates: 500 }));

  it('still gives the verdict where the flood fill decides', () => {
    expect(limited(hub(12))).toMatchObject({
      verdict: 'solvable',
      route: null,
      canGetStuck: false,
    });
  });

  it('says so where only the search could decide', () => {
    const dungeon = hub(12, room('pit'));
    expect(limited(dungeon)).toMatchObject({ verdict: 'too-large', canGetStuck: null });
    expect(explainVerdict(dungeon, {}, limited(dungeon))[0]).toContain('2,000,000 states');
  });

  it('keeps a route that it found in time', () => {
    const goal = room('goal', [], { goal: true });
    expect(limited(hub(12, goal))).toMatchObject({ route: ['hub', 'goal'], canGetStuck: null });
    expect(limited(hub(12, goal, room('pit'))).canGetStuck).toBe(true);
  });

  it('decides 10,000 rooms without searching, and refuses more', () => {
    const { verdict, keys } = solveDungeon(hub(4999), { route: false });
    expect([verdict, keys.length]).toEqual(['solvable', 4999]);
    expect(() => solveDungeon(hub(5000))).toThrow('10,000 rooms');
  });
});

describe('explainVerdict', () => {
  it('says which key is behind which door', () => {
    expect(explain(keep)).toEqual([
      'Unsolvable.',
      'The tower needs the gold key, which lies in the crypt.',
      'The crypt needs the jade key, which lies in the belfry, behind the tower.',
      'These keys form a cycle: each waits for another.',
      'Out of reach: tower, crypt and belfry.',
    ]);
  });

  it('gives the route, and warns of getting stuck', () => {
    expect(explain(mill)[1]).toBe('Route: gate → hall → attic → hall → gate → hall → cellar');
    expect(explain(mill)[2]).toContain('stuck');
    expect(explain(fork)[1]).toContain('not in one journey');
    expect(explain(house, { start: 'vault' })[1]).toContain('The start, the vault, is locked');
  });
});
