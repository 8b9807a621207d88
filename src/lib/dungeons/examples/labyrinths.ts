import { createRandom, type Random } from '../../random.ts';
import { visitsOf } from '../algorithms/graph-search.ts';
import { toggleDoorway, wallsOf, type Labyrinth, type Pair } from '../labyrinth.ts';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** Rooms in reading order, with no doorways. It starts in the first and ends in the last. */
export function walledRooms(columns: number, rows: number, names = LETTERS): Labyrinth {
  const rooms = names.slice(0, columns * rows).map((name, number) => ({
    name,
    exits: [],
    at: [number % columns, Math.floor(number / columns)] as const,
  }));
  return { start: rooms[0].name, goal: rooms[rooms.length - 1].name, rooms };
}

export const withDoorways = (labyrinth: Labyrinth, pairs: readonly Pair[]): Labyrinth =>
  pairs.reduce(toggleDoorway, labyrinth);

/** Opens just enough walls to join all the rooms, and then `loops` more. */
export function randomLabyrinth(random: Random, walled: Labyrinth, loops: number): Labyrinth {
  const groups = new Map(walled.rooms.map(({ name }) => [name, name]));
  const [joining, spare]: Pair[][] = [[], []];
  for (const wall of random.shuffled(wallsOf(walled))) {
    const [one, other] = wall.map((name) => groups.get(name) as string);
    (one === other ? spare : joining).push(wall);
    for (const [name, group] of groups) if (group === one) groups.set(name, other);
  }
  const [start, goal = start] = random.shuffled([...groups.keys()]);
  const opened = [...joining, ...random.shuffled(spare).slice(0, loops)];
  return { ...withDoorways(walled, opened), start, goal };
}

export const movesToGoal = (labyrinth: Labyrinth, order: 'flood' | 'dive'): number =>
  visitsOf(labyrinth, order).get(labyrinth.goal)?.moves ?? Infinity;

/** One in which the dive's route is clearly the longer. */
export function labyrinthExample(seed: number): Labyrinth {
  const random = createRandom(seed);
  while (true) {
    const labyrinth = randomLabyrinth(random, walledRooms(5, 4), 4);
    const fewest = movesToGoal(labyrinth, 'flood');
    if (fewest > 3 && movesToGoal(labyrinth, 'dive') > fewest + 2) return labyrinth;
  }
}

const DOORWAYS = 'AB AF BC CD DE DI EJ FG FK GH GL HM IN KL KP LM LQ MN MR NO NS PQ ST';

export const FIRST_LABYRINTH: Labyrinth = {
  ...withDoorways(
    walledRooms(5, 4),
    DOORWAYS.split(' ').map(([one, other]) => [one, other]),
  ),
  start: 'F',
  goal: 'J',
};
