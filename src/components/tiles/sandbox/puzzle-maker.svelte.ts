import { explain } from '$lib/input-error.ts';
import type { Swap } from '$lib/tiles/algorithms/cycles.ts';
import { tilesGame } from '$lib/tiles/game.ts';
import { puzzleFromPixels, type Recipe } from '$lib/tiles/own-puzzle.ts';
import type { PictureName } from '$lib/tiles/examples/pictures.ts';
import { makePuzzle, type Puzzle } from '$lib/tiles/puzzle.ts';
import { GameSession } from '$components/game/session.svelte.ts';
import { builtIn, type Picture } from '../drawing/picture/picture.svelte.ts';
import { builtInPixels } from '../drawing/picture/built-in-pixels.ts';
import { readPhoto, type Photo } from './read-photo.ts';

/** The sandbox's puzzle and what it is made from. Whatever fails, the puzzle on the table stays. */
export class PuzzleMaker {
  readonly session = new GameSession<Puzzle, Swap>(tilesGame, makePuzzle('garden', 16, 1));
  photo: Photo | undefined = $state.raw();
  problem: string | undefined = $state();
  reading = $state(false);
  /** What the controls show. It runs ahead of the puzzle while a setting is being refused. */
  recipe: Recipe = $derived(this.session.puzzle.settings);
  readonly picture: Picture = $derived(
    !this.session.puzzle.picture && this.photo ? this.photo : builtIn(this.session.puzzle.picture),
  );
  #newestDeal = 0;
  #newestFile: File | undefined;

  change(changes: Partial<Recipe>): Promise<void> {
    this.recipe = { ...this.recipe, ...changes };
    return this.choose(this.session.puzzle.picture);
  }

  /** With no name, it goes back to the photo. */
  choose(name: PictureName | undefined): Promise<void> {
    const deal = ++this.#newestDeal;
    return this.attempt(async () => {
      const pixels = name ? await builtInPixels(name) : this.photo?.pixels;
      if (pixels && deal === this.#newestDeal)
        this.session.load(puzzleFromPixels(pixels, this.recipe, name));
    });
  }

  async open(file: File): Promise<void> {
    this.#newestFile = file;
    this.reading = true;
    await this.attempt(async () => {
      const photo = await readPhoto(file);
      let unused: Photo | undefined = photo;
      try {
        if (file !== this.#newestFile) return;
        const puzzle = puzzleFromPixels(photo.pixels, this.recipe);
        [unused, this.photo] = [this.photo, photo];
        this.#newestDeal++;
        this.session.load(puzzle);
      } finally {
        if (unused) URL.revokeObjectURL(unused.href);
      }
    });
    if (file === this.#newestFile) this.reading = false;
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
