import { createRandom, type Random } from '../../../random.ts';
import { PICTURE_NAMES, PICTURE_SIDE } from '../../examples/pictures.ts';
import {
  predictStretch,
  shapeOf,
  shapeOfPlace,
  SHAPES,
  type Round,
  type Shape,
} from '../predict-stretch.ts';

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

export const first: typeof predictStretch = {
  ...predictStretch,
  revision: 1,
  generate(seed) {
    const random = createRandom(seed);
    const shapes = [random.pick<Shape>(['wider', 'taller']), ...random.shuffled(SHAPES)];
    const rounds = shapes.map((shape, index) => roundGiving(shape, index > 0, random));
    return { picture: random.pick(PICTURE_NAMES), rounds };
  },
};
