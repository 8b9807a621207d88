import { replaceEach } from '../../long-text.ts';
import type { Dungeon, Exit } from '../dungeon.ts';

const squeeze = (name: string): string => replaceEach(name.normalize(), /\s+/g, () => ' ').trim();

/** Undefined where two names differ only in spacing. */
function indexBySqueezed(names: Iterable<string>): Map<string, string | undefined> {
  const index = new Map<string, string | undefined>();
  for (const name of names) {
    const squeezed = squeeze(name);
    index.set(squeezed, index.has(squeezed) ? undefined : name);
  }
  return index;
}

/** Leaves a name alone unless it is unknown, and just one known name differs only in spacing. */
function matcher(names: readonly string[]): (name: string) => string {
  const known = new Set(names);
  let index: Map<string, string | undefined> | undefined;
  return (name) =>
    known.has(name) ? name : ((index ??= indexBySqueezed(known)).get(squeeze(name)) ?? name);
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
