import { createRandom } from '../../random.ts';
import { MAX_HEIGHT, type Peaks } from '../peaks.ts';

export const FIRST_PEAKS: Peaks = [30, 12, 47, 41, 85, 26, 60];

export function randomPeaks(seed: number): Peaks {
  const random = createRandom(seed);
  return FIRST_PEAKS.map(() => random.int(1, MAX_HEIGHT));
}
