import type { Assignment } from '$lib/classroom/model.ts';
import { placeExercises, type Outline, type PlacedExercise } from '$lib/outline.ts';

export function exercisesOf(assignment: Assignment, outline: Outline): PlacedExercise[] {
  const placed = placeExercises(outline);
  return assignment.exercises.flatMap((id) => placed.get(id) ?? []);
}

export function dueInWords(due: string): string {
  return new Date(`${due}T12:00`).toLocaleDateString('en-GB', { dateStyle: 'full' });
}

/** Text as part of a file's name, in any script. */
export const fileStem = (text: string): string =>
  text.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'solvable';
