import type { Program } from '../../exercise/language.ts';
import javascript from './write-sweep/generated/solution.js.ts';
import python from './write-sweep/generated/solution.py.ts';

/** It takes the level. */
export const notebook: Program = { functionName: 'fewestCuts', sources: { javascript, python } };
