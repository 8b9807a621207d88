import mdx from '@astrojs/mdx';
import sitemap from '@astrojs/sitemap';
import svelte from '@astrojs/svelte';
import { defineConfig } from 'astro/config';
import { fileURLToPath } from 'node:url';
import { listingPlugin } from './scripts/build/listing-plugin.ts';
import { searchIndex } from './scripts/build/search-index.ts';

/** @param {string} path */
const folder = (path) => fileURLToPath(new URL(path, import.meta.url));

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
    sitemap({ filter: (page) => !new URL(page).pathname.match(/\/embed\/[^/]+\/$/) }),
    searchIndex(),
  ],
  vite: {
    plugins: [listingPlugin()],
    resolve: { alias: { $lib: folder('src/lib'), $components: folder('src/components') } },
    worker: { format: 'es' },
    build: { chunkSizeWarningLimit: 800 },
  },
});
