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
  /** It goes beyond its chapter's core. */
  readonly further?: true;
  readonly exercises: readonly OutlineExercise[];
}

/** Only a teacher's own question can be written. */
export type ItemKind = Exercise['kind'] | 'written';

export interface OutlineExercise extends Pick<Exercise, 'id' | 'title' | 'revision'> {
  readonly kind: ItemKind;
  /** Where it is explained: a section of its lesson, the whole lesson, or the whole chapter. */
  readonly explanation: { readonly title: string; readonly path: string };
  /** For teachers: with the topics, it can give a closing problem's method away. */
  readonly teaches: string;
  readonly topics: readonly OutlineTopic[];
}

export interface OutlineTopic {
  readonly id: string;
  readonly name: string;
}

/** The id, in its lesson, of the place where an exercise's explanation starts. */
export const explanationAnchor = (exerciseId: string): string => `about-${exerciseId}`;

/** A chapter's closing problems leave it to the learner to see which idea they need. */
export const hidesMethod = (lessonPath: string): boolean => lessonPath.endsWith('/elsewhere/');

/** `…/cutting/figures/SortThenSweep.svelte` → `cutting-sort-then-sweep`. */
export function idOfView(path: string): string {
  const [chapter, , file] = path.split('/').slice(-3);
  const name = file.replace('.svelte', '').replace(/\B[A-Z]/g, '-$&');
  return `${chapter}-${name.toLowerCase()}`;
}

export interface PlacedExercise extends OutlineExercise {
  readonly chapter: OutlineChapter;
  readonly lesson: OutlineLesson;
}

/** Every exercise by its id, in the course's order. */
export function placeExercises(outline: Outline): Map<string, PlacedExercise> {
  const placed = outline.flatMap((chapter) =>
    chapter.lessons.flatMap((lesson) =>
      lesson.exercises.map((exercise) => ({ ...exercise, chapter, lesson })),
    ),
  );
  return new Map(placed.map((exercise) => [exercise.id, exercise]));
}

/** The topics in alphabetical order, each with its exercises in the order given. */
export function exercisesByTopic<Item extends Pick<OutlineExercise, 'topics'>>(
  all: readonly Item[],
): { topic: OutlineTopic; exercises: Item[] }[] {
  const topics = new Map(all.flatMap((each) => each.topics).map((topic) => [topic.id, topic]));
  return [...topics.values()]
    .sort((a, b) => a.name.localeCompare(b.name, 'en'))
    .map((topic) => ({
      topic,
      exercises: all.filter((each) => each.topics.some(({ id }) => id === topic.id)),
    }));
}
