import { globSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';

const scripts = globSync(`${process.env.OUT_DIR || 'dist'}/_astro/*.js`).map((file) => ({
  name: basename(file),
  code: readFileSync(file, 'utf8'),
}));

const namedAfter = (opening, code) =>
  [...code.matchAll(new RegExp(`${opening}["'\`]([^"'\`]+\\.js)["'\`]`, 'g'))].map(([, path]) =>
    basename(path),
  );

test('nothing imports a worker’s entry file, which WebKit would then run twice', () => {
  const entries = scripts.flatMap(({ code }) => namedAfter('new Worker\\(new URL\\(', code));
  expect(entries).toContainEqual(expect.stringMatching(/^browser-worker/));
  const imports = scripts.flatMap(({ name, code }) =>
    namedAfter('(?:from|import)\\s*\\(?', code).map((imported) => ({ name, imported })),
  );
  expect(imports).not.toEqual([]);
  expect(imports.filter(({ imported }) => entries.includes(imported))).toEqual([]);
});
