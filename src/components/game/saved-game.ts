import * as v from 'valibot';
import type { GameRules } from '$lib/game.ts';
import { explain } from '$lib/input-error.ts';
import { listOf, wholeNumber, type Schema } from '$lib/schema.ts';
import { recall, remember } from '../browser/storage.ts';

export interface SavedGame<Puzzle, Move> {
  level: number;
  puzzle: Puzzle;
  moves: readonly Move[];
}

export const MAX_MOVES = 2000;

export function savedGameSchema<Puzzle, Move>(
  rules: GameRules<Puzzle, Move>,
): Schema<SavedGame<Puzzle, Move>> {
  return v.object({
    level: wholeNumber(0, rules.levels.length - 1),
    puzzle: rules.puzzle,
    moves: listOf(rules.move, MAX_MOVES),
  }) as Schema<SavedGame<Puzzle, Move>>;
}

export function rememberGame<Puzzle, Move>(id: string, game: SavedGame<Puzzle, Move>): void {
  remember(`game:${id}`, game);
}

/** The game last played in the figure with this id, for a lesson to carry on. Call after mount. */
export function recallGame<Puzzle, Move>(
  id: string,
  rules: GameRules<Puzzle, Move>,
): SavedGame<Puzzle, Move> | undefined {
  const fits = (game: SavedGame<Puzzle, Move>): boolean => {
    try {
      return Boolean(rules.status(game.puzzle, game.moves));
    } catch (error) {
      return !explain(error);
    }
  };
  return recall(`game:${id}`, v.pipe(savedGameSchema(rules), v.check(fits)));
}
