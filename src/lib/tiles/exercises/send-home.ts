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
    backwards: 'Picked the tile that holds this one’s true piece',
    elsewhere: 'Misread which part of the picture the piece shows',
  },
  move: wholeNumber(0, TILES - 1),
  generate: (seed) =>
    shuffledBoard(seed, [
      [4, 3],
      [5, 2],
      [3, 2, 2],
    ]),
  prompt: () =>
    'Look at the current piece of the marked tile, find that part of the true picture, and name the tile where it belongs. The two are swapped, and the mark goes to the first tile that is still wrong.',
  question: (puzzle, done) =>
    `Where does the piece in tile ${letter(nextSwap(puzzle, done)[0])} belong?`,
  judge(puzzle, done, picked) {
    const [place, home] = nextSwap(puzzle, done);
    const { shows } = stateAfter(puzzle, done.length);
    const [here, there] = [letter(place), letter(picked)];
    if (picked === home) {
      return right(
        shows[home] === place
          ? `Two at once: ${here} and ${there} are both right.`
          : `Tile ${there} now shows its true piece.`,
      );
    }
    if (picked === place)
      return wrong('same-tile', `The piece is in ${here} now. Pick the tile it should go to.`);
    if (shows[picked] === picked)
      return wrong(
        'already-home',
        `Tile ${there} already shows its true piece, so nothing else belongs there.`,
      );
    return shows[picked] === place
      ? wrong(
          'backwards',
          `Tile ${there} holds the piece that ${here} wants. The question is the opposite one: where should ${here}’s piece go?`,
        )
      : wrong(
          'elsewhere',
          `The true picture has something else at ${there}. Look for something easy to recognise in the marked piece.`,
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
      'Stretching changes shapes, but not colours. Find the piece’s main colours in the true picture.',
      `The piece comes from near the ${row} ${column} of the picture.`,
    ];
  },
};
