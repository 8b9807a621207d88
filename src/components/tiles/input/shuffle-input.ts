import { InputError } from '$lib/input-error.ts';
import { createRandom } from '$lib/random.ts';
import { puzzleWithCycles } from '$lib/tiles/examples/puzzles.ts';
import { letter } from '$lib/tiles/narrate/names.ts';
import { PICTURE_NAMES } from '$lib/tiles/examples/pictures.ts';
import { checkPuzzle, comfortableSettings, type Puzzle } from '$lib/tiles/puzzle.ts';
import type { TextForm } from '$components/figure/InputEditor.svelte';
import { MOST_TILES_WITH_RINGS } from '../drawing/cycles/ring-layout.ts';

const CYCLE_LENGTHS = [[5, 3], [4, 4], [3, 3, 2], [6, 2, 1], [5, 2, 2], [4, 3, 2], [8], [7, 3]];

export function anotherShuffle(seed: number): Puzzle {
  const random = createRandom(seed);
  return puzzleWithCycles(random.pick(PICTURE_NAMES), random.pick(CYCLE_LENGTHS), random);
}

export function checkSmallPuzzle(puzzle: Puzzle): void {
  checkPuzzle(puzzle);
  if (puzzle.shows.length > MOST_TILES_WITH_RINGS) {
    throw new InputError(`This figure has room for at most ${MOST_TILES_WITH_RINGS} tiles.`);
  }
}

/** A typed shuffle keeps the picture, and the board too if it has as many tiles. */
export function shuffleForm(current: () => Puzzle): TextForm<Puzzle> {
  return {
    label: 'The piece in each tile, from tile A on',
    help: `Up to ${MOST_TILES_WITH_RINGS} letters. “C A B” puts piece C in tile A, A in B and B in C.`,
    rows: 1,
    format: ({ shows }) => shows.map(letter).join(' '),
    async parse(text) {
      const { parseShuffle } = await import('$lib/tiles/read/parse-shuffle.ts');
      const shows = parseShuffle(text, MOST_TILES_WITH_RINGS);
      const { picture, settings } = current();
      const fits = settings.tiles === shows.length;
      return {
        picture,
        shows,
        settings: fits ? settings : comfortableSettings(shows.length, settings.seed),
      };
    },
  };
}
