import mdx from '@astrojs/mdx';
import sitemap from '@astrojs/sitemap';
import svelte from '@astrojs/svelte';
import { defineConfig } from 'astro/config';
import { fileURLToPath } from 'node:url';
import { generatedModules } from './scripts/build/generated-modules.ts';
import { lessonChunks } from './scripts/build/lesson-chunks.ts';
import { listingPlugin } from './scripts/build/listing-plugin.ts';
import { searchIndex } from './scripts/build/search-index.ts';

/** @param {string} path */
const folder = (path) => fileURLToPath(new URL(path, import.meta.url));

const PAGE_SCRIPTS = [
  'progress/on-page',
  'site/cues',
  'site/last-lesson',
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

export default defineConfig({
  site: process.env.SITE || 'http://localhost:4321',
  base: process.env.BASE || '/',
  outDir: process.env.OUT_DIR || 'dist',
  trailingSlash: 'always',
  devToolbar: { enabled: false },
  markdown: { syntaxHighlight: false },
  integrations: [
    svelte(),
    mdx(),
    clientNear,
    sitemap({ filter: (page) => !new URL(page).pathname.match(/\/embed\/[^/]+\/$/) }),
    searchIndex(),
  ],
  vite: {
    plugins: [generatedModules(), listingPlugin(), lessonChunks(PAGE_SCRIPTS)],
    resolve: { alias: { $lib: folder('src/lib'), $components: folder('src/components') } },
    // One file each: WebKit runs a worker's entry file again if one of its chunks imports it.
    worker: { format: 'es', rolldownOptions: { output: { codeSplitting: false } } },
    build: { chunkSizeWarningLimit: 800 },
  },
});
