import { getCollection } from 'astro:content';
import type { Language } from '$lib/exercise/program.ts';
import type { Notebook } from '$lib/notebook/notebook.ts';
import { joinNotebook } from '$lib/notebook/sections.ts';
import { getChapters } from '../site/course.ts';

export interface ShippedNotebook {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  /** The id of its chapter. The tour has none. */
  readonly chapter?: string;
}

const programs = import.meta.glob<string>('/src/content/**/notebooks/*.{js,py}', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The tour, and then each published chapter's investigations. */
export async function getShippedNotebooks(): Promise<ShippedNotebook[]> {
  const entries = await getCollection('notebooks');
  return [undefined, ...(await getChapters()).map(({ id }) => id)].flatMap((chapter) =>
    entries
      .filter(({ id }) => id.startsWith(chapter ? `${chapter}/` : 'notebooks/'))
      .map(({ id, data }) => ({ name: id.slice(id.lastIndexOf('/') + 1), ...data, chapter })),
  );
}

export async function getShippedNotebook(name: string, language: Language): Promise<Notebook> {
  const found = await getCollection('notebooks', ({ id }) => id.endsWith(`/${name}`));
  if (found.length !== 1) throw new Error(`${found.length} notebooks are named “${name}”.`);
  const [{ id, data, body = '' }] = found;
  const path = `/src/content/${id}.${language === 'python' ? 'py' : 'js'}`;
  if (!(path in programs)) throw new Error(`The notebook “${name}” needs the file ${path}.`);
  return joinNotebook(language, data.title, body, programs[path]);
}
