import type { OutlineTopic } from '$lib/outline.ts';
import type { Island } from './read-lesson.ts';

/** What a lesson's front matter says of its figures and exercises, by the names that it imports. */
export interface LessonTopics {
  readonly topics: Readonly<Record<string, readonly string[]>>;
  readonly teaches: Readonly<Record<string, string>>;
}

/** Throws for a topic that is not in the list, and for a name that the lesson does not import. */
export function checkTopics(
  lessonId: string,
  { topics, teaches }: LessonTopics,
  islands: readonly Pick<Island, 'name'>[],
  known: readonly OutlineTopic[],
): void {
  const topic = Object.keys(topics).find((id) => !known.some((each) => each.id === id));
  if (topic) throw new Error(`${lessonId} teaches “${topic}”, which is not in topics.yaml.`);
  const names = [...Object.values(topics).flat(), ...Object.keys(teaches)];
  const stray = names.find((name) => !islands.some((island) => island.name === name));
  if (stray)
    throw new Error(`${lessonId} names ${stray} in its front matter, and never imports it.`);
}

export const topicsOf = (
  { topics }: LessonTopics,
  island: Pick<Island, 'name'>,
  known: readonly OutlineTopic[],
): OutlineTopic[] =>
  known.filter(({ id }) => topics[id]?.includes(island.name)).map(({ id, name }) => ({ id, name }));
