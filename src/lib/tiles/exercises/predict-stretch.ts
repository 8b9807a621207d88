import * as v from 'valibot';
import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom, type Random } from '../../random.ts';
import { sizeText } from '../narrate/names.ts';
import { stretchText } from '../narrate/tile.ts';
import { PICTURE_NAMES, PICTURE_SIDE, type PictureName } from '../examples/pictures.ts';
import { widening, type Rect, type Size } from '../rect.ts';

export const SHAPES = ['wider', 'round', 'taller'] as const;
export type Shape = (typeof SHAPES)[number];

export interface Round {
  readonly clip: Rect;
  readonly place: Size;
}

export interface StretchInstance {
  readonly picture: PictureName;
  readonly rounds: readonly Round[];
}

export function shapeOf(clip: Size, place: Size): Shape {
  return SHAPES[1 - Math.sign(widening(clip, place) - 1)];
}

export const shapeOfPlace = (place: Size): Shape => shapeOf({ width: 1, height: 1 }, place);

const ROUNDS = 4;

/**
 * The piece and its place are both wide or both tall, so neither shape hints at the answer.
 * For half of the ovals, the side that gains more pixels is not the side that is stretched more.
 */
function roundGiving(shape: Shape, random: Random): Round {
  const outline = random.pick<Shape>(['wider', 'taller']);
  const pixelsMislead = shape === 'round' || random.pick([true, false]);
  for (;;) {
    const [width, height] = [0, 1].map(() => 40 * random.int(2, 7));
    const [across, down] = [0, 1].map(() => random.pick([0.5, 0.75, 1.5, 2]));
    const [x, y] = [width, height].map((side) => random.int(0, PICTURE_SIDE - side));
    const clip = { x, y, width, height };
    const place = { width: width * across, height: height * down };
    const byPixels = SHAPES[1 - Math.sign(place.width - width - (place.height - height))];
    if (
      shapeOf(clip, place) === shape &&
      [clip, place].every((size) => shapeOfPlace(size) === outline) &&
      (byPixels !== shape) === pixelsMislead
    ) {
      return { clip, place };
    }
  }
}

export const predictStretch: StepExercise<StretchInstance, Shape> = {
  id: 'tiles-predict-stretch',
  revision: 2,
  kind: 'predict',
  title: 'What happens to the circle?',
  mistakes: {
    'place-only': 'Judged by the shape of the place alone',
    factors: 'Compared the two stretch factors wrongly',
  },
  move: v.picklist(SHAPES),
  generate(seed) {
    const random = createRandom(seed);
    const rounds = Array.from({ length: ROUNDS }, () => roundGiving(random.pick(SHAPES), random));
    return { picture: random.pick(PICTURE_NAMES), rounds };
  },
  prompt: () =>
    'A piece with a circle drawn on it is stretched to fill a place. Say what happens to the circle.',
  question({ rounds }, done) {
    const { clip, place } = rounds[done.length];
    return `Piece ${done.length + 1} is ${clip.width} wide and ${clip.height} tall. Its place is ${place.width} wide and ${place.height} tall.`;
  },
  choices: () => SHAPES,
  judge({ rounds }, done, move) {
    const { clip, place } = rounds[done.length];
    const working = `${sizeText(clip)} into ${sizeText(place)}. ${stretchText(clip, place)}`;
    if (move === shapeOf(clip, place)) return right(`Yes: ${working}`);
    return move === shapeOfPlace(place)
      ? wrong(
          'place-only',
          `That is the shape of the place, but the piece had a shape too: ${working}`,
        )
      : wrong('factors', working);
  },
  modelMove: ({ rounds }, done) => {
    const round = rounds.at(done.length);
    return round && shapeOf(round.clip, round.place);
  },
  describe: (_instance, _done, move) =>
    ({ wider: 'A wide oval', round: 'Still a circle', taller: 'A tall oval' })[move],
  hints({ rounds }, done) {
    const { clip, place } = rounds[done.length];
    return [
      'Take the width and the height one at a time. What is each multiplied by?',
      `The width is multiplied by ${place.width / clip.width}. Is the height multiplied by more, or by less?`,
    ];
  },
};
