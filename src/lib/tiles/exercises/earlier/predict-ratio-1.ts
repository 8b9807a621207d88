import { createRandom } from '../../../random.ts';
import { PICTURE_NAMES } from '../../examples/pictures.ts';
import { ratioBound } from '../../experiments/bound.ts';
import { aspectRatio } from '../../rect.ts';
import { predictRatio, tidy } from '../predict-ratio.ts';

export const first: typeof predictRatio = {
  ...predictRatio,
  revision: 1,
  generate(seed) {
    const random = createRandom(seed);
    const short = random.pick([40, 60, 80, 100, 120]);
    const long = short * random.pick([1.25, 2, 3, 3.5, 4, 4.5]);
    const [width, height] = random.shuffled([short, long]);
    return {
      picture: random.pick(PICTURE_NAMES),
      tile: { x: 0, y: 0, width, height },
      band: random.pick([50, 75, 80, 90]),
    };
  },
  choices(instance, done) {
    const ratio = aspectRatio(instance.tile);
    const bound = ratioBound(instance.band);
    const options = [
      [ratio, 5, 5 / ratio, 0.8 * ratio, 5 * ratio],
      [ratio, 5, 1.25 * ratio, 5 * ratio, 25 * ratio],
      [2, bound / 2, 5, bound, 2 * bound, bound ** 2],
    ][done.length];
    return [...new Set(options.map(tidy))].sort((a, b) => a - b);
  },
};
