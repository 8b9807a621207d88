import type { GameRules, GameStatus } from '$lib/game.ts';
import { History } from '../controls/history.svelte.ts';
import { MAX_MOVES, type SavedGame } from './saved-game.ts';

/** One player at one game. The chapter's board reads it and calls `play`. */
export class GameSession<Puzzle, Move> {
  readonly rules: GameRules<Puzzle, Move>;
  readonly history: History<SavedGame<Puzzle, Move>>;
  #hintedAt: SavedGame<Puzzle, Move> | undefined = $state.raw();
  readonly status: GameStatus = $derived.by(() => this.rules.status(this.puzzle, this.moves));

  constructor(rules: GameRules<Puzzle, Move>, puzzle: Puzzle, level = 0) {
    this.rules = rules;
    this.history = new History<SavedGame<Puzzle, Move>>({ level, puzzle, moves: [] });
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

  /** Starts a puzzle, with moves already made if given. Each of them can be undone. */
  load(puzzle: Puzzle, level = this.level, moves: readonly Move[] = []): void {
    this.history.reset(...this.#statesOf(puzzle, level, moves));
  }

  #statesOf(puzzle: Puzzle, level: number, moves: readonly Move[]): SavedGame<Puzzle, Move>[] {
    this.rules.status(puzzle, moves);
    return Array.from({ length: moves.length + 1 }, (_, made) => ({
      level,
      puzzle,
      moves: moves.slice(0, made),
    }));
  }

  /** Like `load`, but undoing past the start leads back to the game that was under way. */
  visit({ puzzle, level, moves }: SavedGame<Puzzle, Move>): void {
    const earlier = this.history.current;
    this.history.reset(earlier, ...this.#statesOf(puzzle, level, moves));
  }

  /** Restarting can itself be undone. */
  restart(): void {
    if (this.moves.length > 0) this.history.push({ ...this.history.current, moves: [] });
  }
}
