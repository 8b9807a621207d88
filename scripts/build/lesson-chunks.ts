import { globSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { parse as parseYaml } from 'yaml';
import { readLesson } from '../../src/components/site/read-lesson.ts';
import { groupModules, type Module } from './group-modules.ts';

/** Characters of source to a gzipped byte. Most of a package is comments, or is never used. */
const SHRINKAGE = { own: 7, package: 25 };

interface Graph {
  getModuleInfo(id: string): { code: string | null; importedIds: readonly string[] } | null;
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

function modulesOf(graph: Graph, entries: string[][]): Map<string, Module> {
  const modules = new Map<string, Module>();
  const reached = new Set(entries.flat());
  for (const id of reached) {
    const { code, importedIds: imports = [] } = graph.getModuleInfo(id) ?? {};
    const shrinkage = SHRINKAGE[id.includes('/node_modules/') ? 'package' : 'own'];
    modules.set(id, { size: (code?.length ?? 0) / shrinkage, imports });
    for (const imported of imports) reached.add(imported);
  }
  return modules;
}

/**
 * Bundles the lessons' modules into a few files, by the lessons that share them. Left alone, the
 * bundler splits by island into dozens of files too small for gzip to do much with.
 */
export function lessonChunks(pageScripts: readonly string[]): Plugin {
  let entries: string[][] | undefined;
  let users: Map<string, bigint> | undefined;
  const name = (id: string, graph: Graph): string | null => {
    entries ??= lessonEntries(pageScripts);
    const lessons = (users ??= groupModules(modulesOf(graph, entries), entries)).get(id);
    if (!lessons) return null;
    return lessons + 1n === 1n << BigInt(entries.length) ? 'common' : `part-${lessons}`;
  };
  return {
    name: 'lesson-chunks',
    applyToEnvironment: (environment) => environment.name === 'client',
    options: (options) => ({
      ...options,
      preserveEntrySignatures: 'allow-extension',
      // Otherwise what "Copy link" shares with a sandbox is put in the sandbox's file.
      experimental: { ...options.experimental, chunkOptimization: { mergeCommonChunks: false } },
    }),
    outputOptions: (options) => ({
      ...options,
      // Each file lists those that it imports, and gzip can do nothing with a second hash.
      chunkFileNames: ({ name }) =>
        `_astro/${name.startsWith('part-') ? 'part' : '[name]'}.[hash].js`,
      codeSplitting: { includeDependenciesRecursively: false, groups: [{ name }] },
    }),
  };
}
