import type { Dungeon } from '../../dungeon.ts';
import { changeRoom, type FloorPlan } from '../../floor-plan.ts';

interface PlainRoom {
  exits: string[];
  keys: readonly string[];
  locked: readonly string[];
}

/** The `rooms` that a learner's program is given. */
export function plainRooms({ rooms }: Pick<Dungeon, 'rooms'>): Record<string, PlainRoom> {
  return Object.fromEntries(
    rooms.map(({ name, exits, keys, locked }) => [
      name,
      { exits: exits.map(({ to }) => to), keys, locked },
    ]),
  );
}

export const isNames = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((name) => typeof name === 'string');

/** The plan with one room, one lock or one key fewer. */
export function* smallerPlans(plan: FloorPlan): Generator<FloorPlan> {
  for (const { name } of plan.rooms.filter((room) => room.name !== plan.start)) {
    const rooms = plan.rooms
      .filter((room) => room.name !== name)
      .map((room) => ({ ...room, exits: room.exits.filter(({ to }) => to !== name) }));
    if (rooms.length > 0) yield { ...plan, rooms };
  }
  for (const { name, keys, locked } of plan.rooms) {
    if (locked.length > 0) yield changeRoom(plan, name, { locked: locked.slice(1) });
    if (keys.length > 0) yield changeRoom(plan, name, { keys: keys.slice(1) });
  }
}
