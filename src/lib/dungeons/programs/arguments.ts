import { budgetFor } from '../algorithms/budget.ts';
import { fractionsFor } from '../algorithms/walk-random.ts';
import type { Dungeon } from '../dungeon.ts';
import { plainRooms } from '../exercises/shared/plain-rooms.ts';
import { prepare, type PreparedDungeon } from '../prepared-dungeon.ts';

/** The rooms with all their rules. Programs that people have saved depend on this shape. */
export function roomList(dungeon: Dungeon): unknown[] {
  return [...prepare(dungeon).rooms.values()].map((room) => ({
    name: room.name,
    exits: room.exits.map(({ to, needs = [], spends = false }) => ({ to, needs, spends })),
    keys: room.keys,
    locked: room.locked,
    smallKeys: room.smallKeys ?? 0,
    goal: room.goal ?? false,
  }));
}

/** The rooms as the exercises give them: only exits, keys and locks. */
export const simpleRooms = ({ rooms }: PreparedDungeon): ReturnType<typeof plainRooms> =>
  plainRooms({ rooms: [...rooms.values()] });

/** Set if `simpleRooms` leaves out something that can change the answer. */
export function simpleRoomsCaveat({ rooms }: PreparedDungeon): string | undefined {
  const hasMore = [...rooms.values()].some(
    ({ goal, smallKeys, exits }) =>
      goal || smallKeys || exits.some(({ needs, spends }) => spends || needs?.length),
  );
  return hasMore
    ? 'This short program leaves out goals, small keys and doors that need keys, so its answer may differ here.'
    : undefined;
}

/** The shortest decimal that makes the same pick as `fraction`, among up to `most` things. */
function shortened(fraction: number, most: number): number {
  const picksAlike = (short: number): boolean => {
    for (let sides = 1; sides <= most; sides++) {
      if (Math.floor(short * sides) !== Math.floor(fraction * sides)) return false;
    }
    return true;
  };
  return (
    [100, 1000, 10_000].map((scale) => Math.round(fraction * scale) / scale).find(picksAlike) ??
    fraction
  );
}

/** The rolls that repeat the library's walk. The first is for a random start, used or not. */
export function rollsFor(prepared: PreparedDungeon, seed: number, run = 0): number[] {
  const { rooms, start } = prepared;
  const fractions = fractionsFor(seed, run, budgetFor(prepared) + 1);
  const rolls = rooms.has(start) ? [0, ...fractions.slice(0, -1)] : fractions;
  const mostExits = Math.max(1, ...[...rooms.values()].map(({ exits }) => exits.length));
  return rolls.map((roll, at) => shortened(roll, at === 0 ? rooms.size : mostExits));
}

/** A dungeon, or a part of one, for a program that is given several. */
export function withRolls(prepared: PreparedDungeon, seed: number, run: number): unknown {
  return {
    rooms: simpleRooms(prepared),
    start: prepared.start,
    rolls: rollsFor(prepared, seed, run),
  };
}
