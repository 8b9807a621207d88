import { createRandom, type Random } from '../../random.ts';
import type { Cell } from '../dungeon.ts';
import { COMPASS, type FloorPlan } from '../floor-plan.ts';
import { planFromShorthand } from './plan-from-shorthand.ts';

export interface Recipe {
  readonly rooms: number;
  readonly locks: number;
  readonly oneWays?: number;
  /** Doorways beyond those that join the rooms up. */
  readonly loops?: number;
  /** Doors that spend a small key. With any, the dungeon has a goal and one key too few. */
  readonly tolls?: number;
}

export const ROOM_NAMES =
  'hall cellar crypt tower chapel armoury library kitchen well forge garden attic vault study gallery pantry stable yard larder turret'.split(
    ' ',
  );
export const KEY_NAMES = 'gold jade ruby iron copper silver glass bone'.split(' ');

const COLUMNS = 4;

/** Grows the rooms one from another, so that all are joined. Each pair is [older, newer]. */
function grow(random: Random, rooms: number, loops: number): { cells: Cell[]; pairs: number[][] } {
  const rows = Math.ceil((rooms + 1) / COLUMNS);
  const cells: Cell[] = [[random.int(0, COLUMNS - 1), random.int(0, rows - 1)]];
  const pairs: number[][] = [];
  const spare = new Map<string, number[]>();
  while (cells.length < rooms) {
    const from = random.float() < 0.7 ? cells.length - 1 : random.int(0, cells.length - 1);
    const [, step] = random.pick(COMPASS);
    const [x, y] = [cells[from][0] + step[0], cells[from][1] + step[1]];
    if (x < 0 || y < 0 || x >= COLUMNS || y >= rows) continue;
    const to = cells.findIndex((cell) => cell[0] === x && cell[1] === y);
    const pair = [Math.min(from, to), Math.max(from, to)];
    if (to >= 0) spare.set(String(pair), pair);
    else pairs.push([from, cells.push([x, y]) - 1]);
  }
  for (const pair of pairs) spare.delete(String(pair));
  return { cells, pairs: [...pairs, ...random.shuffled([...spare.values()]).slice(0, loops)] };
}

/** Shuffles the layout, the keys, the locks and the start. It may well be unsolvable. */
export function shuffleDungeon(recipe: Recipe, seed: number): FloorPlan {
  const { rooms, locks, oneWays = 0, loops = 1, tolls = 0 } = recipe;
  const random = createRandom(seed);
  const names = random.shuffled(ROOM_NAMES).slice(0, rooms);
  const { cells, pairs } = grow(random, rooms, loops);
  const grid = Array.from({ length: Math.ceil((rooms + 1) / COLUMNS) }, () =>
    Array<string>(COLUMNS).fill('.'),
  );
  cells.forEach(([x, y], room) => (grid[y][x] = names[room]));
  const paths = random.shuffled(pairs).map((pair, index) => {
    const kind = index < oneWays ? '>' : index < oneWays + tolls ? '$' : '-';
    return random.shuffled(pair.map((room) => names[room])).join(kind);
  });

  const [start, ...others] = random.shuffled(names);
  const hidingPlaces = random.shuffled(others);
  const keys = random.shuffled(KEY_NAMES.slice(0, Math.max(4, locks))).slice(0, locks);
  return planFromShorthand({
    grid: grid.map((row) => row.join(' ')),
    paths: paths.join(' '),
    start,
    keys: Object.fromEntries(keys.map((key, index) => [hidingPlaces[index], key])),
    locked: Object.fromEntries(keys.map((key, index) => [others[index], key])),
    smallKeys: hidingPlaces.slice(locks, locks + Math.max(0, tolls - 1)),
    goal: tolls > 0 ? others.at(-1) : undefined,
  });
}

/** Shuffles until `wanted` is met. It is for recipes that are known to meet it often. */
export function shuffleUntil(
  recipe: Recipe,
  seed: number,
  wanted: (plan: FloorPlan) => boolean,
): FloorPlan {
  const random = createRandom(seed);
  while (true) {
    const plan = shuffleDungeon(recipe, random.seed());
    if (wanted(plan)) return plan;
  }
}
