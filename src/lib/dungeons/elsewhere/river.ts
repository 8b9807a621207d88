import { searchPuzzle, statesAlong, type Puzzle } from './puzzle.ts';

/** How far each stone is from the first, in order. */
export type Stones = readonly number[];

export interface Frog {
  readonly at: number;
  readonly lastJump: number;
}

/** Shorter by one, the same, and longer by one. */
const JUMPS = '-=+';

export function frogPuzzle(stones: Stones): Puzzle<Frog> {
  return {
    start: { at: 0, lastJump: 0 },
    moves: JUMPS,
    after(frog, move) {
      const jump = frog.lastJump + JUMPS.indexOf(move) - 1;
      return jump > 0 && stones.includes(frog.at + jump)
        ? { at: frog.at + jump, lastJump: jump }
        : undefined;
    },
    isGoal: ({ at }) => at === stones[stones.length - 1],
  };
}

/** The stones of a route with the fewest jumps. Empty if there is none. */
export function bestCrossing(stones: Stones): number[] {
  const puzzle = frogPuzzle(stones);
  const best = searchPuzzle(puzzle).find(({ state }) => puzzle.isGoal(state));
  return best ? statesAlong(puzzle, best.route.join('')).map(({ at }) => at) : [];
}

/** The longest jumps reach 10 too fast to stop at 12. */
export const FIRST_RIVER: Stones = [0, 1, 2, 3, 4, 6, 7, 10, 12];
