import type { Dungeon, Exit } from '../dungeon.ts';

const squeeze = (name: string): string => name.normalize().replace(/\s+/g, ' ').trim();

/** Leaves a name alone unless it is unknown, and just one known name differs only in spacing. */
function matcher(names: readonly string[]): (name: string) => string {
  const known = new Set(names);
  const bySqueezed = new Map<string, string | undefined>();
  for (const name of known) {
    const squeezed = squeeze(name);
    bySqueezed.set(squeezed, bySqueezed.has(squeezed) ? undefined : name);
  }
  return (name) => (known.has(name) ? name : (bySqueezed.get(squeeze(name)) ?? name));
}

/** Rooms and keys keep their names as typed; what refers to them may have stray spaces. */
export function forgiveStraySpaces({ start, rooms }: Dungeon): Dungeon {
  const room = matcher(rooms.map(({ name }) => name));
  const key = matcher(rooms.flatMap(({ keys }) => keys));
  // An exit that is right is not copied, as there may be a million of them.
  const mend = (exit: Exit): Exit =>
    room(exit.to) === exit.to && (exit.needs ?? []).every((name) => key(name) === name)
      ? exit
      : { ...exit, to: room(exit.to), ...(exit.needs && { needs: exit.needs.map(key) }) };
  return {
    start: room(start),
    rooms: rooms.map((each) => ({
      ...each,
      locked: each.locked.map(key),
      exits: each.exits.map(mend),
    })),
  };
}
