import { catalogue } from '$lib/exercise/catalogue.ts';
import type { Exercise } from '$lib/exercise/types.ts';
import { hidesMethod, idOfView } from '$lib/outline.ts';
import {
  chapterIdOf,
  getChapters,
  getLessons,
  islandsOf,
  type Chapter,
  type Lesson,
} from './course.ts';
import { readFirst } from './reading-order.ts';
import { TOPICS, type Topic } from './topic-list.ts';

export interface TopicView {
  readonly title: string;
  readonly path: string;
  readonly kind: 'figure' | Exercise['kind'];
}

export interface TopicLesson {
  readonly lesson: Lesson;
  readonly chapter: Chapter;
  readonly first: readonly Lesson[];
  readonly views: readonly TopicView[];
}

const figureSources = import.meta.glob<string>('../*/figures/*.svelte', {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** A figure gives its title to its frame, as the first `title` in its file. */
function figureTitle(id: string): string {
  const [, source = ''] =
    Object.entries(figureSources).find(([path]) => idOfView(path) === id) ?? [];
  const title = /\stitle="([^"{]+)"/.exec(source)?.[1];
  if (!title) throw new Error(`${id} is listed under a topic, so its file needs a title="…".`);
  return title;
}

function viewsOf(lesson: Lesson, topic: Topic): TopicView[] {
  return islandsOf(lesson)
    .filter(({ name }) => lesson.data.topics[topic.id].includes(name))
    .map(({ path }) => {
      const id = idOfView(path);
      const { title, kind } = catalogue.get(id) ?? {
        title: figureTitle(id),
        kind: 'figure' as const,
      };
      return { title, kind, path: `/${lesson.id}/#${id}` };
    });
}

/** The lessons that teach a topic, its main one first. Closing problems would lose their point here. */
export async function lessonsOfTopic(topic: Topic): Promise<TopicLesson[]> {
  const all = await getLessons();
  const found = (await getChapters()).flatMap((chapter) =>
    all
      .filter((lesson) => chapterIdOf(lesson) === chapter.id && topic.id in lesson.data.topics)
      .filter((lesson) => !hidesMethod(`/${lesson.id}/`))
      .map((lesson) => ({
        lesson,
        chapter,
        first: readFirst(lesson, all),
        views: viewsOf(lesson, topic),
      })),
  );
  const main = found.find(({ lesson }) => lesson.id === topic.main);
  if (topic.main && !main) throw new Error(`${topic.main} does not teach “${topic.id}”.`);
  return main ? [main, ...found.filter((each) => each !== main)] : found;
}

/** Every name of each topic for which this is the lesson to start with. */
export async function topicNamesOf(lesson: Lesson): Promise<string[]> {
  const names = [];
  for (const topic of TOPICS.filter(({ id }) => id in lesson.data.topics)) {
    const [main] = await lessonsOfTopic(topic);
    if (main?.lesson.id === lesson.id) names.push(topic.name, ...topic.also);
  }
  return names;
}
