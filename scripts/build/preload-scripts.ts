import type { AstroIntegration } from 'astro';
import { existsSync, globSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

interface Script {
  readonly address: string;
  readonly size: number;
  /** Their addresses. */
  readonly imports: readonly string[];
}

const PAGE_SCRIPT = /<script type="module" src="([^"]+)"/g;
const ISLAND = /<astro-island [^>]*>/;
const ISLAND_SCRIPT = / (?:component|renderer)-url="([^"]+)"/g;

export function withPreloads(html: string, scripts: readonly Script[]): string {
  const [firstIsland = ''] = ISLAND.exec(html) ?? [];
  const starts = [...html.matchAll(PAGE_SCRIPT), ...firstIsland.matchAll(ISLAND_SCRIPT)];
  const needed = new Set(starts.map(([, address]) => address));
  for (const each of needed) {
    for (const imported of scripts.find(({ address }) => address === each)?.imports ?? [])
      needed.add(imported);
  }
  // Over HTTP/1.1 only six files come at once, so the longest must start first.
  const links = scripts
    .filter(({ address }) => needed.has(address))
    .sort((a, b) => b.size - a.size)
    .map(({ address }) => `<link rel="modulepreload" href="${address}">`);
  return html.replace('</head>', () => `${links.join('')}</head>`);
}

/**
 * Names, in each page's head, every script that the page and its first figure need. Otherwise a
 * browser learns of each only from the one that imports it, a round trip later.
 */
export function preloadScripts(): AstroIntegration {
  const chunks: { fileName: string; size: number; imports: string[] }[] = [];
  let base = '/';
  const noteChunks: Plugin = {
    name: 'note-chunks',
    applyToEnvironment: (environment) => environment.name === 'client',
    writeBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk')
          chunks.push({ fileName: file.fileName, size: file.code.length, imports: file.imports });
      }
    },
  };
  return {
    name: 'preload-scripts',
    hooks: {
      'astro:config:setup': ({ config, updateConfig }) => {
        base = config.base;
        updateConfig({ vite: { plugins: [noteChunks] } });
      },
      'astro:build:done': ({ dir }) => {
        const folder = fileURLToPath(dir);
        const addressOf = (file: string): string => posix.join('/', base, file);
        const scripts = chunks
          .filter(({ fileName }) => existsSync(join(folder, fileName)))
          .map(({ fileName, size, imports }) => ({
            address: addressOf(fileName),
            size,
            imports: imports.map(addressOf),
          }));
        for (const page of globSync('**/*.html', { cwd: folder })) {
          const file = join(folder, page);
          writeFileSync(file, withPreloads(readFileSync(file, 'utf8'), scripts));
        }
      },
    },
  };
}
