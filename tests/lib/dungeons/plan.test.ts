import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { house } from '../../../src/lib/dungeons/examples/house.ts';
import { tollHouse } from '../../../src/lib/dungeons/examples/one-way.ts';
import { startingPoints } from '../../../src/lib/dungeons/examples/starting-points.ts';
import { arrange } from '../../../src/lib/dungeons/algorithms/layout/arrange.ts';
import * as edit from '../../../src/lib/dungeons/edit-plan.ts';
import { directionBetween, planSchema } from '../../../src/lib/dungeons/floor-plan.ts';
import { openPlan } from '../../../src/lib/dungeons/read/open-plan.ts';
import { shuffleDungeon } from '../../../src/lib/dungeons/examples/shuffle.ts';
import { writeJson } from '../../../src/lib/dungeons/read/write-json.ts';
import { solveDungeon } from '../../../src/lib/index.ts';
import { checked } from '../../../src/lib/schema.ts';
import { altered, expectResultOrInputError } from '../../support/damage.ts';
import { anyDungeon, dungeonOf, room } from './support.ts';

const readPlan = (text) => openPlan(text).plan;
const directions = (plan) =>
  plan.rooms.flatMap(({ at, exits }) =>
    exits.map(({ to, direction }) => [direction, directionBetween(at, edit.findRoom(plan, to).at)]),
  );

describe('layout', () => {
  it('follows the compass', () => {
    const plan = readPlan(readFileSync('src/lib/dungeons/examples/house.json', 'utf8'));
    for (const [written, drawn] of directions(plan)) expect(drawn).toBe(written);
    expect(plan).toEqual(house);
  });

  it('copes with a compass that contradicts itself, and with stairs', () => {
    const plan = readPlan(`{
      a: { exits: { N: "b", east: "c", up: "e" } }, b: { exits: { "south-east": "d" } },
      c: {}, d: {}, e: { exits: { west: "f" } }, f: {} }`);
    expect(v.is(planSchema, plan)).toBe(true);
    expect(directions(plan).at(-1)).toEqual(['west', 'west']);
  });

  it('finds a floor plan in a bare graph that has one', () => {
    const rooms = house.rooms.map(({ name, exits }) =>
      room(
        name,
        exits.map(({ to }) => to),
      ),
    );
    expect(directions(arrange(dungeonOf(...rooms))).every(([, drawn]) => drawn)).toBe(true);
  });

  it('gives every room of any dungeon its own cell', async () => {
    await fc.assert(
      fc.property(anyDungeon, (dungeon) => v.is(planSchema, arrange(dungeon))),
      { numRuns: 40 },
    );
  });

  const tunnelsOf = (plan) => directions(plan).filter(([, drawn]) => !drawn).length;
  const joined = (size, exitsOf) =>
    dungeonOf(
      ...Array.from({ length: size }, (_, at) =>
        room(
          `r${at}`,
          exitsOf(at).map((to) => `r${to}`),
        ),
      ),
    );

  it('needs no tunnel for a full grid whose exits have no directions', () => {
    const grid = joined(63, (at) => [at % 9 < 8 ? at + 1 : 63, at + 9].filter((to) => to < 63));
    expect(tunnelsOf(arrange(grid))).toBe(0);
  });

  it('finds the floor plan of a maze again from its exits alone', () => {
    for (const seed of [1, 2, 3]) {
      const { rooms } = shuffleDungeon({ rooms: 24, locks: 2 }, seed);
      const bare = rooms.map(({ name, exits }) =>
        room(
          name,
          exits.map(({ to }) => to),
        ),
      );
      expect(tunnelsOf(arrange(dungeonOf(...bare)))).toBe(0);
    }
  });

  it('names its limit', () => {
    const rooms = Array.from({ length: 201 }, (_, index) => room(`r${index}`));
    expect(() => arrange(dungeonOf(...rooms))).toThrow('201 rooms, and a figure can draw 200');
  });

  it('reports a bad start, and stands another in for it', () => {
    const text = '{ start: "hal", rooms: { den: {}, hall: {} } }';
    expect(openPlan(text).badStart).toContain('Did you mean “hall”?');
    expect(openPlan(text).notes.at(-1)).toBe('For now it is “den”.');
  });
});

describe('editing', () => {
  it('renames a room everywhere', () => {
    const plan = edit.renameRoom(house, 'porch', '__proto__');
    expect(solveDungeon(plan).route.slice(0, 2)).toEqual(['__proto__', 'hall']);
    expect(edit.waysBetween(plan, 'hall', '__proto__')).toBe('both');
    expect(() => edit.renameRoom(house, 'porch', 'hall')).toThrow('already');
  });

  it('keeps the compass true as rooms are added, moved and swapped', () => {
    const added = edit.addRoom(house, 'lane', [0, 4], 'porch');
    const moved = edit.moveRoom(added, 'kitchen', edit.findRoom(house, 'yard').at);
    for (const [written, drawn] of [added, moved].flatMap(directions)) expect(written).toBe(drawn);
    expect(edit.findRoom(moved, 'yard').at).toEqual(edit.findRoom(house, 'kitchen').at);
  });

  it('deletes a room with the exits to it, and finds a new start', () => {
    const plan = edit.deleteRoom(house, 'porch');
    expect(plan.start).toBe('hall');
    expect(edit.findRoom(plan, 'hall').exits).toHaveLength(1);
    expect(() => edit.deleteRoom(startingPoints['One bare room'], 'hall')).toThrow('at least one');
  });

  it('keeps what a door costs when it is turned round', () => {
    const out = edit.setWays(tollHouse, 'court', 'study', 'out');
    const turned = edit.setWays(out, 'court', 'study', 'in');
    expect(edit.waysBetween(turned, 'study', 'court')).toBe('out');
    expect(edit.tollBetween(turned, 'study', 'court').spends).toBe(true);
  });

  it('saves all that it can make', () => {
    const costly = edit.setToll(startingPoints['The abbey'], 'porch', 'nave', {
      needs: ['ruby key'],
    });
    const plan = edit.setWays(costly, 'belfry', 'cellar', 'out');
    expect(readPlan(writeJson(plan))).toEqual(plan);
  });

  it('opens the work that the editor remembered', () => {
    const { value } = JSON.parse(readFileSync('tests/samples/dungeons/editor-1.json', 'utf8'));
    expect(solveDungeon(checked(planSchema, value, 'The sample')).route).toHaveLength(14);
  });

  it('gives a damaged link a result or an InputError', async () => {
    await expectResultOrInputError(altered(tollHouse), (state) =>
      solveDungeon(checked(planSchema, state, 'This link')),
    );
  });
});
