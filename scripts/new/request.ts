import { existsSync, globSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { InputError } from '../../src/lib/input-error.ts';
import { list } from '../../src/lib/words.ts';

export interface Request {
  kind: 'chapter' | 'lesson' | 'exercise';
  chapter: string;
  /** A chapter's is its own. */
  name: string;
}

const USAGE = `Say what to make:
  npm run new -- chapter NAME
  npm run new -- lesson CHAPTER/NAME
  npm run new -- exercise CHAPTER/NAME`;

// Each word starts with a letter, so that an id and its view's file name can be told from each other.
const NAME = /^[a-z][a-z0-9]*(-[a-z][a-z0-9]*)*$/;
const LONGEST_NAME = 40;
const IGNORED_BY_GIT = ['build', 'dist', 'generated', 'test-results'];
const SHARED_FOLDERS = '{src/{content,lib,components,pages},tests/lib,public}/*';

function checkName(name: string): void {
  if (NAME.test(name) && name.length <= LONGEST_NAME) return;
  throw new InputError(
    `"${name}" cannot be a name. Use up to ${LONGEST_NAME} small letters, digits and hyphens, and start each word with a letter: "shortest-paths".`,
  );
}

/** A draft that git has removed leaves its folders behind, with only generated files in them. */
function holdsSource(path: string): boolean {
  if (statSync(path).isFile()) return true;
  return readdirSync(path).some((name) => name !== 'generated' && holdsSource(join(path, name)));
}

function checkChapterIsFree(root: string, name: string): void {
  if (IGNORED_BY_GIT.includes(name)) {
    throw new InputError(`Git ignores folders named "${name}". Choose another name.`);
  }
  const taken = globSync(SHARED_FOLDERS, { cwd: root }).find(
    (path) => parse(path).name === name && holdsSource(join(root, path)),
  );
  if (taken) throw new InputError(`The name "${name}" is taken by ${taken}. Choose another.`);
}

function checkChapterExists(root: string, chapter: string): void {
  if (existsSync(join(root, 'src/content', chapter, 'chapter.yaml'))) return;
  const files = globSync('src/content/*/chapter.yaml', { cwd: root });
  const chapters = files.map((file) => basename(dirname(file))).sort();
  throw new InputError(`There is no chapter "${chapter}". The chapters are ${list(chapters)}.`);
}

export function readRequest(root: string, args: readonly string[]): Request {
  const [kind, target = ''] = args;
  const names = target.split('/');
  const isKnown = kind === 'chapter' || kind === 'lesson' || kind === 'exercise';
  if (!isKnown || args.length !== 2 || names.length !== (kind === 'chapter' ? 1 : 2)) {
    throw new InputError(USAGE);
  }
  names.forEach(checkName);
  const [chapter, name = chapter] = names;
  if (kind === 'chapter') checkChapterIsFree(root, chapter);
  else checkChapterExists(root, chapter);
  return { kind, chapter, name };
}
