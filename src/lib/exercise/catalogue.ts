import { exercises as cutting } from '../cutting/exercises/index.ts';
import { exercises as dungeons } from '../dungeons/exercises/index.ts';
import { exercises as layering } from '../layering/exercises/index.ts';
import { exercises as tiles } from '../tiles/exercises/index.ts';
import type { Exercise } from './types.ts';

/** Every exercise, for marking. A lesson imports only its own. */
export const catalogue: ReadonlyMap<string, Exercise> = new Map(
  [...layering, ...cutting, ...dungeons, ...tiles].map((exercise) => [exercise.id, exercise]),
);
