import type { Room } from '../../dungeon.ts';

/** Rooms by number, joined wherever an exit leads either way. */
export interface RoomGraph {
  readonly neighbours: readonly (readonly number[])[];
  /** In moves. Rooms with no way between them count as fairly far apart. */
  readonly distances: readonly (readonly number[])[];
}

export function roomGraph(rooms: readonly Room[]): RoomGraph {
  const numbers = new Map(rooms.map(({ name }, number) => [name, number]));
  const sets = rooms.map(() => new Set<number>());
  rooms.forEach(({ exits }, from) => {
    for (const to of exits.map((exit) => numbers.get(exit.to) ?? from)) {
      if (to === from) continue;
      sets[from].add(to);
      sets[to].add(from);
    }
  });
  const neighbours = sets.map((set) => [...set]);
  const distances = rooms.map((_, start) => {
    const found = new Map([[start, 0]]);
    for (const [room, distance] of found) {
      for (const next of neighbours[room]) if (!found.has(next)) found.set(next, distance + 1);
    }
    return rooms.map((_, room) => found.get(room) ?? Math.sqrt(rooms.length));
  });
  return { neighbours, distances };
}
