import type { Random } from '../../random.ts';
import { onlyBestRoute, searchPuzzle, statesAlong, type Puzzle } from './puzzle.ts';

export const MAZE_SIDE = 5;

/** Squares are numbered in reading order. */
export interface Maze {
  /** The two squares that each hedge parts, the lower first. */
  readonly hedges: readonly (readonly [number, number])[];
  readonly start: number;
  readonly shed: number;
}

export interface Mower {
  readonly square: number;
  /** Quarter turns to the right from facing up. */
  readonly facing: number;
}

export const HEADINGS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

export const placeOf = (square: number): [column: number, row: number] => [
  square % MAZE_SIDE,
  Math.floor(square / MAZE_SIDE),
];

function beside(square: number, facing: number): number | undefined {
  const [x, y] = placeOf(square).map((at, axis) => at + HEADINGS[facing][axis]);
  return Math.min(x, y) < 0 || Math.max(x, y) >= MAZE_SIDE ? undefined : y * MAZE_SIDE + x;
}

/** S goes one square straight on. R turns right, and goes one square. */
export function mowerPuzzle({ hedges, start, shed }: Maze): Puzzle<Mower> {
  return {
    start: { square: start, facing: 0 },
    moves: 'SR',
    after(mower, move) {
      const facing = (mower.facing + Number(move === 'R')) % 4;
      const square = beside(mower.square, facing);
      if (square === undefined) return undefined;
      const isBlocked = hedges.some((pair) => pair.includes(square) && pair.includes(mower.square));
      return isBlocked ? undefined : { square, facing };
    },
    isGoal: ({ square }) => square === shed,
  };
}

const SQUARES = [...Array(MAZE_SIDE ** 2).keys()];
const BORDERS = SQUARES.flatMap((square) =>
  [beside(square, 1), beside(square, 2)].flatMap((next) =>
    next === undefined ? [] : [[square, next] as const],
  ),
);

/** Its one best route has real choices on the way, and crosses a square twice. */
export function randomMaze(random: Random): Maze & { best: string } {
  while (true) {
    const hedges = random.shuffled(BORDERS).slice(0, 11);
    const start = SQUARES.length - random.int(2, MAZE_SIDE);
    const puzzle = mowerPuzzle({ hedges, start, shed: start });
    const found = searchPuzzle(puzzle);
    for (const shed of random.shuffled(SQUARES)) {
      const best = onlyBestRoute(found, ({ square }) => square === shed) ?? '';
      if (best.length < 9 || best.length > 13) continue;
      const states = statesAlong(puzzle, best);
      const choices = states.filter((each) => puzzle.after(each, 'S') && puzzle.after(each, 'R'));
      const crossesTwice = new Set(states.map(({ square }) => square)).size < states.length;
      if (crossesTwice && choices.length >= 5) return { hedges, start, shed, best };
    }
  }
}

const nameSquare = (square: number): string => {
  const [column, row] = placeOf(square);
  return `${'ABCDE'[column]}${row + 1}`;
};

export function describeMower({ square, facing }: Mower): string {
  return `The mower is on ${nameSquare(square)}, facing ${['up', 'right', 'down', 'left'][facing]}.`;
}

/** For someone who cannot see it. */
export function describeMaze({ hedges, shed }: Maze): string {
  const pairs = [...hedges].sort(([a], [b]) => a - b).map((pair) => pair.map(nameSquare));
  return `A garden with columns A to E from the left, and rows 1 to 5 from the top. The shed is on ${nameSquare(shed)}. Hedges stand between ${pairs.map((pair) => pair.join(' and ')).join('; ')}.`;
}
