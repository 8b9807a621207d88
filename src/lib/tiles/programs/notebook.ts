import type { Program } from '../../exercise/language.ts';
import { inOrder } from '../algorithms/cycles.ts';
import type { SplitSettings } from '../settings.ts';
import { diceFor } from '../algorithms/split.ts';
import javascript from './generated/notebook.js.ts';
import python from './generated/notebook.py.ts';

export const notebook: Program = { functionName: 'splitPicture', sources: { javascript, python } };

/** With these arguments the notebook's function cuts the very board that the library does. */
export function notebookArgs(settings: SplitSettings): [SplitSettings, number[], number[]] {
  const { random, choices } = diceFor(settings.seed);
  return [
    settings,
    inOrder(settings.tiles).map(() => random.float()),
    inOrder(2 * settings.tiles).map(() => choices.float()),
  ];
}
