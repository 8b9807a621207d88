import type { Exit } from '../dungeon.ts';
import type { PreparedDungeon } from '../prepared-dungeon.ts';

const FEW_EXITS = 8;

/** The flood fill's "yes" can be trusted when every exit has a way back and no key is spent. */
export function isFloodExact({ rooms, tollDoors }: PreparedDungeon): boolean {
  if (tollDoors.length > 0) return false;
  // Only a room with many exits is worth an index, and that keeps the whole check linear.
  const indexes = new Map<string, Map<string, Exit[]>>();
  for (const { name, exits } of rooms.values()) {
    if (exits.length <= FEW_EXITS) continue;
    const index = new Map<string, Exit[]>(exits.map((exit) => [exit.to, []]));
    for (const exit of exits) index.get(exit.to)?.push(exit);
    indexes.set(name, index);
  }

  function hasWayBack(from: string, { to, needs }: Exit): boolean {
    const index = indexes.get(to);
    const candidates = index ? index.get(from) : rooms.get(to)?.exits;
    return (candidates ?? []).some(
      (back) => back.to === from && (back.needs?.every((key) => needs?.includes(key)) ?? true),
    );
  }
  return [...rooms.values()].every(({ name, exits }) =>
    exits.every((exit) => hasWayBack(name, exit)),
  );
}
