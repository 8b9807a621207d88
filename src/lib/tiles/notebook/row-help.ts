import { entry } from '../../notebook/course/help-entry.ts';

export const help = [
  entry(
    'countInversions(values)',
    'The number of pairs in a list that have the larger number first. It is the fewest swaps of neighbours that sort the list.',
    'countInversions([3, 1, 2])',
  ),
  entry(
    'drawRow(values)',
    'Draws a list of numbers as strips of a picture, each with a string to its sorted place. Each crossing is an inversion.',
    'drawRow([3, 1, 4, 2])',
  ),
];
