import { getCollection, type CollectionEntry } from 'astro:content';
import { catalogue } from '$lib/exercise/catalogue.ts';
import {
  explanationAnchor,
  hidesMethod,
  idOfView,
  type Outline,
  type OutlineExercise,
} from '$lib/outline.ts';
import { checkTopics, topicsOf } from './lesson-topics.ts';
import { readLesson, type Island } from './read-lesson.ts';
import { TOPICS } from './topic-list.ts';

export type Chapter = CollectionEntry<'chapters'>;
export type Lesson = CollectionEntry<'lessons'>;

/** Drafts are left out of everything unless they are asked for, as their own pages do. */
interface Scope {
  withDrafts?: boolean;
}

export const chapterIdOf = (lesson: Lesson): string => lesson.id.split('/')[0];

export async function getChapters({ withDrafts }: Scope = {}): Promise<Chapter[]> {
  const chapters = await getCollection('chapters', ({ data }) => withDrafts || !data.draft);
  return chapters.toSorted((a, b) => a.data.order - b.data.order);
}

/** A sandbox comes last, so that a new lesson needs no other file renumbered. */
export async function getLessons({ withDrafts }: Scope = {}): Promise<Lesson[]> {
  const lessons = await getCollection('lessons', ({ data }) => withDrafts || !data.draft);
  const isSandbox = ({ data }: Lesson): number => Number(data.minutes === undefined);
  return lessons.toSorted((a, b) => isSandbox(a) - isSandbox(b) || a.data.order - b.data.order);
}

export function accentOf(chapter: Chapter | undefined): Record<string, string> {
  if (!chapter) return {};
  const { light, dark } = chapter.data.accent;
  return { 'data-accent': '', style: `--accent-light:${light};--accent-dark:${dark}` };
}

// Every page asks for the outline, so each text is parsed once.
const islandsByBody = new Map<string, Island[]>();

export function islandsOf({ body = '' }: Lesson): Island[] {
  const islands = islandsByBody.get(body) ?? readLesson(body).islands;
  islandsByBody.set(body, islands);
  return islands;
}

/** A figure or an exercise is a draft until a published lesson shows it. */
export async function getPublishedViewIds(): Promise<Set<string>> {
  const chapters = (await getChapters()).map(({ id }) => id);
  const lessons = (await getLessons()).filter((lesson) => chapters.includes(chapterIdOf(lesson)));
  return new Set(
    lessons
      .flatMap(islandsOf)
      .filter(({ isShown }) => isShown)
      .map(({ path }) => idOfView(path)),
  );
}

/** The exercises that a lesson shows, in the order in which it shows them. */
function exercisesOf(lesson: Lesson, chapterTitle: string): OutlineExercise[] {
  const lessonId = lesson.id;
  checkTopics(lessonId, lesson.data, islandsOf(lesson), TOPICS);
  return islandsOf(lesson)
    .filter(({ path }) => path.split('/').at(-2) === 'exercises')
    .map(({ name, path, isShown, section = lesson.data.title }) => {
      const id = idOfView(path);
      const exercise = catalogue.get(id);
      if (!exercise) throw new Error(`${lessonId} imports ${id}, which is not in the catalogue.`);
      if (!isShown) throw new Error(`${lessonId} imports ${id} and does not show it.`);
      const explanation = hidesMethod(`/${lessonId}/`)
        ? { title: chapterTitle, path: `/${chapterIdOf(lesson)}/` }
        : { title: section, path: `/${lessonId}/#${explanationAnchor(id)}` };
      const { title, kind, revision } = exercise;
      const teaches = lesson.data.teaches[name] ?? '';
      const topics = topicsOf(lesson.data, { name }, TOPICS);
      return { id, title, kind, revision, explanation, teaches, topics };
    });
}

export async function getOutline(scope: Scope = {}): Promise<Outline> {
  const lessons = await getLessons(scope);
  return (await getChapters(scope)).map(({ id, data }) => ({
    id,
    number: data.order,
    title: data.title,
    lessons: lessons
      .filter((lesson) => chapterIdOf(lesson) === id)
      .map((lesson) => ({
        path: `/${lesson.id}/`,
        title: lesson.data.title,
        minutes: lesson.data.minutes,
        further: lesson.data.further || undefined,
        exercises: exercisesOf(lesson, data.title),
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
export async function getGlossary(scope: Scope = {}): Promise<GlossaryEntry[]> {
  const entries = (await getChapters(scope)).flatMap((chapter) =>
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
