import type { Program } from '../../exercise/language.ts';
import javascript from './write-falling/generated/solution.js.ts';
import python from './write-falling/generated/solution.py.ts';

/** It takes a sequence and a table. */
export const notebook: Program = {
  functionName: 'layerByFalling',
  sources: { javascript, python },
};
