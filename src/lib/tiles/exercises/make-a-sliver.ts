import * as v from 'valibot';
import { right, wrong, type BreakExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { listOf, wholeNumber } from '../../schema.ts';
import { count } from '../../words.ts';
import { ratioText, sizeText } from '../narrate/names.ts';
import { PICTURE_NAMES, type PictureName } from '../examples/pictures.ts';
import { aspectRatio, cutInTwo, longerSide, otherSide, type Rect, type Side } from '../rect.ts';
import { wholePixels } from '../algorithms/split.ts';

export interface SliverInstance {
  readonly picture: PictureName;
  readonly start: Rect;
  /** The side of the sliver that must be the long one. */
  readonly long: Side;
  readonly least: number;
}

export interface Cut {
  readonly side: Side;
  readonly percent: number;
}

export const MOST_CUTS = 4;
export const PERCENTS = { min: 20, max: 79 };
const SHORTEST_TO_CUT = 20;
const LEEWAY = 2;

const cutAt = (length: number, percent: number): number =>
  wholePixels((length * percent) / 100, length);

/** The tiles after these cuts, the kept one first. It stops at a cut that the border forbids. */
export function applyCuts(start: Rect, cuts: readonly Cut[]): Rect[] {
  const tiles = [start];
  for (const { side, percent } of cuts) {
    if (tiles[0][side] < SHORTEST_TO_CUT) break;
    tiles.splice(0, 1, ...cutInTwo(tiles[0], side, cutAt(tiles[0][side], percent)));
  }
  return tiles;
}

/** Breadth-first over the lengths that the short side can take. */
function fewestCutsToSliver({ start, long, least }: SliverInstance): Cut[] {
  const side = otherSide(long);
  const routes = new Map<number, Cut[]>([[start[side], []]]);
  for (const [length, cuts] of routes) {
    const ratio = start[long] / length;
    if (ratio >= least && ratio <= least + LEEWAY) return cuts;
    if (length < SHORTEST_TO_CUT) continue;
    for (let percent = PERCENTS.min; percent <= PERCENTS.max; percent++) {
      const next = cutAt(length, percent);
      if (!routes.has(next)) routes.set(next, [...cuts, { side, percent }]);
    }
  }
  throw new Error('The target was taken from a length that can be reached.');
}

export const makeASliver: BreakExercise<SliverInstance, readonly Cut[]> = {
  id: 'tiles-make-a-sliver',
  kind: 'break',
  title: 'Make a sliver',
  mistakes: {
    'too-short': 'Cut a side shorter than five borders',
    'too-square': 'The tile is not thin enough',
    'wrong-way': 'The sliver lies the wrong way',
    'too-thin': 'Overshot the ratio',
  },
  build: listOf(
    v.object({
      side: v.picklist(['width', 'height']),
      percent: wholeNumber(PERCENTS.min, PERCENTS.max),
    }),
    MOST_CUTS,
  ),
  generate(seed) {
    const random = createRandom(seed);
    const start = { x: 0, y: 0, width: 20 * random.int(22, 30), height: 20 * random.int(22, 30) };
    const long = random.pick<Side>(['width', 'height']);
    const least = Math.floor(start[long] / random.int(10, 36));
    return { picture: random.pick(PICTURE_NAMES), start, long, least };
  },
  prompt: ({ start, long, least }) =>
    `“Stay in the middle 60% and you will never get a sliver, whichever side you cut.” Prove that wrong. Cut this ${sizeText(start)} picture up to ${MOST_CUTS} times, keeping the top left part each time, to leave a tile between ${least} and ${least + LEEWAY} times as ${long === 'width' ? 'wide as it is tall' : 'tall as it is wide'}. A side under ${SHORTEST_TO_CUT} cannot be cut.`,
  start: () => [{ side: 'width', percent: 50 }],
  judge(instance, cuts) {
    const { start, long, least } = instance;
    const tiles = applyCuts(start, cuts);
    const [kept] = tiles;
    const has = `Your tile is ${sizeText(kept)}, a ratio of ${ratioText(aspectRatio(kept))}.`;
    if (tiles.length <= cuts.length)
      return wrong(
        'too-short',
        `Cut ${tiles.length} goes across a side that is under ${SHORTEST_TO_CUT}.`,
      );
    if (aspectRatio(kept) < least)
      return wrong('too-square', `${has} It needs to be at least ${least}.`);
    if (longerSide(kept) !== long)
      return wrong('wrong-way', `${has} But its ${long} has to be the long side.`);
    if (aspectRatio(kept) > least + LEEWAY)
      return wrong('too-thin', `${has} A fine sliver, but make it ${least + LEEWAY} or less.`);
    const fewest = fewestCutsToSliver(instance).length;
    const smaller =
      fewest < cuts.length
        ? `It can be done in ${count(fewest, 'cut')}.`
        : 'No way with fewer cuts is known.';
    return right(`${has} And every cut was inside the band. ${smaller}`);
  },
  modelBuild: fewestCutsToSliver,
  describe: (_instance, cuts) =>
    `Cut ${cuts.map(({ side, percent }) => `the ${side} at ${percent}%`).join(', then ') || 'nothing'}.`,
  hints: ({ start, long, least }) => [
    'One cut can make a side five times shorter. What can two do?',
    `Leave the ${long} alone, and cut the ${otherSide(long)} every time.`,
    `Aim for a ${otherSide(long)} of ${Math.floor(start[long] / least)}.`,
  ],
};
