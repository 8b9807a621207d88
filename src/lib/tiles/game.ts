import type { GameRules, GameStatus } from '../game.ts';
import { count } from '../words.ts';
import { afterSwaps, type Swap } from './algorithms/cycles.ts';
import { letter } from './narrate/names.ts';
import { homesFor, par, wrongPlaces } from './algorithms/par.ts';
import { PICTURE_NAMES } from './examples/pictures.ts';
import {
  checkPuzzle,
  checkSwaps,
  makePuzzle,
  puzzleSchema,
  swapSchema,
  type Puzzle,
} from './puzzle.ts';

export const LEVEL_TILES = [6, 9, 12, 18, 28, 40, 60] as const;
const LEVEL_NAMES = ['Postcard', 'Poster', 'Window', 'Collage', 'Patchwork', 'Mosaic', 'Confetti'];

function winningMessage({ shows, groups }: Puzzle, made: number): string {
  const target = par(shows, groups);
  const solved = `Solved in ${count(made, 'swap')}`;
  if (made > target) return `${solved}. It can be done in ${target}.`;
  if (made < target) return `${solved}. You beat the best we found, which was ${target}!`;
  return groups
    ? `${solved}, as few as the best we found.`
    : `${solved}. Nobody can do it in fewer.`;
}

function status(puzzle: Puzzle, moves: readonly Swap[]): GameStatus {
  checkPuzzle(puzzle);
  checkSwaps(puzzle, moves);
  const wrong = wrongPlaces(afterSwaps(puzzle.shows, moves), puzzle.groups).length;
  if (wrong === 0) return { outcome: 'won', message: winningMessage(puzzle, moves.length) };
  const message =
    moves.length === 0
      ? 'Pick two tiles to swap what they show.'
      : `After ${count(moves.length, 'swap')}, ${wrong} tiles still show the wrong piece.`;
  return { outcome: 'playing', message };
}

/** A swap that sends one piece home, or undefined if the board is solved. */
export function helpfulSwap(puzzle: Puzzle, moves: readonly Swap[]): Swap | undefined {
  const homes = homesFor(afterSwaps(puzzle.shows, moves), puzzle.groups);
  const place = homes.findIndex((home, each) => home !== each);
  return place < 0 ? undefined : [place, homes[place]];
}

export const tilesGame: GameRules<Puzzle, Swap> = {
  levels: LEVEL_TILES.map((tiles, level) => `${level + 1}. ${LEVEL_NAMES[level]} (${tiles} tiles)`),
  puzzle: puzzleSchema,
  move: swapSchema,
  generate: (level, seed) =>
    makePuzzle(PICTURE_NAMES[seed % PICTURE_NAMES.length], LEVEL_TILES[level], seed),
  status,
  hint(puzzle, moves) {
    const swap = helpfulSwap(puzzle, moves);
    if (!swap) return 'The picture is whole.';
    return `Follow the arrow: the piece in tile ${letter(swap[0])} belongs in tile ${letter(swap[1])}.`;
  },
};
