import * as v from 'valibot';
import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom, type Random } from '../../random.ts';
import { ratioText, sizeText } from '../narrate/names.ts';
import { PICTURE_NAMES, type PictureName } from '../examples/pictures.ts';
import { aspectRatio, cutInTwo, longerSide, otherSide, type Rect, type Side } from '../rect.ts';
import { USUAL_BAND } from '../settings.ts';

export interface RatioInstance {
  readonly picture: PictureName;
  readonly tile: Rect;
  /** The tile of the second question. Revision 1 asks about `tile` again. */
  readonly second?: Rect;
  /** The band of the last question. */
  readonly band: number;
}

export interface WorstCut {
  readonly tile: Rect;
  readonly side: Side;
  readonly band: number;
  readonly at: number;
  readonly part: Rect;
}

/** Every answer that each question can have, and 5, which the lesson makes tempting. */
const CHOICES = [
  [2, 2.4, 2.5, 2.8, 3.2, 3.6, 4, 5],
  [5, 6, 8, 10, 15, 20, 25],
  [2.5, 4, 5, 8, 10, 20],
];

function tileOf(ratio: number, random: Random): Rect {
  const short = random.pick([40, 60, 80, 100, 120]);
  const [width, height] = random.shuffled([short, Math.round(short * ratio)]);
  return { x: 0, y: 0, width, height };
}

export const tidy = (ratio: number): number => Math.round(ratio * 10) / 10;

/** The worst cut is always at the edge of the band. */
function worstCut(tile: Rect, side: Side, band: number): WorstCut {
  const at = (tile[side] * (100 - band)) / 200;
  const [part] = cutInTwo(tile, side, at).sort((a, b) => aspectRatio(b) - aspectRatio(a));
  return { tile, side, band, at, part };
}

/** The cut that answers each question. */
export function worstCuts({ tile, second = tile, band }: RatioInstance): WorstCut[] {
  return [
    worstCut(tile, longerSide(tile), USUAL_BAND),
    worstCut(second, otherSide(longerSide(second)), USUAL_BAND),
    worstCut({ x: 0, y: 0, width: 400, height: 400 }, 'width', band),
  ];
}

export function worstCutText({ tile, side, at, part }: WorstCut): string {
  return `Cutting the ${side} of a ${sizeText(tile)} tile at ${at} leaves a part of ${sizeText(part)}, whose ratio is ${ratioText(aspectRatio(part))}.`;
}

const answers = (instance: RatioInstance): number[] =>
  worstCuts(instance).map(({ part }) => tidy(aspectRatio(part)));

export const predictRatio: StepExercise<RatioInstance, number> = {
  id: 'tiles-predict-ratio',
  revision: 2,
  kind: 'predict',
  title: 'How bad can it get?',
  mistakes: {
    'too-low': 'Missed the worst cut',
    'too-high': 'Gave a ratio that no allowed cut reaches',
  },
  move: v.number(),
  generate(seed) {
    const random = createRandom(seed);
    return {
      picture: random.pick(PICTURE_NAMES),
      tile: tileOf(random.pick([1.25, 2, 2.5, 3, 3.5, 4, 4.5]), random),
      second: tileOf(random.pick([1.2, 1.6, 2, 3, 4, 5]), random),
      band: random.pick([20, 50, 75, 80, 90]),
    };
  },
  prompt: () =>
    'Imagine the unluckiest cut that each rule allows. Ignore rounding, and give the worst aspect ratio that it can make.',
  question: ({ tile, second = tile, band }, done) =>
    [
      `A ${sizeText(tile)} tile is cut once across its longer side, in the middle 60%. How bad can a part be?`,
      `Now a ${sizeText(second)} tile may be cut across either side, still in the middle 60%. How bad can a part be?`,
      `A square picture is cut again and again across the longer side, now in the middle ${band}%. How bad can a tile ever get?`,
    ][done.length],
  choices: (_instance, done) => CHOICES[done.length],
  judge(instance, done, move) {
    const answer = answers(instance)[done.length];
    if (move === answer) return right(worstCutText(worstCuts(instance)[done.length]));
    return move < answer
      ? wrong(
          'too-low',
          `It can be worse than ${move}. Push the cut to the very edge of the band, and look at both parts.`,
        )
      : wrong(
          'too-high',
          `No allowed cut gets as far as ${move}. Work out the parts for a cut at the edge of the band.`,
        );
  },
  modelMove: (instance, done) => answers(instance).at(done.length),
  describe: (_instance, _done, move) => String(move),
  hints(instance, done) {
    const { tile, side, at } = worstCuts(instance)[done.length];
    return [
      [
        'The worst cut is at the edge of the band. Either the small part or the large one may be the thinner.',
        'Which side would you cut to make a thin tile thinner still?',
        'The worst case is a square, cut at the edge of the band.',
      ][done.length],
      `The parts are ${cutInTwo(tile, side, at).map(sizeText).join(' and ')}. Divide each one’s longer side by its shorter.`,
    ];
  },
};
