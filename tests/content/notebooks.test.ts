import { globSync, readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { startKernel } from '../../src/interpreter/notebook/in-node.ts';
import { LANGUAGES } from '../../src/lib/exercise/language.ts';
import { readNotebook, writeNotebook } from '../../src/lib/notebook/ipynb.ts';
import { outputText } from '../../src/lib/notebook/output-text.ts';
import { joinNotebook, readSections } from '../../src/lib/notebook/sections.ts';

const kernels = { javascript: startKernel(), python: startKernel() };
afterAll(() => LANGUAGES.forEach((language) => kernels[language].end()));

const texts = globSync('src/content/**/notebooks/*.md');
const read = (path) => readFileSync(path, 'utf8');
const cases = texts.flatMap((path) =>
  LANGUAGES.map((language) => [basename(path, '.md'), language, path]),
);

// `claims/<name>.ts` checks what a notebook's text says of its cells.
test.each(cases)(
  'the notebook %s runs in %s, and shows what its text says',
  async (name, language, path) => {
    const program = read(path.replace(/md$/, language === 'python' ? 'py' : 'js'));
    const joined = joinNotebook(language, name, read(path), program);
    const cells = readNotebook(await writeNotebook(joined)).cells.filter(
      ({ type }) => type === 'code',
    );
    const results = await kernels[language].run({ language, cells, files: {}, sandboxes: {} });
    expect(
      results.flatMap(({ outputs }) => outputs).filter(({ type }) => type === 'error'),
    ).toEqual([]);
    expect(results).toHaveLength(cells.length);
    const { checkClaims } = await import(`./claims/${name}.ts`);
    checkClaims(
      Object.fromEntries(
        results.map(({ id, outputs }) => [
          id,
          { outputs, text: outputs.map(outputText).join('\n') },
        ]),
      ),
    );
  },
);

test('there is a tour, and an investigation for each published chapter', () => {
  const chapters = globSync('src/content/*/chapter.yaml').filter(
    (path) => !/^draft: true/m.test(read(path)),
  );
  expect(texts.map((path) => dirname(dirname(path)))).toEqual(
    expect.arrayContaining(['src/content', ...chapters.map(dirname)]),
  );
});

test('an author’s mistake in a notebook is named', () => {
  expect(() => readSections('x = 1')).toThrow('must start');
  expect(() => readSections('# %% a\n# %% a')).toThrow('Two cells');
  expect(() => readSections('# %% My cell')).toThrow('not a cell’s name');
  expect(() => joinNotebook('python', 'T', '<!-- cell: b -->', '# %% a')).toThrow('[b]');
});

test('a notebook’s text names functions as its language does', () => {
  const { cells } = joinNotebook('python', 'T', 'iPad `myRule(x)`\n<!-- cell: a -->', '# %% a\n1');
  expect(cells.map(({ source }) => source)).toEqual(['# T\n\niPad `my_rule(x)`', '1']);
});
