import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { builtScripts } from './built-scripts.ts';

const namedAfter = (opening, code) =>
  [...code.matchAll(new RegExp(`${opening}["'\`]([^"'\`]+\\.js)["'\`]`, 'g'))].map(([, path]) =>
    basename(path),
  );

test('nothing imports a worker’s entry file, which WebKit would then run twice', () => {
  const entries = builtScripts.flatMap(({ code }) => namedAfter('new Worker\\(new URL\\(', code));
  expect(entries).toContainEqual(expect.stringMatching(/^browser-worker/));
  const imports = builtScripts.flatMap(({ name, code }) =>
    namedAfter('(?:from|import)\\s*\\(?', code).map((imported) => ({ name, imported })),
  );
  expect(imports).not.toEqual([]);
  expect(imports.filter(({ imported }) => entries.includes(imported))).toEqual([]);
});
