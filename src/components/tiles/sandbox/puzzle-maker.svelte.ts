import { explain } from '$lib/input-error.ts';
import type { Swap } from '$lib/tiles/algorithms/cycles.ts';
import { tilesGame } from '$lib/tiles/game.ts';
import { puzzleFromPixels, type Recipe } from '$lib/tiles/own-puzzle.ts';
import type { PictureName } from '$lib/tiles/examples/pictures.ts';
import { makePuzzle, type Puzzle } from '$lib/tiles/puzzle.ts';
import { keptGame, type KeptGame } from '$components/game/session.svelte.ts';
import { builtIn, type Picture } from '../drawing/picture/picture.svelte.ts';
import { builtInPixels } from '../drawing/picture/built-in-pixels.ts';
import { readPhoto, type Photo } from './read-photo.ts';

/** The sandbox's puzzle and what it is made from. Whatever fails, the puzzle on the table stays. */
export class PuzzleMaker {
  readonly session: KeptGame<Puzzle, Swap>;
  photo: Photo | undefined = $state.raw();
  problem: string | undefined = $state();
  reading = $state(false);
  /** What the controls show. It runs ahead of the puzzle while a setting is being refused. */
  recipe: Recipe;
  readonly picture: Picture;
  /** Undo can go back to a puzzle on an earlier photo. */
  readonly #photos = new WeakMap<Puzzle, Photo>();
  /** The puzzle from the last change of a setting, which the next change replaces if unplayed. */
  #adjusted: Puzzle | undefined;
  #newestDeal = 0;
  #newestFile: File | undefined;

  constructor(figureId: string) {
    this.session = keptGame(figureId, tilesGame, makePuzzle('garden', 16, 1));
    const puzzle = $derived(this.session.puzzle);
    this.recipe = $derived(puzzle.settings);
    this.picture = $derived(this.#photos.get(puzzle) ?? builtIn(puzzle.picture));
  }

  change(changes: Partial<Recipe>): Promise<void> {
    this.recipe = { ...this.recipe, ...changes };
    const { puzzle } = this.session;
    return this.#deal(puzzle.picture, this.#photos.get(puzzle));
  }

  /** With no name, it goes back to the photo. */
  choose(name: PictureName | undefined): Promise<void> {
    this.#adjusted = undefined;
    return this.#deal(name, name ? undefined : this.photo);
  }

  async open(file: File): Promise<void> {
    this.#newestFile = file;
    this.reading = true;
    await this.attempt(async () => {
      const photo = await readPhoto(file);
      try {
        if (file !== this.#newestFile) return;
        this.#load(puzzleFromPixels(photo.pixels, this.recipe), photo);
        this.photo = photo;
        this.#newestDeal++;
      } finally {
        if (this.photo !== photo) URL.revokeObjectURL(photo.href);
      }
    });
    if (file === this.#newestFile) this.reading = false;
  }

  #deal(name: PictureName | undefined, photo: Photo | undefined): Promise<void> {
    const deal = ++this.#newestDeal;
    return this.attempt(async () => {
      const pixels = name ? await builtInPixels(name) : photo?.pixels;
      if (!pixels || deal !== this.#newestDeal) return;
      const continues = this.session.puzzle === this.#adjusted && this.session.moves.length === 0;
      const puzzle = puzzleFromPixels(pixels, this.recipe, name);
      this.#load(puzzle, photo, continues);
      this.#adjusted = puzzle;
    });
  }

  #load(puzzle: Puzzle, photo: Photo | undefined, continues = false): void {
    if (photo) this.#photos.set(puzzle, photo);
    this.session.load(puzzle, 0, continues);
  }

  async attempt(work: () => Promise<void>): Promise<void> {
    this.problem = undefined;
    try {
      await work();
    } catch (error) {
      this.problem = explain(error);
    }
  }
}
