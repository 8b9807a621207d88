import { FILE_VERSION, type Dungeon, type Exit, type Room } from '../dungeon.ts';

const json = (value: unknown): string => JSON.stringify(value);

function exitsAsJson(exits: readonly Exit[]): unknown {
  const short = (exit: Exit): unknown =>
    exit.spends || exit.blocked || exit.needs?.length || exit.direction || exit.to === ''
      ? exit
      : exit.to;
  const directions = new Set(exits.flatMap((exit) => exit.direction ?? []));
  // An object would put numbered directions first, and the order of the exits steers a walk.
  const isNumbered = [...directions].some((direction) => /^\d+$/.test(direction));
  if (directions.size < exits.length || isNumbered) return exits.map(short);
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
