import type { Exercise } from './exercise/types.ts';

/** The course's table of contents, as plain data that a page can hand to an island. */
export type Outline = readonly OutlineChapter[];

export interface OutlineChapter {
  readonly id: string;
  readonly number: number;
  readonly title: string;
  readonly lessons: readonly OutlineLesson[];
}

export interface OutlineLesson {
  readonly path: string;
  readonly title: string;
  readonly minutes?: number;
  readonly exercises: readonly OutlineExercise[];
}

export type OutlineExercise = Pick<Exercise, 'id' | 'title' | 'kind'>;

/** `…/cutting/figures/SortThenSweep.svelte` → `cutting-sort-then-sweep`. */
export function idOfView(path: string): string {
  const [chapter, , file] = path.split('/').slice(-3);
  const name = file.replace('.svelte', '').replace(/(?<=.)[A-Z]/g, '-$&');
  return `${chapter}-${name.toLowerCase()}`;
}
