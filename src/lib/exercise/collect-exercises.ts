import type { Exercise } from './types.ts';

const isExercise = (value: unknown): value is Exercise =>
  typeof value === 'object' && value !== null && 'id' in value && 'kind' in value;

/** The one definition that each file exports, by id. `files` maps a path to its module. */
export function collectExercises(files: Readonly<Record<string, object>>): Map<string, Exercise> {
  const exercises = new Map<string, Exercise>();
  for (const [path, module] of Object.entries(files)) {
    const found = Object.values(module).filter(isExercise);
    if (found.length !== 1) {
      throw new Error(`${path} must export one exercise. Helpers go in shared/.`);
    }
    const [exercise] = found;
    if (exercises.has(exercise.id)) throw new Error(`${path} repeats the id ${exercise.id}.`);
    exercises.set(exercise.id, exercise);
  }
  return exercises;
}
