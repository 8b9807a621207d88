import { entry } from '../../notebook/course/help-entry.ts';

export const help = [
  entry(
    'randomPrizes(size, seed)',
    'Random segments, each with a start, an end and a prize: 10, unless you give a size.',
    'randomPrizes(6)',
  ),
  entry(
    'bestPrizes(segments)',
    'The most that segments which do not touch can win. It has total, and chosen: the indexes of the segments to keep.',
    'bestPrizes([[1, 4, 3], [3, 8, 5], [6, 9, 4]])',
  ),
  entry(
    'drawPrizes(segments, chosen)',
    'Draws segments with their prizes. Those whose indexes are in chosen get a star.',
    'drawPrizes([[1, 4, 3], [3, 8, 5], [6, 9, 4]], [0, 2])',
  ),
];
