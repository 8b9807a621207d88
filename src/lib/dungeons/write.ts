import { InputError } from '../input-error.ts';
import { quote } from '../words.ts';
import { FILE_VERSION, isItemTag, keyNames, SMALL_KEY } from './dungeon.ts';
import type { Dungeon, Exit, Room } from './dungeon.ts';

const json = (value: unknown): string => JSON.stringify(value);

function exitsAsJson(exits: readonly Exit[]): unknown {
  const short = (exit: Exit): unknown =>
    exit.spends || exit.blocked || exit.needs?.length || exit.direction ? exit : exit.to;
  const directions = new Set(exits.flatMap((exit) => exit.direction ?? []));
  if (directions.size < exits.length) return exits.map(short);
  return Object.fromEntries(exits.map(({ direction, ...exit }) => [direction, short(exit)]));
}

function roomAsJson({ name, exits, keys, locked, smallKeys, goal, at }: Room): string {
  const fields = {
    exits: exitsAsJson(exits),
    keys: keys.length > 0 ? keys : undefined,
    locked: locked.length > 0 ? locked : undefined,
    smallKeys: smallKeys || undefined,
    goal: goal || undefined,
    at,
  };
  return `    ${json(name)}: ${json(fields)}`;
}

/** One room a line. It is joined by hand, as a real object would put numbered rooms first. */
export function writeJson({ start, rooms }: Dungeon): string {
  const head = `  "solvableFormat": ${FILE_VERSION},\n  "start": ${json(start)},`;
  return `{\n${head}\n  "rooms": {\n${rooms.map(roomAsJson).join(',\n')}\n  }\n}\n`;
}

function checkFitsDot({ rooms }: Dungeon): void {
  const locked = rooms.find((room) => room.locked.length > 0);
  const key = keyNames(rooms).find((name) => !isItemTag(name));
  if (!locked && key === undefined) return;
  const cause = locked
    ? `has locked doors but no locked rooms, such as ${quote(locked.name)}`
    : `can only call a key K, I, S1, S2 and so on, not ${quote(key ?? '')}`;
  throw new InputError(`The Graphviz format ${cause}. Save as JSON instead.`);
}

/** Throws `InputError` for a dungeon that the format cannot express. */
export function writeDot(dungeon: Dungeon): string {
  checkFitsDot(dungeon);
  const id = (name: string): string => `"${name.replace(/["\\]/g, '\\$&')}"`;
  const label = (tags: (string | false | undefined)[]): string =>
    `label="${tags.filter(Boolean).join(',')}"`;
  const names = new Set(dungeon.rooms.map((room) => room.name));
  const nodes = dungeon.rooms.map(({ name, keys, smallKeys = 0, goal, at }) => {
    const small = Array<string>(smallKeys).fill(SMALL_KEY);
    const tags = label([name === dungeon.start && 's', goal && 't', ...small, ...keys]);
    return `${id(name)} [${tags}${at ? ` cell="${at.join(',')}"` : ''}]`;
  });
  const edges = dungeon.rooms.flatMap(({ name, exits }) =>
    exits
      .filter((exit) => names.has(exit.to))
      .map(({ to, needs = [], spends, blocked }) => {
        const tags = label([spends && SMALL_KEY, blocked && 's', ...needs]);
        return `${id(name)} -> ${id(to)} [${tags}]`;
      }),
  );
  return `digraph {\n${[...nodes, ...edges].map((line) => `  ${line}\n`).join('')}}\n`;
}
