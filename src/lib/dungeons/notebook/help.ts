import { entry } from '../../notebook/course/help-entry.ts';

const SETUP = 'start, carried, only';

export const help = [
  entry(
    'exampleDungeon(name)',
    'A dungeon from the lessons: "house", "keep", "fork", "mill", "toll-house", "abbey" or "labyrinth". It has a start and a list of rooms.',
    'drawDungeon(exampleDungeon("keep"))',
  ),
  entry(
    'corridorDungeon(length)',
    'A row of rooms, with a lock at one end and its key at the other.',
    'walkOdds(corridorDungeon(30))',
  ),
  entry(
    'keyHallDungeon(keys)',
    'A hall with a side room for each key, and a door that needs them all.',
    'drawDungeon(keyHallDungeon(3))',
  ),
  entry(
    'randomDungeon(rooms, locks, seed, oneWays, loops, tolls)',
    'A shuffled dungeon of up to 20 rooms. It may be unsolvable. Tolls are doors that spend a small key.',
    'drawDungeon(randomDungeon(8, 2))',
  ),
  entry(
    'parseDungeon(text)',
    'Reads a dungeon from JSON, from a game’s source or from Graphviz text. Its warnings name likely mistakes.',
    'parseDungeon("digraph { hall -> yard -> hall }")',
  ),
  entry(
    'plainRooms(dungeon)',
    'The rooms by name, as the exercises give them. Each has three lists: exits, keys and locked. Goals, small keys and doors that need keys are left out.',
    'plainRooms(exampleDungeon())["kitchen"]',
  ),
  entry(
    'roomList(dungeon)',
    'The rooms with all their rules: name, exits, keys, locked, smallKeys and goal. Each exit has to, needs and spends.',
    'roomList(exampleDungeon("toll-house"))',
  ),
  entry(
    `solveDungeon(dungeon, ${SETUP}, route)`,
    'Gives the verdict, a shortest route, the keys found, and whether a player can get stuck. You can name a start, keys that are carried, and the only rooms to check.',
    'solveDungeon(exampleDungeon())',
  ),
  entry(
    `floodFill(dungeon, ${SETUP})`,
    'Spreads through every door that it can open. It gives solved, the rooms reached, and the keys. One-way doors and small keys can fool it.',
    'floodFill(exampleDungeon("fork"))',
  ),
  entry(
    `walkDungeon(dungeon, seed, ${SETUP}, allowRandomStart)`,
    'One random walk. It gives the outcome, the number of moves and the keys held.',
    'walkDungeon(exampleDungeon())',
  ),
  entry(
    `walkRoute(dungeon, seed, ${SETUP})`,
    'The rooms of one random walk, in order.',
    'drawDungeon(exampleDungeon(), { visits: walkRoute(exampleDungeon()) })',
    'draw_dungeon(example_dungeon(), visits=walk_route(example_dungeon()))',
  ),
  entry(
    `walkMany(dungeon, runs, seed, ${SETUP}, randomStart)`,
    'Many random walks. It gives how many were solved, and the mean and the largest number of moves.',
    'walkMany(exampleDungeon(), 1000)',
  ),
  entry(
    `walkOdds(dungeon, ${SETUP}, randomStart)`,
    'The exact chance that a random walk wins, and its mean number of moves.',
    'walkOdds(exampleDungeon(), { randomStart: true })',
    'walk_odds(example_dungeon(), random_start=True)',
  ),
  entry(
    'moveBudget(dungeon)',
    'How many moves a random walk makes before it gives up.',
    'moveBudget(exampleDungeon())',
  ),
  entry(
    'drawDungeon(dungeon, route, visits, marked)',
    'Draws a floor plan. A route is a list of room names. Visits are counted in each room, and marked rooms get a tick.',
    'drawDungeon(exampleDungeon(), solveDungeon(exampleDungeon()).route)',
    'draw_dungeon(example_dungeon(), solve_dungeon(example_dungeon())["route"])',
  ),
];
