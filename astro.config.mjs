import { satteri } from '@astrojs/markdown-satteri';
import mdx from '@astrojs/mdx';
import sitemap from '@astrojs/sitemap';
import svelte from '@astrojs/svelte';
import { defineConfig } from 'astro/config';
import { fileURLToPath } from 'node:url';
import { isDraftPage, readBuiltPage } from './scripts/build/built-pages.ts';
import { checkCues } from './scripts/build/check-cues.ts';
import { fonts } from './scripts/build/fonts.ts';
import { firstScript } from './scripts/build/first-script.ts';
import { generatedModules } from './scripts/build/generated-modules.ts';
import { lessonCells } from './scripts/build/lesson-cells.ts';
import { lessonChunks } from './scripts/build/lesson-chunks.ts';
import { lessonLayout } from './scripts/build/lesson-layout.ts';
import { numberScales } from './scripts/build/number-scales.ts';
import { offline } from './scripts/build/offline.ts';
import { olderBrowsers } from './scripts/build/older-browsers.ts';
import { plainImports } from './scripts/build/plain-imports.ts';
import { preloadScripts } from './scripts/build/preload-scripts.ts';
import { searchIndex } from './scripts/build/search-index.ts';
import { svgMaker } from './scripts/build/svg-maker.ts';
import { untranslatedCode } from './scripts/build/untranslated-code.ts';

/** @param {string} path */
const folder = (path) => fileURLToPath(new URL(path, import.meta.url));

const PAGE_SCRIPTS = [
  'notebook/lesson/still-cells.svelte',
  'progress/on-page',
  'site/cues',
  'site/folds',
  'site/scenes',
  'site/last-lesson',
  'site/search-dialog',
  'site/linked-figure',
].map((name) => `src/components/${name}.ts`);

/** @type {import('astro').AstroIntegration} */
const clientNear = {
  name: 'client-near',
  hooks: {
    'astro:config:setup': ({ addClientDirective }) =>
      addClientDirective({
        name: 'near',
        entrypoint: folder('src/components/site/client-near.ts'),
      }),
  },
};

const base = process.env.BASE || '/';
const outDir = process.env.OUT_DIR || 'dist';

/** @param {string} address */
function isInSitemap(address) {
  const path = new URL(address).pathname.slice(base.replace(/^\/?(.*?)\/?$/, '$1').length + 1);
  return !/(^|\/)embed\/[^/]+\/$/.test(path) && !isDraftPage(readBuiltPage(outDir, path));
}

export default defineConfig({
  site: process.env.SITE || 'http://localhost:4321',
  base,
  outDir,
  trailingSlash: 'always',
  devToolbar: { enabled: false },
  markdown: {
    syntaxHighlight: false,
    processor: satteri({ hastPlugins: [untranslatedCode, lessonLayout] }),
  },
  integrations: [
    svelte(),
    mdx(),
    clientNear,
    fonts(),
    preloadScripts(),
    sitemap({ filter: isInSitemap }),
    searchIndex(),
    checkCues(),
    offline(),
  ],
  vite: {
    plugins: [
      firstScript(),
      generatedModules(),
      lessonCells(),
      lessonChunks(PAGE_SCRIPTS),
      numberScales(),
      olderBrowsers(),
      plainImports(),
      svgMaker(),
    ],
    resolve: { alias: { $lib: folder('src/lib'), $components: folder('src/components') } },
    // One file each: WebKit runs a worker's entry file again if one of its chunks imports it.
    worker: { format: 'es', rolldownOptions: { output: { codeSplitting: false } } },
    build: {
      chunkSizeWarningLimit: 800,
    },
  },
});
