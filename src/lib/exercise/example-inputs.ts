import type { CodeExercise } from './types.ts';

/** The tests' inputs for stepping through: those of middle size first, which show the most. */
export function exampleInputs<Input>(exercise: CodeExercise<Input>, seed: number): Input[] {
  const sized = exercise
    .cases(seed)
    .map((input) => ({ input, size: JSON.stringify(exercise.args(input)).length }))
    .sort((a, b) => a.size - b.size);
  const middle = sized[Math.floor(sized.length / 2)].size;
  return sized
    .sort((a, b) => Math.abs(a.size - middle) - Math.abs(b.size - middle))
    .map(({ input }) => input);
}
