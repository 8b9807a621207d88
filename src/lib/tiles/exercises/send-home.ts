import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { wholeNumber } from '../../schema.ts';
import { afterSwaps, type Swap } from '../algorithms/cycles.ts';
import { fewestSwaps } from '../algorithms/fewest-swaps.ts';
import { letter } from '../narrate/names.ts';
import { PICTURE_SIDE } from '../examples/pictures.ts';
import type { Puzzle } from '../puzzle.ts';
import { splitPicture } from '../algorithms/split.ts';
import { shuffledBoard } from './shared/shuffled-board.ts';

const TILES = 7;

export function stateAfter(
  puzzle: Puzzle,
  moves: number,
): { shows: number[]; next: Swap | undefined } {
  const swaps = fewestSwaps(puzzle.shows);
  return { shows: afterSwaps(puzzle.shows, swaps.slice(0, moves)), next: swaps.at(moves) };
}

const nextSwap = (puzzle: Puzzle, done: readonly number[]): Swap =>
  fewestSwaps(puzzle.shows)[done.length];

export const sendPiecesHome: StepExercise<Puzzle, number> = {
  id: 'tiles-send-home',
  kind: 'perform',
  title: 'Never waste a swap',
  mistakes: {
    'same-tile': 'Picked the marked tile itself',
    'already-home': 'Disturbed a tile that was already right',
    backwards: 'Picked the tile that holds this one’s true clip',
    elsewhere: 'Misread which part of the picture the clip shows',
  },
  move: wholeNumber(0, TILES - 1),
  generate: (seed) =>
    shuffledBoard(seed, [
      [4, 3],
      [5, 2],
      [3, 2, 2],
    ]),
  prompt: () =>
    'Look at the current clip of the marked tile, find that part of the true picture, and name the tile where it belongs. The two are swapped, and the mark goes to the first tile that is still wrong.',
  question: (puzzle, done) =>
    `Where does the clip in tile ${letter(nextSwap(puzzle, done)[0])} belong?`,
  judge(puzzle, done, picked) {
    const [place, home] = nextSwap(puzzle, done);
    const { shows } = stateAfter(puzzle, done.length);
    const [here, there] = [letter(place), letter(picked)];
    if (picked === home) {
      return right(
        shows[home] === place
          ? `Two at once: ${here} and ${there} are both right.`
          : `Tile ${there} now shows its true clip.`,
      );
    }
    if (picked === place)
      return wrong('same-tile', `The clip is in ${here} now. Pick the tile it should go to.`);
    if (shows[picked] === picked)
      return wrong(
        'already-home',
        `Tile ${there} already shows its true clip, so nothing else belongs there.`,
      );
    return shows[picked] === place
      ? wrong(
          'backwards',
          `Tile ${there} holds the clip that ${here} wants. The question runs the other way: where should ${here}’s clip go?`,
        )
      : wrong(
          'elsewhere',
          `The true picture has something else at ${there}. Look for a landmark in the marked clip.`,
        );
  },
  modelMove: (puzzle, done) => stateAfter(puzzle, done.length).next?.[1],
  describe: (_puzzle, _done, picked) => `Tile ${letter(picked)}`,
  hints(puzzle, done) {
    const { x, y, width, height } = splitPicture(puzzle.settings)[nextSwap(puzzle, done)[1]];
    const third = (middle: number): number => Math.floor((3 * middle) / PICTURE_SIDE);
    const [row, column] = [
      ['top', 'middle', 'bottom'][third(y + height / 2)],
      ['left', 'centre', 'right'][third(x + width / 2)],
    ];
    return [
      'Stretching changes shapes, but not colours. Find the clip’s main colours in the true picture.',
      `The clip comes from near the ${row} ${column} of the picture.`,
    ];
  },
};
