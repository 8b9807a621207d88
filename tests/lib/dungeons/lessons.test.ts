import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkTwice } from '../../../src/lib/dungeons/experiments/check-twice.ts';
import { runManyWalks } from '../../../src/lib/dungeons/experiments/many-walks.ts';
import { countStates } from '../../../src/lib/dungeons/experiments/count-states.ts';
import { createPicker } from '../../../src/lib/dungeons/algorithms/walk-random.ts';
import { corridor } from '../../../src/lib/dungeons/examples/corridor.ts';
import { house } from '../../../src/lib/dungeons/examples/house.ts';
import { keep } from '../../../src/lib/dungeons/examples/keep.ts';
import { startingPoints } from '../../../src/lib/dungeons/examples/starting-points.ts';
import { usualWalk, walkCases } from '../../../src/lib/dungeons/examples/walk-cases.ts';
import { MAX_STATES } from '../../../src/lib/dungeons/algorithms/fast/search.ts';
import { floodFill } from '../../../src/lib/dungeons/algorithms/flood.ts';
import {
  generateAndTest,
  usualSettings,
} from '../../../src/lib/dungeons/algorithms/generate-and-test.ts';
import { chanceByMove } from '../../../src/lib/dungeons/experiments/histogram.ts';
import { narrateAttempt } from '../../../src/lib/dungeons/narrate/attempt.ts';
import { narrateFlood } from '../../../src/lib/dungeons/narrate/flood.ts';
import { solutionSteps } from '../../../src/lib/dungeons/narrate/solution.ts';
import { narrateSearch } from '../../../src/lib/dungeons/narrate/states.ts';
import { narrateWalk } from '../../../src/lib/dungeons/narrate/walk.ts';
import { moveKey } from '../../../src/lib/dungeons/floor-plan.ts';
import { begin } from '../../../src/lib/dungeons/adventurer.ts';
import { prepare } from '../../../src/lib/dungeons/prepared-dungeon.ts';
import { race } from '../../../src/lib/dungeons/experiments/race.ts';
import { searchStates } from '../../../src/lib/dungeons/algorithms/state-search.ts';
import {
  checkFloors,
  GROUND_FLOOR,
  manor,
  usualFloors,
} from '../../../src/lib/dungeons/experiments/two-floors.ts';
import { countVisits } from '../../../src/lib/dungeons/experiments/visits.ts';
import { walk } from '../../../src/lib/dungeons/algorithms/walk.ts';
import { solveDungeon, walkDungeon, walkOdds } from '../../../src/lib/index.ts';
import { finish, record } from '../../../src/lib/trace.ts';
import { anyDungeon } from './support.ts';

describe('what the lessons claim', () => {
  it('moving the iron key never fixes the keep', () => {
    expect(
      keep.rooms.filter(({ name }) => solveDungeon(moveKey(keep, 'iron key', name)).route),
    ).toEqual([]);
  });

  it('each case of the walk ends as the text says', () => {
    const outcomes = Object.entries(walkCases).map(([name, make]) => {
      const { plan, ...setup } = { ...usualWalk, ...make() };
      return [name, walkDungeon(plan, setup).outcome];
    });
    expect(Object.fromEntries(outcomes)).toEqual({
      'The house': 'solved',
      'Nothing locked': 'solved',
      'No keys': 'no-keys',
      'A bad start': 'bad-start',
      'A locked start': 'trapped',
      'A locked start with its key': 'solved',
      'Two keys fit one lock': 'solved',
      'No way out': 'trapped',
      'A key out of reach': 'gave-up',
      'A long corridor': 'gave-up',
    });
  });

  it('a check without copies empties the house', () => {
    expect(checkTwice(house, false)[2].sentence).toContain(
      'after 0 moves. The player will find 0 keys and 0 locks',
    );
    expect(checkTwice(house, true)[2].plan).toBe(house);
  });

  it('a parked room next door is visited after rooms that are further away', () => {
    const { reached } = finish(floodFill(prepare(house, { start: 'stable' })));
    const { exits } = house.rooms.find(({ name }) => name === 'stable');
    expect(exits.map(({ to }) => to)).toContain('workshop');
    expect(reached.indexOf('workshop')).toBeGreaterThan(reached.indexOf('kitchen'));
  });

  it('the mean of 97 moves counts three starts that never move, and is 123 without them', () => {
    const means = house.rooms.map(({ name }) => walkOdds(house, { start: name }).meanMoves);
    const still = house.rooms.filter((_, room) => means[room] === 0).map(({ name }) => name);
    const total = means.reduce((sum, mean) => sum + mean);
    expect(still.sort()).toEqual(['cellar', 'vault', 'workshop']);
    expect(walkOdds(house, { randomStart: true }).meanMoves).toBeCloseTo(total / 14);
    expect([total / 14, total / 11].map(Math.round)).toEqual([97, 123]);
  });

  it('from the yard, the flood parks the workshop, and jumps from the stable to the kitchen', () => {
    const { parked, reached } = finish(floodFill(prepare(house, { start: 'yard' })));
    expect(parked[0].exit.to).toBe('workshop');
    expect(reached.slice(2, 4)).toEqual(['stable', 'kitchen']);
    expect(race(house, 1).findIndex(({ label }) => label === 'flood-done')).toBe(13);
  });

  it('a corridor twice as long takes about four times the moves', () => {
    const halfway = (rooms) =>
      chanceByMove(corridor(rooms), 5000).findIndex((chance) => chance >= 0.5);
    expect(Math.round(halfway(40) / halfway(20))).toBe(4);
    expect(chanceByMove(corridor(25), 100).findIndex((chance) => chance > 0)).toBe(2 * 25 - 4);
  });

  it('the sampled bars meet the exact ones', () => {
    const { exact, frames } = finish(
      runManyWalks({ dungeon: house, randomStart: true, runs: 100_000, seed: 1 }),
    );
    const { bars, byStart, maxMoves } = frames.at(-1);
    bars.forEach((share, bar) => expect(Math.abs(share - exact.bars[bar])).toBeLessThan(0.005));
    expect([1, 0].map((share) => byStart.filter((each) => each === share).length)).toEqual([11, 3]);
    expect(maxMoves).toBeGreaterThan(5 * 123);
    expect(frames.length).toBeLessThan(40);
  });

  it('18 keys are the first to pass the limit on states', () => {
    const statesWith = (keys) => 2 ** keys + keys * 2 ** (keys - 1) + 1;
    for (const { keys, states } of finish(countStates(10))) expect(states).toBe(statesWith(keys));
    expect([16, 17].map((keys) => statesWith(keys) > 1_000_000)).toEqual([false, true]);
    expect([17, 18].map((keys) => statesWith(keys) > MAX_STATES)).toEqual([false, true]);
  });

  it('the walk throws away a good dungeon that the search keeps', () => {
    const last = (order) => record(generateAndTest(order)).steps.at(-1);
    expect(last(usualSettings)).toMatchObject({ label: 'keep', attempt: 5, wasted: 1 });
    expect(last({ ...usualSettings, checker: 'search' })).toMatchObject({ attempt: 3, wasted: 0 });
  });

  it('with both sliders at the top, no attempt passes', () => {
    const recipe = { ...usualSettings.recipe, locks: 8, oneWays: 12 };
    const { steps, result } = record(
      generateAndTest({ ...usualSettings, recipe, checker: 'search' }),
    );
    expect(result).toBeUndefined();
    expect(narrateAttempt(steps.at(-1))).toContain(
      'No playable dungeon was found in 1,000 attempts',
    );
  });

  it('the walk can leave a key downstairs, and the flood fill never does', () => {
    const passes = (change) => checkFloors({ ...usualFloors, ...change }).at(-1).passed;
    expect(solveDungeon(manor).verdict).toBe('solvable');
    expect([{}, { keyRoom: 'hall' }, { keyRoom: 'study' }].map(passes)).toEqual([
      false,
      true,
      false,
    ]);
    expect(GROUND_FLOOR.every((keyRoom) => passes({ keyRoom, checker: 'flood' }))).toBe(true);
  });

  it('the abbey can be won and lost, and has two doors that spend a key', () => {
    expect(solveDungeon(startingPoints['The abbey']).canGetStuck).toBe(true);
    expect(prepare(startingPoints['The abbey']).tollDoors).toHaveLength(2);
  });
});

it('counts visits at any move of a walk', () => {
  const { steps } = record(walk(prepare(house), { pick: createPicker(1) }));
  const rooms = steps
    .filter(({ label }) => label === 'arrive')
    .map(({ adventurer }) => adventurer.room);
  const visits = countVisits(steps);
  rooms.forEach((room, move) => {
    expect(visits(room, move)).toBe(
      rooms.slice(0, move + 1).filter((each) => each === room).length,
    );
  });
});

it('has a whole sentence for every step on any dungeon', async () => {
  await fc.assert(
    fc.property(anyDungeon, (dungeon) => {
      const prepared = prepare(dungeon);
      const flooded = record(floodFill(prepared));
      const sentences = [
        ...record(walk(prepared, { pick: createPicker(1), budget: 12 })).steps.map((step) =>
          narrateWalk(prepared, step),
        ),
        ...flooded.steps.map((step) => narrateFlood(prepared, step, flooded.result.solved)),
        ...record(searchStates(prepared, begin(prepared))).steps.map(narrateSearch),
        ...solutionSteps(dungeon).map(({ sentence }) => sentence),
      ];
      expect(
        sentences.filter((text) => /undefined|NaN| {2}| [.,]|^[^A-Z\d]|[^.]$/.test(text)),
      ).toEqual([]);
    }),
    { numRuns: 300 },
  );
});
