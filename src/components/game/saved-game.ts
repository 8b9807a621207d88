import * as v from 'valibot';
import { lastUsedDocument } from '$lib/documents/document-store.ts';
import { MAX_MOVES, type GameRules } from '$lib/game.ts';
import { explain } from '$lib/input-error.ts';
import { listOf, wholeNumber, type Schema } from '$lib/schema.ts';
import { browserStore } from '../browser/storage.ts';
import type { DocumentKind } from '../documents/kind.ts';

export interface SavedGame<Puzzle, Move> {
  readonly level: number;
  readonly puzzle: Puzzle;
  readonly moves: readonly Move[];
}

/** Checks the shape alone. `rules.status` says why moves do not fit their puzzle. */
export function savedGameSchema<Puzzle, Move>(
  rules: GameRules<Puzzle, Move>,
): Schema<SavedGame<Puzzle, Move>> {
  return v.object({
    level: wholeNumber(0, rules.levels.length - 1),
    puzzle: rules.puzzle,
    moves: listOf(rules.move, MAX_MOVES),
  }) as Schema<SavedGame<Puzzle, Move>>;
}

function playableSchema<Puzzle, Move>(
  rules: GameRules<Puzzle, Move>,
): Schema<SavedGame<Puzzle, Move>> {
  const fits = (game: SavedGame<Puzzle, Move>): boolean => {
    try {
      return Boolean(rules.status(game.puzzle, game.moves));
    } catch (error) {
      return !explain(error);
    }
  };
  return v.pipe(savedGameSchema(rules), v.check(fits));
}

export function withoutLastMove<Puzzle, Move>(
  game: SavedGame<Puzzle, Move>,
): SavedGame<Puzzle, Move> | undefined {
  return game.moves.length > 0 ? { ...game, moves: game.moves.slice(0, -1) } : undefined;
}

export function gameKind<Puzzle, Move>(
  figureId: string,
  rules: GameRules<Puzzle, Move>,
  example: SavedGame<Puzzle, Move>,
): DocumentKind<SavedGame<Puzzle, Move>> {
  return {
    id: `game:${figureId}`,
    defaultName: 'My game',
    schema: playableSchema(rules),
    example,
    stepBack: withoutLastMove,
  };
}

/** The game last played in the figure with this id, for a lesson to carry on. Call after mount. */
export function recallGame<Puzzle, Move>(
  figureId: string,
  rules: GameRules<Puzzle, Move>,
): SavedGame<Puzzle, Move> | undefined {
  return lastUsedDocument(browserStore, `game:${figureId}`, playableSchema(rules))?.value;
}
