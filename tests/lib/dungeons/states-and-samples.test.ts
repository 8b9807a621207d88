import { expect, it } from 'vitest';
import { doubtTheNo } from '../../../src/lib/dungeons/exercises/doubt-the-no.ts';
import { listTheStates } from '../../../src/lib/dungeons/exercises/list-the-states.ts';
import { searchTheStates } from '../../../src/lib/dungeons/exercises/search-the-states.ts';
import { trustTheSample } from '../../../src/lib/dungeons/exercises/trust-the-sample.ts';
import { marginOf } from '../../../src/lib/dungeons/experiments/margin.ts';
import { explore } from '../../../src/lib/dungeons/algorithms/state-search.ts';
import { prepare } from '../../../src/lib/dungeons/prepared-dungeon.ts';
import { solveDungeon } from '../../../src/lib/index.ts';
import { createRandom } from '../../../src/lib/random.ts';

const instancesOf = (exercise, length = 15) =>
  Array.from({ length }, (_, seed) => exercise.generate(seed));
const upTo = (length) => [...Array(length).keys()];

/** The fewest moves to each state, by following every route that never repeats one. */
function byEveryRoute({ rooms, start }) {
  const fewest = new Map();
  function walk(name, held, path) {
    const room = rooms.find((each) => each.name === name);
    if (room.locked.some((key) => !held.includes(key))) return;
    const keys = [...held, ...room.keys];
    const state =
      rooms.indexOf(room) + 6 * keys.includes('gold key') + 12 * keys.includes('jade key');
    if (path.includes(state)) return;
    fewest.set(state, Math.min(path.length, fewest.get(state) ?? Infinity));
    if (!room.goal) for (const { to } of room.exits) walk(to, keys, [...path, state]);
  }
  walk(start, [], []);
  return fewest;
}

it('accepts only the true list of states, and names each slip', () => {
  for (const plan of instancesOf(listTheStates)) {
    const states = byEveryRoute(plan);
    const sets = upTo(4).map((copy) =>
      upTo(6).reduce((set, room) => set + states.has(copy * 6 + room) * 2 ** room, 0),
    );
    const judge = (copy, set) => listTheStates.judge(plan, sets.slice(0, copy), set);
    sets.forEach((set, copy) =>
      expect(upTo(64).filter((each) => judge(copy, each).right)).toEqual([set]),
    );
    expect([judge(0, 0).mistake, judge(0, 63).mistake]).toEqual(['missed', 'key-left']);
    expect(judge(3, 63).mistake).toBe('out-of-reach');
    expect(judge(3, sets[3]).message).toContain(`give ${states.size} states`);
  }
});

it('accepts states in any order of distance, and ends on a shortest route', () => {
  const random = createRandom(1);
  for (const hunt of instancesOf(searchTheStates)) {
    const fewest = byEveryRoute(hunt.plan);
    const done = [];
    while (searchTheStates.modelMove(hunt, done) !== undefined) {
      const left = upTo(24).filter((state) => fewest.get(state) > 0 && !done.includes(state));
      const nearest = Math.min(...left.map((state) => fewest.get(state)));
      const accepted = upTo(24).filter((state) => searchTheStates.judge(hunt, done, state).right);
      expect(accepted).toEqual(left.filter((state) => fewest.get(state) === nearest));
      done.push(random.pick(accepted));
    }
    const { route } = solveDungeon(hunt.plan);
    expect(fewest.get(done.at(-1))).toBe(route.length - 1);
    expect(new Set(route).size).toBeLessThan(route.length);
    expect(searchTheStates.judge(hunt, [], done.at(-1)).mistake).toBe('too-far');
    expect(searchTheStates.judge(hunt, [done[0]], done[0]).mistake).toBe('again');
  }
});

it('a sample is within its margin about 19 times in 20, or more, whatever the true chance', () => {
  expect([100, 400, 10_000].map(marginOf)).toEqual([10, 5, 1]);
  for (const walks of [25, 100, 400, 2500]) {
    for (let chance = 0.05; chance < 1; chance += 0.037) {
      let [within, log] = [0, walks * Math.log(1 - chance)];
      for (let wins = 0; wins <= walks; wins++) {
        if (100 * Math.abs(wins / walks - chance) <= marginOf(walks)) within += Math.exp(log);
        log += Math.log(((walks - wins) / (wins + 1)) * (chance / (1 - chance)));
      }
      expect(within).toBeGreaterThan(0.95);
    }
  }
});

it('is sure of a sample only when its whole margin is on one side', () => {
  for (const instance of instancesOf(trustTheSample, 40)) {
    const { samples, target, factor, offers } = instance;
    const accepted = (done) =>
      trustTheSample
        .choices(instance, done)
        .filter((move) => trustTheSample.judge(instance, done, move).right);
    samples.forEach(({ won, walks, chance }, at) => {
      const isClear = (won - target) ** 2 * walks > 100 ** 2;
      expect(accepted(upTo(at))).toEqual([isClear]);
      if (isClear) expect(chance > target).toBe(won > target);
    });
    const [needed, ...others] = accepted(upTo(3));
    expect(marginOf(samples[0].walks) / marginOf(needed)).toBeCloseTo(factor);
    expect([others.length, new Set(offers).size]).toEqual([0, 4]);
  }
});

it('the proof’s facts are true of its dungeon, and its faulty facts are false', () => {
  for (const { example } of instancesOf(doubtTheNo)) {
    const { plan, ticked, key, opened, parked, betterStart } = example;
    const rooms = plan.rooms.filter(({ name }) => ticked.includes(name));
    const beyond = rooms.flatMap(({ exits }) => exits.map(({ to }) => to));
    const canOpen = (start) =>
      explore(prepare(plan, { start })).states.some(({ adventurer }) =>
        adventurer.openRooms.has(parked[0].door),
      );
    expect(ticked).toEqual(expect.arrayContaining([plan.start, opened]));
    expect(rooms.flatMap(({ keys }) => keys)).toEqual([key]);
    expect(new Set(beyond.filter((room) => !ticked.includes(room)))).toEqual(
      new Set(parked.map(({ door }) => door)),
    );
    for (const wait of parked)
      expect(plan.rooms.find(({ name }) => name === wait.door).locked).toEqual([wait.key]);
    expect(new Set([key, ...parked.map((wait) => wait.key)]).size).toBe(3);
    expect([canOpen(plan.start), canOpen(betterStart)]).toEqual([false, true]);
  }
});
