import { afterAll, expect, test } from 'vitest';
import { startKernel } from '../../src/interpreter/notebook/in-node.ts';
import { builtScripts } from './built-scripts.ts';
import { inEveryEngine } from './engines.ts';
import { PATIENCE } from './page.ts';

const kernel = startKernel();
afterAll(() => kernel.end());

const RULES = {
  python: [
    'import random\ndef rule(level): return [random.random(), fewestCuts(level)]',
    'def down(): down()\ndown()',
  ],
  javascript: [
    'const rule = (level) => [Math.random(), fewestCuts(level)]',
    'const down = () => down()\ndown()',
  ],
};

inEveryEngine((page) => {
  test.each(Object.keys(RULES))(
    'a notebook in %s gives exactly the command’s outputs',
    async (language) => {
      const sources = [...RULES[language], 'stepThrough(rule, randomLevel(3))'];
      const cells = sources.map((source, at) => ({ id: `c${at}`, source }));
      const run = { language, cells, files: {}, sandboxes: {} };
      const { name } = builtScripts.find(
        ({ name, code }) =>
          name.startsWith('browser-kernel') &&
          code.includes('python_stdlib') === (language === 'python'),
      );
      const main = await page.open('cutting/sort-then-sweep/', 'cutting-write-sweep');
      const start = (root, address, request) => {
        const worker = new Worker(address, { type: 'module' });
        root.heard = [];
        worker.onerror = ({ message }) => root.heard.push({ type: 'broken', message });
        worker.onmessage = ({ data }) => root.heard.push(data);
        worker.postMessage(request);
      };
      const request = { ...run, keys: sources, from: 0, allowErrors: true };
      await main.evaluate(start, `${process.env.BASE ?? '/'}_astro/${name}`, request);
      const expected = await kernel.run(run, { allowErrors: true });
      const heard = async (wanted) =>
        (await main.evaluate((root) => root.heard)).filter(({ type }) => wanted.test(type));
      await expect.poll(() => heard(/end|broken|too-old/), PATIENCE).toHaveLength(cells.length);

      expect(expected.map(({ failed }) => failed)).toEqual([false, true, false]);
      expect((await heard(/output/)).map(({ output }) => output)).toEqual(
        expected.flatMap(({ outputs }) => outputs),
      );
    },
  );
}, 'Firefox');
