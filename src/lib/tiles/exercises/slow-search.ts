import { right, wrong, type BreakExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { listOf, wholeNumber } from '../../schema.ts';
import { count } from '../../words.ts';
import { holds, type Tap } from '../algorithms/find-tile.ts';
import {
  childrenOf,
  cutShare,
  leastDepth,
  sharesInTurn,
  shareTree,
  uncutParts,
  wholePicture,
  type Part,
  type Request,
} from '../algorithms/share-out.ts';
import { PICTURE_NAMES, type PictureName } from '../examples/pictures.ts';
import { SQUARE } from '../examples/shares.ts';

export interface SlowSearchInstance {
  readonly picture: PictureName;
  readonly tiles: number;
  readonly star: Tap;
  readonly questions: number;
}

export const MOST_CUTS = 7;
const [FEWEST_TILES, MOST_TILES] = [12, 24];

const isFair = (a: number, b: number): boolean => Math.max(a, b) <= 2 * Math.min(a, b);

/** Only the star's part is ever cut. A share that does not fit ends the cutting. */
export function cutAroundStar(
  { tiles, star }: Pick<SlowSearchInstance, 'tiles' | 'star'>,
  shares: readonly number[],
): { parts: Part[]; starred: Part } {
  const inTurn = sharesInTurn(shares);
  const parts = shareTree(SQUARE, tiles, (part) => {
    const first = holds(part, star) ? inTurn(part) : undefined;
    return first !== undefined && first < part.share ? first : undefined;
  });
  return { parts, starred: uncutParts(parts).filter((part) => holds(part, star))[0] };
}

/** The longest list of fair cuts on the way to the star. */
function slowestShares(part: Request, star: Tap): number[] {
  let slowest: number[] = [];
  for (let first = 1; first < part.share; first++) {
    if (!isFair(first, part.share - first)) continue;
    const [a, b] = cutShare(part, first);
    const shares = [first, ...slowestShares(holds(a, star) ? a : b, star)];
    if (shares.length > slowest.length) slowest = shares;
  }
  return slowest;
}

const modelFor = ({ tiles, star }: Pick<SlowSearchInstance, 'tiles' | 'star'>): number[] =>
  slowestShares(wholePicture(SQUARE, tiles), star);

const sharesOf = (parts: readonly Part[]): number[][] =>
  parts
    .map((part) => childrenOf(parts, part).map(({ share }) => share))
    .filter(({ length }) => length > 0);

export const slowSearch: BreakExercise<SlowSearchInstance, readonly number[]> = {
  id: 'tiles-slow-search',
  kind: 'break',
  title: 'Make a slow search',
  mistakes: {
    unfair: 'One part got more than twice the tiles of the other',
    unfinished: 'The star’s part is not yet one tile',
    quick: 'The star is found too soon',
  },
  build: listOf(wholeNumber(1, MOST_TILES - 1), MOST_CUTS),
  generate(seed) {
    const random = createRandom(seed);
    for (;;) {
      const tiles = random.int(FEWEST_TILES, MOST_TILES);
      const star = { x: random.int(90, 540), y: random.int(90, 540) };
      const questions = modelFor({ tiles, star }).length;
      if (questions > leastDepth(tiles))
        return { picture: random.pick(PICTURE_NAMES), tiles, star, questions };
    }
  },
  prompt: ({ tiles, questions }) =>
    `With even shares, no search among ${tiles} tiles takes more than ${leastDepth(tiles)} questions. Here a part may get up to twice the tiles of the other. Cut the part with the star again and again, so that the star takes ${questions} questions. Each cut divides the longer side, in proportion to the shares.`,
  start: () => [],
  judge(instance, shares) {
    const { parts, starred } = cutAroundStar(instance, shares);
    const unfair = sharesOf(parts).find(([a, b]) => !isFair(a, b));
    if (unfair) {
      return wrong(
        'unfair',
        `You shared ${unfair.join(' + ')}, but ${Math.max(...unfair)} is more than twice ${Math.min(...unfair)}.`,
      );
    }
    if (starred.share > 1)
      return wrong(
        'unfinished',
        `The star’s part must still become ${starred.share} tiles. Keep cutting.`,
      );
    return starred.depth < instance.questions
      ? wrong(
          'quick',
          `The star takes only ${count(starred.depth, 'question')}. Keep it in parts with more tiles.`,
        )
      : right(
          `Yes, ${starred.depth} questions, and the rule allows no more. So nearly even is a little worse than even. But only a little: each question still removes at least a third of the tiles.`,
        );
  },
  modelBuild: modelFor,
  describe: (instance, shares) =>
    `With the left or top part first, the shares are ${
      sharesOf(cutAroundStar(instance, shares).parts)
        .map((pair) => pair.join(' + '))
        .join(', then ') || 'not chosen'
    }.`,
  hints(instance) {
    const [first] = modelFor(instance);
    return [
      'Each question removes the tiles of the part without the star. Make that part as small as the rule allows.',
      'A part of 3 tiles can take 2 more questions, and so can a part of 4. What about 5, and 8? If the star lands in the smaller part, try another cut before it.',
      `Start with ${first} + ${instance.tiles - first}.`,
    ];
  },
};
