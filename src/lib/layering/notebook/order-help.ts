import { entry } from '../../notebook/course/help-entry.ts';

export const help = [
  entry(
    'orderOf(count, arrows)',
    'Sorts the items 0 to count − 1 so that each arrow [a, b] has a before b. It gives an order, or a cycle if there is none.',
    'orderOf(3, [[2, 0], [0, 1]])',
  ),
  entry(
    'drawArrows(arrows)',
    'Draws patterns round a ring, with an arrow for each pair [a, b]. Any cycle is marked.',
    'drawArrows([[2, 0], [0, 1], [2, 3]])',
  ),
];
