import { getCollection, type CollectionEntry } from 'astro:content';
import { catalogue } from '$lib/exercise/catalogue.ts';
import { idOfView, type Outline, type OutlineExercise } from '$lib/outline.ts';

export type Chapter = CollectionEntry<'chapters'>;
export type Lesson = CollectionEntry<'lessons'>;

const inOrder = <Entry extends Chapter | Lesson>(entries: Entry[]): Entry[] =>
  entries.toSorted((a, b) => a.data.order - b.data.order);

export const chapterIdOf = (lesson: Lesson): string => lesson.id.split('/')[0];

export async function getChapters(): Promise<Chapter[]> {
  return inOrder(await getCollection('chapters'));
}

export function accentOf(chapter: Chapter | undefined): Record<string, string> {
  if (!chapter) return {};
  const { light, dark } = chapter.data.accent;
  return { 'data-accent': '', style: `--accent-light:${light};--accent-dark:${dark}` };
}

/** The exercises that a lesson shows, in the order in which it shows them. */
function exercisesOf({ id: lessonId, body = '' }: Lesson): OutlineExercise[] {
  const imports = [...body.matchAll(/^import (\w+) from '(.+\/exercises\/\w+\.svelte)'/gm)];
  return imports
    .map(([, name, path]) => ({ id: idOfView(path), at: body.indexOf(`<${name} `) }))
    .toSorted((a, b) => a.at - b.at)
    .map(({ id, at }) => {
      const exercise = catalogue.get(id);
      if (!exercise) throw new Error(`${lessonId} imports ${id}, which is not in the catalogue.`);
      if (at < 0) throw new Error(`${lessonId} imports ${id} and does not show it.`);
      return { id, title: exercise.title, kind: exercise.kind };
    });
}

export async function getOutline(): Promise<Outline> {
  const lessons = inOrder(await getCollection('lessons'));
  return (await getChapters()).map(({ id, data }) => ({
    id,
    number: data.order,
    title: data.title,
    lessons: lessons
      .filter((lesson) => chapterIdOf(lesson) === id)
      .map((lesson) => ({
        path: `/${lesson.id}/`,
        title: lesson.data.title,
        minutes: lesson.data.minutes,
        exercises: exercisesOf(lesson),
      })),
  }));
}

export interface GlossaryEntry {
  term: string;
  slug: string;
  meaning: string;
  chapter: Chapter;
}

/** A term that several chapters explain keeps the meaning that the first of them gives. */
export async function getGlossary(): Promise<GlossaryEntry[]> {
  const entries = (await getChapters()).flatMap((chapter) =>
    Object.entries(chapter.data.terms).map(([term, meaning]) => ({
      term,
      slug: term.toLowerCase().replace(/\W+/g, '-'),
      meaning,
      chapter,
    })),
  );
  return entries
    .filter((entry, index) => entries.findIndex(({ slug }) => slug === entry.slug) === index)
    .toSorted((a, b) => a.term.localeCompare(b.term, 'en'));
}
