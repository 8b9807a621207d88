import { globSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { hashText } from '../../src/lib/hash.ts';

/** What more than this share of the lessons need goes into one file for all of them. */
const COMMON_SHARE = 0.4;

interface Graph {
  getModuleInfo(id: string): { importedIds: readonly string[] } | null;
}

/** For each lesson, the files that its islands and its page's own scripts start from. */
function lessonEntries(pageScripts: readonly string[]): string[][] {
  return globSync('src/content/*/*.mdx')
    .sort()
    .map((lesson) => [...readFileSync(lesson, 'utf8').matchAll(/'\$components\/(.+\.svelte)'/g)])
    .filter((islands) => islands.length > 0)
    .map((islands) => islands.map(([, path]) => `src/components/${path}`))
    .map((islands) => [...islands, ...pageScripts].map((path) => normalizePath(resolve(path))));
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
 * Puts the modules that exactly the same lessons need into one file. Left alone, the bundler splits
 * by island into dozens of files too small for gzip to do much with.
 */
export function lessonChunks(pageScripts: readonly string[]): Plugin {
  const entries = lessonEntries(pageScripts);
  let users: Map<string, number[]> | undefined;
  const name = (id: string, graph: Graph): string | null => {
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
      codeSplitting: { includeDependenciesRecursively: false, groups: [{ name }] },
    }),
  };
}
