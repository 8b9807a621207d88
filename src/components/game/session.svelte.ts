import { MAX_MOVES, type GameRules, type GameStatus } from '$lib/game.ts';
import { Documents } from '../documents/documents.svelte.ts';
import { History } from '../documents/history.svelte.ts';
import { gameKind, withoutLastMove, type SavedGame } from './saved-game.ts';

/** One game being played. The chapter's board reads it and calls `play`. */
export class GameSession<
  Puzzle,
  Move,
  Kept extends GameHistory<Puzzle, Move> = GameHistory<Puzzle, Move>,
> {
  readonly rules: GameRules<Puzzle, Move>;
  readonly history: Kept;
  #hintedAt: SavedGame<Puzzle, Move> | undefined = $state.raw();
  readonly status: GameStatus = $derived.by(() => this.rules.status(this.puzzle, this.moves));

  constructor(rules: GameRules<Puzzle, Move>, history: Kept) {
    this.rules = rules;
    this.history = history;
  }

  get level(): number {
    return this.history.current.level;
  }

  get puzzle(): Puzzle {
    return this.history.current.puzzle;
  }

  get moves(): readonly Move[] {
    return this.history.current.moves;
  }

  /** True from a request for a hint until the next move, so that the board can point too. */
  get hinting(): boolean {
    return this.#hintedAt === this.history.current;
  }

  askForHint(): void {
    this.#hintedAt = this.history.current;
  }

  play(move: Move): void {
    if (this.status.outcome !== 'playing' || this.moves.length >= MAX_MOVES) return;
    this.history.push({ ...this.history.current, moves: [...this.moves, move] });
  }

  /** Undo leads back to the game before, unless this `continues` a change, as a slider does. */
  load(puzzle: Puzzle, level = this.level, continues = false): void {
    this.rules.status(puzzle, []);
    this.history.push({ level, puzzle, moves: [] }, continues);
  }

  restart(): void {
    this.history.push({ ...this.history.current, moves: [] });
  }
}

type GameHistory<Puzzle, Move> = History<SavedGame<Puzzle, Move>>;

export type KeptGame<Puzzle, Move> = GameSession<Puzzle, Move, Documents<SavedGame<Puzzle, Move>>>;

/** The game of the figure with this id, kept in the browser. Call while that figure starts. */
export function keptGame<Puzzle, Move>(
  figureId: string,
  rules: GameRules<Puzzle, Move>,
  puzzle: Puzzle,
  level = 0,
): KeptGame<Puzzle, Move> {
  const kind = gameKind(figureId, rules, { level, puzzle, moves: [] });
  return new GameSession(rules, new Documents(kind));
}

/** A game that lasts only while it is on show, for trying a puzzle out. */
export function trialGame<Puzzle, Move>(
  rules: GameRules<Puzzle, Move>,
  puzzle: Puzzle,
  moves: readonly Move[] = [],
): GameSession<Puzzle, Move> {
  const first: SavedGame<Puzzle, Move> = { level: 0, puzzle, moves };
  return new GameSession(rules, new History(first, withoutLastMove));
}
