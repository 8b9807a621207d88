// Everything that running a program needs. A page loads it at the first run.
import { gradeProgram, shrinkFailure, type Grade } from '$lib/exercise/grade-program.ts';
import { withProgram } from '$lib/exercise/program-tries.ts';
import type { CodeExercise } from '$lib/exercise/types.ts';
import { runInBrowser } from '../../interpreter/in-browser.ts';
import type { ExerciseProgress } from '../exercise/exercise-progress.svelte.ts';

export { default as Failure } from './Failure.svelte';
export { runInBrowser };

export async function submit<Input>(
  exercise: CodeExercise<Input>,
  progress: ExerciseProgress,
  source: string,
): Promise<Grade<Input>> {
  const { seed } = progress;
  const grade = await gradeProgram(exercise, seed, source, runInBrowser);
  progress.update((attempt) =>
    attempt.seed === seed ? withProgram(attempt, source, grade.verdict) : {},
  );
  return shrinkFailure(exercise, source, grade, runInBrowser);
}
