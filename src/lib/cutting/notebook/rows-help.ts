import { entry } from '../../notebook/course/help-entry.ts';

export const help = [
  entry(
    'fewestRows(segments)',
    'Hangs the segments so that none in a row touch. It has count, the fewest rows, and rows: each segment’s row, from 0.',
    'fewestRows(exampleLevel())',
  ),
  entry(
    'drawRows(segments, rows)',
    'Draws each segment in its row. Row 0 is drawn as A.',
    'drawRows(exampleLevel(), fewestRows(exampleLevel()).rows)',
  ),
];
