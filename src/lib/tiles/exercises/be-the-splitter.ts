import * as v from 'valibot';
import { right, wrong, type StepExercise, type Verdict } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { wholeNumber } from '../../schema.ts';
import { sizeText } from '../narrate/names.ts';
import { PICTURE_NAMES, type PictureName } from '../examples/pictures.ts';
import {
  area,
  cutInTwo,
  inReadingOrder,
  longerSide,
  otherSide,
  type Rect,
  type Side,
} from '../rect.ts';
import { splitPicture } from '../algorithms/split.ts';

export const GRID = { width: 40, height: 40 };
const CUTS = 3;

export interface SplitterInstance {
  readonly picture: PictureName;
  readonly tiles: readonly Rect[];
  /** The random fraction for each cut, in hundredths. */
  readonly percents: readonly number[];
}

/** In turn: a tile's place in reading order, a side, and where to cut. */
export type SplitterMove = number | Side;

export interface SplitterState {
  readonly tiles: readonly Rect[];
  readonly asks: 'tile' | 'side' | 'line';
  /** The chosen tile, or until there is one, a largest. */
  readonly tile: Rect;
  readonly side: Side;
  readonly percent: number;
}

export function splitterState(
  instance: SplitterInstance,
  done: readonly SplitterMove[],
): SplitterState {
  let { tiles } = instance;
  const cuts = Math.floor(done.length / 3);
  for (let cut = 0; cut < cuts; cut++) {
    const tile = tiles[Number(done[3 * cut])];
    const parts = cutInTwo(tile, longerSide(tile), Number(done[3 * cut + 2]));
    tiles = inReadingOrder([...tiles.filter((other) => other !== tile), ...parts]);
  }
  const asks = (['tile', 'side', 'line'] as const)[done.length % 3];
  const tile =
    asks === 'tile'
      ? tiles.reduce((a, b) => (area(b) > area(a) ? b : a))
      : tiles[Number(done[3 * cuts])];
  return { tiles, asks, tile, side: longerSide(tile), percent: instance.percents[cuts] };
}

const exactCut = (length: number, percent: number): number => (length * percent) / 100;

function judgeTile({ tiles, tile }: SplitterState, move: SplitterMove): Verdict {
  const picked = typeof move === 'number' ? tiles.at(move) : undefined;
  if (!picked) return wrong('not-largest', 'Pick one of the tiles on the board.');
  const working = `${sizeText(picked)} = ${area(picked)} pixels`;
  return area(picked) === area(tile)
    ? right(`${working}, and no tile has more.`)
    : wrong(
        'not-largest',
        `That tile has ${working}, but another has ${area(tile)}. Compare areas, not sides.`,
      );
}

function judgeSide({ tile, side }: SplitterState, move: SplitterMove): Verdict {
  if (move === side) return right(`The cut goes across the ${side}, ${tile[side]}.`);
  return tile.width === tile.height
    ? wrong('tie', 'The tile is square, and a tie goes to the width.')
    : wrong(
        'shorter-side',
        `The ${otherSide(side)} is only ${tile[otherSide(side)]}. Cutting across it would make two thin strips.`,
      );
}

function judgeLine({ tile, side, percent }: SplitterState, move: SplitterMove): Verdict {
  const [length, exact] = [tile[side], exactCut(tile[side], percent)];
  const at = Math.floor(exact);
  const working = `${percent / 100} × ${length} = ${exact}`;
  if (move === at) return right(`${working}, so the parts get ${at} and ${length - at}.`);
  if (move === Math.ceil(exact))
    return wrong('rounded-up', `${working}, and the rule always rounds down.`);
  if (move === length - at)
    return wrong(
      'wrong-end',
      `Measure from the ${side === 'width' ? 'left' : 'top'} edge of the tile.`,
    );
  return wrong(
    'wrong-line',
    `The line belongs at ${percent / 100} of the tile’s ${side}, which is ${length}.`,
  );
}

export const beTheSplitter: StepExercise<SplitterInstance, SplitterMove> = {
  id: 'tiles-be-the-splitter',
  kind: 'perform',
  title: 'Be the splitter',
  mistakes: {
    'not-largest': 'Chose a tile that is not the largest',
    'shorter-side': 'Cut across the shorter side',
    tie: 'Gave a tie to the height',
    'rounded-up': 'Rounded the cut up',
    'wrong-end': 'Measured from the far edge',
    'wrong-line': 'Put the line somewhere else',
  },
  move: v.union([wholeNumber(0, GRID.width), v.picklist(['width', 'height'])]),
  generate(seed) {
    const random = createRandom(seed);
    const isCloseCall = (tiles: Rect[]): boolean => {
      const [largest, next] = tiles.map(area).sort((a, b) => b - a);
      return next > 0.85 * largest;
    };
    const deal = (): Rect[] => splitPicture({ ...GRID, tiles: 4, border: 1, seed: random.seed() });
    let tiles = deal();
    while (!isCloseCall(tiles)) tiles = deal();
    const percents = random.shuffled([25, 30, 35, 40, 45, 55, 60, 65, 70, 75]).slice(0, CUTS);
    return { picture: random.pick(PICTURE_NAMES), tiles, percents };
  },
  prompt: ({ percents }) =>
    `This tiny picture has a border of 1, so every tile can still be split. Make the next ${CUTS} cuts by the rule: the largest tile, across its longer side, rounding down. The random fractions will be ${percents.map((percent) => percent / 100).join(', ')}.`,
  question(instance, done) {
    const { asks, tile, side, percent } = splitterState(instance, done);
    if (asks === 'tile') return 'Which tile is split next?';
    if (asks === 'side') return `The tile is ${sizeText(tile)}. Which side does the cut divide?`;
    return `The ${side} is ${tile[side]} and the fraction is ${percent / 100}. Where is the cut?`;
  },
  candidates: () => ['width', 'height', ...Array(GRID.width + 1).keys()],
  judge(instance, done, move) {
    const state = splitterState(instance, done);
    return { tile: judgeTile, side: judgeSide, line: judgeLine }[state.asks](state, move);
  },
  modelMove(instance, done) {
    if (done.length >= 3 * CUTS) return undefined;
    const { tiles, asks, tile, side, percent } = splitterState(instance, done);
    return { tile: tiles.indexOf(tile), side, line: Math.floor(exactCut(tile[side], percent)) }[
      asks
    ];
  },
  describe(instance, done, move) {
    if (typeof move === 'string') return `Across the ${move}`;
    const { asks, tiles } = splitterState(instance, done);
    if (asks !== 'tile') return `Cut at ${move}`;
    return move < tiles.length ? `The ${sizeText(tiles[move])} tile` : 'No tile';
  },
  hints(instance, done) {
    const { tiles, asks, tile, side, percent } = splitterState(instance, done);
    return {
      tile: [
        'Largest means the most pixels: width × height.',
        `In order, the areas are ${tiles.map(area).join(', ')}.`,
      ],
      side: [
        'Divide the longer side, or the width if they are equal.',
        `The width is ${tile.width} and the height is ${tile.height}.`,
      ],
      line: [
        'Multiply the side by the fraction, then drop whatever follows the point.',
        `${percent / 100} × ${tile[side]} = ${exactCut(tile[side], percent)}.`,
      ],
    }[asks];
  },
};
