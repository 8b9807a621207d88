import type { Cell, Exit } from '../dungeon.ts';
import { directionBetween, type FloorPlan } from '../floor-plan.ts';

/** The short way in which the course writes its own dungeons. */
export interface Shorthand {
  /** Rows of room names, with `.` for an empty cell. */
  readonly grid: readonly string[];
  /** Chains of rooms: `a-b` is a doorway, `a>b` is one-way, and `a$b` spends a small key. */
  readonly paths: string;
  readonly start: string;
  /** Room → key names, without the word "key". */
  readonly keys?: Readonly<Record<string, string>>;
  readonly locked?: Readonly<Record<string, string>>;
  readonly smallKeys?: readonly string[];
  readonly goal?: string;
}

const keysIn = (text?: string): string[] => text?.split(' ').map((key) => `${key} key`) ?? [];

export function planFromShorthand({
  grid,
  paths,
  start,
  keys,
  locked,
  smallKeys,
  goal,
}: Shorthand): FloorPlan {
  const cells = new Map<string, Cell>();
  grid.forEach((row, y) => row.split(/ +/).forEach((name, x) => cells.set(name, [x, y])));
  cells.delete('.');

  const exits: [string, Exit][] = [];
  const join = (from: string, to: string, spends: boolean): void => {
    const [here, there] = [cells.get(from), cells.get(to)];
    const direction = here && there && directionBetween(here, there);
    exits.push([from, { to, ...(direction && { direction }), ...(spends && { spends }) }]);
  };
  for (const [, from, kind, to] of paths.matchAll(/(\w+)([->$])(?=(\w+))/g)) {
    join(from, to, kind === '$');
    if (kind !== '>') join(to, from, kind === '$');
  }

  const rooms = [...cells].map(([name, at]) => ({
    name,
    exits: exits.filter(([from]) => from === name).map(([, exit]) => exit),
    keys: keysIn(keys?.[name]),
    locked: keysIn(locked?.[name]),
    ...(smallKeys?.includes(name) && { smallKeys: 1 }),
    ...(goal === name && { goal: true }),
    at,
  }));
  return { start, rooms };
}
