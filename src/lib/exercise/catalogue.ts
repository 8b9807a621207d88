import { collectExercises } from './collect-exercises.ts';
import { definitionFiles } from './generated/definition-files.ts';
import type { Exercise } from './types.ts';

/** Every exercise, in no useful order, for marking. A lesson imports only its own. */
export const catalogue: ReadonlyMap<string, Exercise> = collectExercises(definitionFiles);
