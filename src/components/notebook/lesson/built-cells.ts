import type { Language } from '$lib/exercise/program.ts';
import type { BuiltCell } from '$lib/notebook/lesson-cells.ts';

export type BuiltCells = Readonly<Record<Language, readonly BuiltCell[]>>;

const files = import.meta.glob<BuiltCell[]>('/src/content/*/cells/*.{js,py}', {
  query: '?cells',
  import: 'default',
});

const pathOf = (lesson: string, extension: string): string =>
  `/src/content/${lesson.replace('/', '/cells/')}.${extension}`;

export const hasCells = (lesson: string): boolean => pathOf(lesson, 'js') in files;

/** `lesson` is its chapter and its file's name: `cutting/index`. */
export async function loadBuiltCells(lesson: string): Promise<BuiltCells> {
  const load = (extension: string): Promise<BuiltCell[]> => {
    const path = pathOf(lesson, extension);
    if (!(path in files)) throw new Error(`The cells of ${lesson} need the file ${path}.`);
    return files[path]();
  };
  const [javascript, python] = await Promise.all([load('js'), load('py')]);
  return { javascript, python };
}
