import type { Schema } from './schema.ts';

export interface GameStatus {
  readonly outcome: 'playing' | 'won' | 'lost';
  readonly message: string;
}

/** A game is a puzzle and a list of moves, both plain JSON. Everything on show follows from them. */
export interface GameRules<Puzzle, Move> {
  /** The names in the level picker, easiest first. The last one can be played without end. */
  readonly levels: readonly string[];
  readonly puzzle: Schema<Puzzle>;
  readonly move: Schema<Move>;
  generate(level: number, seed: number): Puzzle;
  /** Throws `InputError` if the moves, from a link or from storage, do not fit the puzzle. */
  status(puzzle: Puzzle, moves: readonly Move[]): GameStatus;
  hint(puzzle: Puzzle, moves: readonly Move[]): string;
}

export const MAX_MOVES = 2000;
