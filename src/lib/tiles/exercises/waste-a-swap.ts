import * as v from 'valibot';
import { right, wrong, type BreakExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { listOf, wholeNumber } from '../../schema.ts';
import { count, list } from '../../words.ts';
import {
  inOrder,
  splitsACycle,
  swapsNeeded,
  withCycles,
  type Shuffle,
  type Swap,
} from '../algorithms/cycles.ts';
import { letter } from '../narrate/names.ts';
import { wrongPlaces } from '../algorithms/par.ts';
import { PICTURE_NAMES, type PictureName } from '../examples/pictures.ts';
import { comfortableSettings } from '../puzzle.ts';
import type { SplitSettings } from '../settings.ts';

export interface WasteInstance {
  readonly picture: PictureName;
  readonly settings: SplitSettings;
  /** The two wrong tiles that the careless player swaps first. */
  readonly swap: Swap;
  /** A tile that must start right. */
  readonly untouched: number;
  readonly par: number;
}

const TILES = 8;
const isShuffle = (shows: number[]): boolean =>
  shows.length === TILES && new Set(shows).size === TILES;

export const wasteASwap: BreakExercise<WasteInstance, Shuffle> = {
  id: 'tiles-waste-a-swap',
  kind: 'break',
  title: 'Trap a careless player',
  mistakes: {
    'not-wrong': 'One of the two tiles is already right',
    'same-cycle': 'The two tiles share a cycle, so the swap helps',
    disturbed: 'Moved the tile that had to stay right',
    par: 'The board needs a different number of swaps',
  },
  build: v.pipe(listOf(wholeNumber(0, TILES - 1), TILES), v.check(isShuffle)),
  generate(seed) {
    const random = createRandom(seed);
    const [a, b, untouched] = random.shuffled(inOrder(TILES));
    return {
      picture: random.pick(PICTURE_NAMES),
      settings: comfortableSettings(TILES, random.seed()),
      swap: [Math.min(a, b), Math.max(a, b)],
      untouched,
      par: random.int(3, 5),
    };
  },
  prompt: ({ swap, untouched, par }) =>
    `“Just swap any two wrong tiles. They were wrong anyway, so it can’t hurt.” Shuffle this board so that ${list(swap.map(letter))} are both wrong, yet swapping them wastes moves. Leave ${letter(untouched)} as it is, and make the fewest possible swaps exactly ${par}.`,
  start: () => inOrder(TILES),
  judge({ swap, untouched, par }, shows) {
    const atHome = swap.find((place) => shows[place] === place);
    if (atHome !== undefined)
      return wrong(
        'not-wrong',
        `Tile ${letter(atHome)} is right, so the player would leave it alone.`,
      );
    if (splitsACycle(shows, swap))
      return wrong(
        'same-cycle',
        `${list(swap.map(letter))} are in the same cycle, so swapping them is a perfect move.`,
      );
    if (shows[untouched] !== untouched)
      return wrong('disturbed', `Tile ${letter(untouched)} has to keep its own piece.`);
    if (swapsNeeded(shows) !== par)
      return wrong(
        'par',
        `The trap works, but your board needs ${count(swapsNeeded(shows), 'swap')}, not ${par}.`,
      );
    const smaller =
      wrongPlaces(shows).length > par + 2
        ? `It can be done with only ${par + 2} wrong tiles.`
        : 'It cannot be done with fewer wrong tiles.';
    return right(
      `Trapped. That swap joins two cycles, so the player needs ${par + 2} swaps in all where ${par} would do. ${smaller}`,
    );
  },
  modelBuild({ swap: [a, b], untouched, par }) {
    const [partner, ...rest] = inOrder(TILES).filter((place) => ![a, b, untouched].includes(place));
    return withCycles([2, par], [a, partner, b, ...rest, untouched]);
  },
  describe: (_instance, shows) => `From tile A on, the pieces are ${shows.map(letter).join(' ')}.`,
  hints: ({ swap: [a, b], par }) => [
    'Which kind of swap takes you further from the end?',
    `Put ${letter(a)} in one cycle and ${letter(b)} in another.`,
    `Swap ${letter(a)} with one spare tile. Then swap ${letter(b)} with ${par - 1} other spare tiles, one after another.`,
  ],
};
