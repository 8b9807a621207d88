import { globSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { parse as parseYaml } from 'yaml';
import { readLesson } from '../../src/components/site/read-lesson.ts';
import { hashText } from '../../src/lib/hash.ts';

/** What more than this share of the lessons need goes into one file for all of them. */
const COMMON_SHARE = 0.5;

interface Graph {
  getModuleInfo(id: string): { importedIds: readonly string[] } | null;
}

const read = (file: string): string => readFileSync(file, 'utf8');

/** For each published lesson, the files that its islands and its page's own scripts start from. */
function lessonEntries(pageScripts: readonly string[]): string[][] {
  return globSync('src/content/*/chapter.yaml')
    .filter((chapter) => !parseYaml(read(chapter))?.draft)
    .flatMap((chapter) =>
      globSync('*.mdx', { cwd: dirname(chapter) }).map((file) => join(dirname(chapter), file)),
    )
    .sort()
    .flatMap((file) => {
      const { islands, frontMatter } = readLesson(read(file));
      if (frontMatter.draft || islands.length === 0) return [];
      const starts = islands.map(({ path }) =>
        path.startsWith('.')
          ? join(dirname(file), path)
          : path.replace('$components', 'src/components'),
      );
      return [[...starts, ...pageScripts].map((path) => normalizePath(resolve(path)))];
    });
}

function lessonsByModule(graph: Graph, entries: string[][]): Map<string, number[]> {
  const users = new Map<string, number[]>();
  entries.forEach((starts, lesson) => {
    const reached = new Set(starts);
    for (const id of reached) {
      for (const imported of graph.getModuleInfo(id)?.importedIds ?? []) reached.add(imported);
      users.set(id, [...(users.get(id) ?? []), lesson]);
    }
  });
  return users;
}

/**
 * Puts the modules that exactly the same lessons need into one file, so that no lesson loads
 * another chapter's. Left alone, the bundler splits by island into dozens of files too small
 * for gzip to do much with.
 */
export function lessonChunks(pageScripts: readonly string[]): Plugin {
  let entries: string[][] | undefined;
  let users: Map<string, number[]> | undefined;
  const name = (id: string, graph: Graph): string | null => {
    entries ??= lessonEntries(pageScripts);
    const lessons = (users ??= lessonsByModule(graph, entries)).get(id);
    if (!lessons) return null;
    if (lessons.length > entries.length * COMMON_SHARE) return 'common';
    return `part-${hashText(lessons.join()).toString(36)}`;
  };
  return {
    name: 'lesson-chunks',
    applyToEnvironment: (environment) => environment.name === 'client',
    options: (options) => ({ ...options, preserveEntrySignatures: 'allow-extension' }),
    outputOptions: (options) => ({
      ...options,
      // Each file lists those that it imports, and gzip can do nothing with a second hash.
      chunkFileNames: ({ name }) =>
        `_astro/${name.startsWith('part-') ? 'part' : '[name]'}.[hash].js`,
      codeSplitting: { includeDependenciesRecursively: false, groups: [{ name }] },
    }),
  };
}
