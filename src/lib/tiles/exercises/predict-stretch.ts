import * as v from 'valibot';
import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom, type Random } from '../../random.ts';
import { sizeText } from '../narrate/names.ts';
import { stretchText } from '../narrate/tile.ts';
import { PICTURE_NAMES, PICTURE_SIDE, type PictureName } from '../examples/pictures.ts';
import { widening, type Rect, type Size } from '../rect.ts';

const SHAPES = ['wider', 'round', 'taller'] as const;
export type Shape = (typeof SHAPES)[number];

interface Round {
  readonly clip: Rect;
  readonly place: Size;
}

export interface StretchInstance {
  readonly picture: PictureName;
  readonly rounds: readonly Round[];
}

function shapeOf(clip: Size, place: Size): Shape {
  return SHAPES[1 - Math.sign(widening(clip, place) - 1)];
}

const shapeOfPlace = (place: Size): Shape => shapeOf({ width: 1, height: 1 }, place);

/** In a misleading round, the shape of the place alone points to a wrong answer. */
function roundGiving(shape: Shape, misleading: boolean, random: Random): Round {
  for (;;) {
    const [width, height] = [0, 1].map(() => 40 * random.int(2, 7));
    const [across, down] = [0, 1].map(() => random.pick([0.5, 1, 1.5, 2]));
    const [x, y] = [width, height].map((side) => random.int(0, PICTURE_SIDE - side));
    const [clip, place] = [
      { x, y, width, height },
      { width: width * across, height: height * down },
    ];
    const misleads = shapeOfPlace(place) !== shape;
    if (shapeOf(clip, place) === shape && misleads === misleading && (across !== 1 || down !== 1)) {
      return { clip, place };
    }
  }
}

export const predictStretch: StepExercise<StretchInstance, Shape> = {
  id: 'tiles-predict-stretch',
  kind: 'predict',
  title: 'What happens to the circle?',
  mistakes: {
    'place-only': 'Judged by the shape of the place alone',
    factors: 'Compared the two stretch factors wrongly',
  },
  move: v.picklist(SHAPES),
  generate(seed) {
    const random = createRandom(seed);
    const shapes = [random.pick<Shape>(['wider', 'taller']), ...random.shuffled(SHAPES)];
    const rounds = shapes.map((shape, index) => roundGiving(shape, index > 0, random));
    return { picture: random.pick(PICTURE_NAMES), rounds };
  },
  prompt: () =>
    'A clip with a circle drawn on it is stretched to fill a place. Say what becomes of the circle.',
  question({ rounds }, done) {
    const { clip, place } = rounds[done.length];
    return `${done.length > 0 ? 'The next' : 'The'} clip is ${clip.width} wide and ${clip.height} tall. The place is ${place.width} wide and ${place.height} tall.`;
  },
  choices: () => SHAPES,
  judge({ rounds }, done, move) {
    const { clip, place } = rounds[done.length];
    const working = `${sizeText(clip)} into ${sizeText(place)}. ${stretchText(clip, place)}`;
    if (move === shapeOf(clip, place)) return right(`Yes: ${working}`);
    return move === shapeOfPlace(place)
      ? wrong(
          'place-only',
          `That is the shape of the place, but the clip had a shape too: ${working}`,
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
