import type { AstroIntegration } from 'astro';
import { createHash } from 'node:crypto';
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import {
  FILE_LIST,
  HASH_LENGTH,
  stamp,
  type Group,
  type ListedFile,
  type Release,
} from '../../src/offline/release.ts';
import { bundle } from './bundle.ts';

const NEVER_KEPT = /^embed\/[^/]+\/|^404\.html$|^sitemap|^sw\.js$|^offline\.json$|\.(ttf|woff)$/;
const NAME = /[\w.~@-]+\.(?:js|css|woff2|wasm|zip|svg|json)\b/g;
const STATIC_IMPORT = /(?:\bfrom|\bimport)\s*["'`]\.\/([^"'`]+)/g;
const POLYFILL = /\/popover/;
const PYTHON = /pyodide\.asm.*\.wasm$|python_stdlib/;

const hashOf = (content: string | Buffer): string =>
  createHash('sha256').update(content).digest('hex').slice(0, HASH_LENGTH);
const isPage = (file: string): boolean => file.endsWith('.html');
const isHashed = (file: string): boolean => file.startsWith('_astro/');
const pathOf = (file: string): string => file.replace(/index\.html$/, '');

function reach(starts: readonly string[], next: (file: string) => readonly string[]): Set<string> {
  const found = new Set(starts);
  for (const file of found) for (const each of next(file)) found.add(each);
  return found;
}

/** Which of a built site's files name which. */
function linksAmong(
  contents: ReadonlyMap<string, Buffer>,
): Record<'named' | 'imported', (file: string) => string[]> {
  const byName = new Map([...contents.keys()].map((file) => [posix.basename(file), file]));
  const finder = (pattern: RegExp): ((file: string) => string[]) => {
    const known = new Map<string, string[]>();
    return (file) => {
      if (!known.has(file)) {
        const text = /\.(html|js)$/.test(file) ? String(contents.get(file)) : '';
        const names = [...text.matchAll(pattern)].map(([whole, part]) => part ?? whole);
        known.set(file, [...new Set(names.flatMap((name) => byName.get(name) ?? []))]);
      }
      return known.get(file) ?? [];
    };
  };
  return { named: finder(NAME), imported: finder(STATIC_IMPORT) };
}

/** Stamps each page of a built site, and writes the service worker and its list of files. */
export async function writeRelease(folder: string, base: string): Promise<void> {
  const all = globSync('**/*', { cwd: folder, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name).slice(join(folder, '/').length))
    .map((file) => file.replaceAll('\\', '/'))
    .sort((a, b) => Number(isPage(a)) - Number(isPage(b)) || (a < b ? -1 : 1));
  const contents = new Map(all.map((file) => [file, readFileSync(join(folder, file))]));
  const read = (file: string): Buffer => contents.get(file) as Buffer;
  const files = all.filter((file) => !NEVER_KEPT.test(file));
  const id = hashOf(files.map((file) => file + hashOf(read(file))).join());
  const { named, imported } = linksAmong(contents);

  for (const page of all.filter(isPage)) {
    const own = named(page).filter((file) => !POLYFILL.test(file) && !NEVER_KEPT.test(file));
    const tag = stamp(id, base, NEVER_KEPT.test(page) ? [] : [...reach(own, imported)]);
    const html = String(read(page)).replace(/<meta name="release"[^>]*>/, () => tag);
    contents.set(page, Buffer.from(html));
    writeFileSync(join(folder, page), html);
  }

  const python = files.filter((file) => PYTHON.test(file));
  const needsPython = (file: string): boolean => named(file).some((each) => PYTHON.test(each));
  const learnersPages = files.filter((file) => isPage(file) && !file.startsWith('teach/'));
  const tools = reach(learnersPages.flatMap(named), named);
  const groupOf = (file: string): Group => {
    if (python.includes(file) || needsPython(file)) return 'python';
    return tools.has(file) || /^(pictures|notebook\/examples)\//.test(file) ? 'tools' : 'course';
  };
  const list = JSON.stringify(
    files.map((file): ListedFile => {
      return [pathOf(file), groupOf(file), read(file).length, gzipSync(read(file)).length];
    }),
  );
  writeFileSync(join(folder, FILE_LIST), list);

  const data = files.filter((file) => !isPage(file) && !isHashed(file));
  const RELEASE: Release = {
    id,
    pages: files.filter(isPage).map(pathOf),
    hashes: Object.fromEntries([
      ...data.map((file) => [file, hashOf(read(file))]),
      [FILE_LIST, hashOf(list)],
    ]),
    python,
  };
  writeFileSync(join(folder, 'sw.js'), await bundle('offline/worker/main.ts', { RELEASE }));
}

/** It must come last, since it takes the hash of every file. */
export function offline(): AstroIntegration {
  let base = '/';
  return {
    name: 'offline',
    hooks: {
      'astro:config:done': ({ config }) => void (base = posix.join('/', config.base, '/')),
      'astro:build:done': ({ dir }) => writeRelease(fileURLToPath(dir), base),
    },
  };
}
