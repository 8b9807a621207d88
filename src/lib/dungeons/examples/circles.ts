import { createRandom } from '../../random.ts';
import { moveKey, type FloorPlan } from '../floor-plan.ts';
import { prepare, roomOf } from '../prepared-dungeon.ts';
import { findReason } from '../algorithms/reason.ts';
import { shuffleDungeon, shuffleUntil } from './shuffle.ts';

/** A dungeon whose only fault is one circle of two keys. Its third lock opens. */
export function circleDungeon(seed: number): FloorPlan {
  return shuffleUntil({ rooms: 11, locks: 3 }, seed, (plan) => {
    const prepared = prepare(plan);
    const { circle, reached } = findReason(prepared);
    return circle.length === 2 && prepared.lockedRooms.some((room) => reached.has(room));
  });
}

/**
 * For each of five locks, the lock that its key is behind, or -1 for none. The first two make the
 * circle. Of the rest, some open, and some wait for the circle without being in it.
 */
const HIDINGS = [
  [1, 0, -1, 2, 0],
  [1, 0, -1, 0, 3],
];

/** One circle of two keys among five locks, every one of which can be walked up to. */
export function hiddenCircleDungeon(seed: number): FloorPlan {
  const random = createRandom(seed);
  const hiding = random.pick(HIDINGS);
  while (true) {
    const plan = shuffleDungeon({ rooms: 11, locks: hiding.length, loops: 3 }, random.seed());
    const keyless = prepare({ ...plan, rooms: plan.rooms.map((room) => ({ ...room, keys: [] })) });
    const { reached, waits } = findReason(keyless);
    if (waits.length < hiding.length) continue;
    const locks = random.shuffled(waits);
    const roomsBehind = (door: string): string[] =>
      [door, ...roomOf(keyless, door).exits.map(({ to }) => to)].filter(
        (room) => room === door || (roomOf(keyless, room).exits.length === 1 && !reached.has(room)),
      );
    const open = [...reached].filter((room) => room !== plan.start);
    return hiding.reduce(
      (each, behind, lock) =>
        moveKey(
          each,
          locks[lock].key,
          random.pick(behind < 0 ? open : roomsBehind(locks[behind].door)),
        ),
      plan,
    );
  }
}
