import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { overweight } from '../../bench/weight.ts';
import { groupModules } from '../../scripts/build/group-modules.ts';
import { withPreloads } from '../../scripts/build/preload-scripts.ts';

test('each limit that a lesson passes is named', () => {
  expect(overweight({ script: 100_000, fonts: 100_000, everything: 240_000 })).toEqual([]);
  expect(overweight({ script: 100_001, fonts: 0, everything: 240_001 })).toEqual([
    'script: 100001 bytes, over the limit of 100000',
    'everything: 240001 bytes, over the limit of 240000',
  ]);
});

test('a lesson that loads a module loads all that it imports, however files are joined', async () => {
  const ids = fc.array(fc.nat(11).map(String), { maxLength: 3 });
  const module = fc.record({ size: fc.nat(3000), imports: ids });
  await fc.assert(
    fc.property(
      fc.array(module, { minLength: 12, maxLength: 12 }),
      fc.array(ids, { maxLength: 6 }),
      (list, entries) => {
        const modules = new Map(Object.entries(list));
        const users = groupModules(modules, entries);
        entries.forEach((starts, lesson) => {
          for (const id of starts) expect((users.get(id) >> BigInt(lesson)) & 1n).toBe(1n);
        });
        for (const [id, lessons] of users) {
          for (const imported of modules.get(id).imports)
            expect(users.get(imported) & lessons).toBe(lessons);
        }
      },
    ),
  );
});

test('a small module joins a shared file, and another lesson’s file stays apart', () => {
  const sizes = { shared: 50_000, small: 100, large: 10_000 };
  const modules = new Map(Object.entries(sizes).map(([id, size]) => [id, { size, imports: [] }]));
  const users = groupModules(modules, [
    ['shared', 'small'],
    ['shared', 'small'],
    ['shared'],
    ['large'],
  ]);
  expect(Object.fromEntries(users)).toEqual({ shared: 0b0111n, small: 0b0111n, large: 0b1000n });
});

test('a page’s head names what its scripts and its first figure import, the largest first', () => {
  const script = (address, size, ...imports) => ({ address, size, imports });
  const scripts = [
    script('/page.js', 2, '/common.js'),
    script('/first.js', 1, '/part.js'),
    script('/part.js', 20, '/common.js'),
    script('/common.js', 50),
    script('/svelte.js', 3),
    script('/second.js', 9),
  ];
  const island = (name) => `<astro-island component-url="/${name}.js" renderer-url="/svelte.js">`;
  const body = `${island('first')}${island('second')}<script type="module" src="/page.js">`;
  const links = ['common', 'part', 'svelte', 'page', 'first'].map(
    (name) => `<link rel="modulepreload" href="/${name}.js">`,
  );
  expect(withPreloads(`<head></head>${body}`, scripts)).toBe(
    `<head>${links.join('')}</head>${body}`,
  );
});
