import { existsSync, globSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { format, getFileInfo, resolveConfig } from 'prettier';
import { parse as parseYaml } from 'yaml';
import { readLesson } from '../../src/components/site/read-lesson.ts';
import { InputError } from '../../src/lib/input-error.ts';
import { idOfView } from '../../src/lib/outline.ts';
import type { Request } from './request.ts';

const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
const FIRST_EXERCISE = 'best-so-far';

export type NewFile = readonly [path: string, text: string];

const capital = (word: string): string => word[0].toUpperCase() + word.slice(1);
const find = (pattern: string, cwd: string): string[] =>
  globSync(pattern, { cwd })
    .map((path) => path.replaceAll('\\', '/'))
    .sort();

/** One more than the last chapter's, or than that of the chapter's last lesson. */
function nextOrder(root: string, { kind, chapter }: Request): number {
  const texts = (pattern: string): string[] =>
    find(pattern, root).map((path) => readFileSync(join(root, path), 'utf8'));
  const earlier: { order?: number }[] =
    kind === 'chapter'
      ? texts('src/content/*/chapter.yaml').map((text) => parseYaml(text))
      : texts(`src/content/${chapter}/*.mdx`)
          .map((text) => readLesson(text).frontMatter)
          .filter(({ minutes }) => minutes);
  return Math.max(0, ...earlier.map(({ order = 0 }) => order)) + 1;
}

/** A template's files, with its blanks filled in, in their paths too. */
export function fillTemplate({ kind, chapter, name }: Request, order = 0): NewFile[] {
  const blanks: Record<string, string> = {
    __chapter__: chapter,
    __name__: name,
    __Name__: name.split('-').map(capital).join(''),
    __Title__: capital(name.replaceAll('-', ' ')),
    __order__: String(order),
  };
  const fill = (text: string): string =>
    text.replace(/__[a-z]+__/gi, (blank) => blanks[blank] ?? blank);
  const folder = join(PROJECT, 'templates', kind);
  return find('**', folder)
    .filter((path) => statSync(join(folder, path)).isFile() && !path.includes('/generated/'))
    .map((path) => [fill(path), fill(readFileSync(join(folder, path), 'utf8'))]);
}

function checkNothingClashes(root: string, files: readonly NewFile[]): void {
  const views = find('src/components/*/{figures,exercises}/*.svelte', root);
  for (const [path] of files) {
    if (existsSync(join(root, path))) throw new InputError(`${path} already exists.`);
    const twin =
      path.endsWith('.svelte') && views.find((view) => idOfView(view) === idOfView(path));
    if (twin) throw new InputError(`${twin} already has the id ${idOfView(path)}.`);
  }
}

/** A longer or shorter name moves the line breaks. */
async function formatted([path, text]: NewFile): Promise<NewFile> {
  const filepath = join(PROJECT, path);
  const ignorePath = join(PROJECT, '.prettierignore');
  const { inferredParser } = await getFileInfo(filepath, { ignorePath });
  if (!inferredParser) return [path, text];
  return [path, await format(text, { ...(await resolveConfig(filepath)), filepath })];
}

/** Writes new files only, and none at all if one is in the way. Returns their paths. */
export async function scaffold(root: string, request: Request): Promise<string[]> {
  const files = fillTemplate(request, request.kind === 'exercise' ? 0 : nextOrder(root, request));
  if (request.kind === 'chapter') {
    files.push(...fillTemplate({ ...request, kind: 'exercise', name: FIRST_EXERCISE }));
  }
  checkNothingClashes(root, files);
  for (const [path, text] of await Promise.all(files.map(formatted))) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, { flag: 'wx' });
  }
  return files.map(([path]) => path);
}
