import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const packages = Object.keys({ ...dependencies, ...devDependencies });

/** Tools that are run and not imported, each with the file that runs it and the words there. */
const TOOLS = {
  '@astrojs/check': ['scripts/tasks/test.ts', 'astro check'],
  'dependency-cruiser': ['scripts/tasks/test.ts', 'depcruise'],
  'svelte-check': ['scripts/tasks/test.ts', 'svelte-check'],
  typescript: ['scripts/tasks/prepare.ts', 'tsc'],
  'prettier-plugin-astro': ['.prettierrc.json', 'prettier-plugin-astro'],
  'prettier-plugin-svelte': ['.prettierrc.json', 'prettier-plugin-svelte'],
  pyright: ['scripts/tasks/test.ts', 'pyright'],
  'scorm-again': ['tests/e2e/platforms.ts', 'node_modules/scorm-again/'],
  '@mdn/browser-compat-data': ['tests/engines/compatibility/data.ts', 'browser-compat-data'],
  '@types/node': ['tsconfig.json', '"node"'],
};

const SPECIFIER =
  /(?:\bfrom |\bimport[ (]\s*|\b(?:require|resolve|url)\()['"]((?:@[\w.-]+\/)?[\w.-]+)[^'"]*['"]/g;
const files = globSync([
  '{src,scripts,bench,tests}/**/*.{ts,js,mjs,svelte,astro,mdx,css}',
  '*.config.*',
]);
const imported = new Set(
  files.flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(SPECIFIER)].map(([, name]) => name),
  ),
);

function isUsed(name) {
  const [file, words] = TOOLS[name] ?? [];
  if (file) return readFileSync(file, 'utf8').includes(words);
  return imported.has(name.replace('@types/', ''));
}

test('every package in package.json is imported or run', () => {
  expect(packages.filter((name) => !isUsed(name))).toEqual([]);
  expect(isUsed('left-pad')).toBe(false);
});
