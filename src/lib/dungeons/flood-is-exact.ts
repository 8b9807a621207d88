import type { Exit } from './dungeon.ts';
import type { Quest } from './quest.ts';

/** The flood fill's "yes" can be trusted when every exit has a way back and no key is spent. */
export function isFloodExact({ rooms, doors }: Quest): boolean {
  if (doors.length > 0) return false;
  const ways = new Map<string, Map<string, Exit[]>>();
  for (const { name, exits } of rooms.values()) {
    const byRoom = new Map<string, Exit[]>(exits.map((exit) => [exit.to, []]));
    for (const exit of exits) byRoom.get(exit.to)?.push(exit);
    ways.set(name, byRoom);
  }
  const hasWayBack = (from: string, { to, needs = [] }: Exit): boolean =>
    (ways.get(to)?.get(from) ?? []).some((back) =>
      (back.needs ?? []).every((key) => needs.includes(key)),
    );
  return [...rooms.values()].every(({ name, exits }) =>
    exits.every((exit) => hasWayBack(name, exit)),
  );
}
