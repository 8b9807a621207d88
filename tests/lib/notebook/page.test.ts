import { describe, expect, test } from 'vitest';
import * as edit from '$lib/notebook/page/edit.ts';
import { markUp } from '$lib/notebook/page/markdown.ts';
import { definedNames, namesAround } from '$lib/notebook/page/names.ts';
import { asTerminalShows, viewOfStored } from '$lib/notebook/page/stored-view.ts';

describe('Markdown', () => {
  test.each([
    ['$a_1 * b_2 * c$ and $ x $', ['a_1 * b_2 * c', ' x ']],
    [
      '$$\\begin{aligned}\na &= 1 \\\\\n- b\n\\end{aligned}$$ after',
      ['\\begin{aligned}\na &= 1 \\\\\n- b\n\\end{aligned}'],
    ],
    ['\\begin{align*}a\\end{align*}', ['\\begin{align*}a\\end{align*}']],
    ['It costs $5 or $10.', []],
    ['\\$a and \\$b', []],
    ['`$a` and `$b`, then $c$', ['c']],
    ['```sh\necho $a $b\n\n$c$\n```\n$d$', ['d']],
    ['$a\n\nb$', []],
    ['[x](https://example.org/$a$b)', []],
  ])('finds the mathematics in %j', (source, formulas) => {
    expect(markUp(source).formulas.map(({ tex }) => tex)).toEqual(formulas);
  });

  test('has tables, in which a formula may hold a bar', () => {
    expect(markUp('| a | b |\n|---|--:|\n| $|x|$ | 2 |').html.match(/<td/g)).toHaveLength(2);
  });

  test('takes a large picture, and leaves huge or tangled text plain', () => {
    const picture = `data:image/png;base64,${'A'.repeat(500_000)}`;
    expect(markUp(`![](${picture})`).html).toBe(`<p><img src="${picture}" alt="" /></p>`);
    expect(markUp('a'.repeat(500_000))).toBeUndefined();
    expect(markUp('*a_'.repeat(9000))).toBeUndefined();
    expect(markUp('*a* _b_\n\n'.repeat(300)).html).toContain('<em>b</em>');
  });
});

describe('a stored output', () => {
  test('reads as it did in a terminal', () => {
    expect(asTerminalShows('\u001b[0;31mred\u001b[0m\r\n 10%\r100%\n')).toBe('red\n100%\n');
  });

  test.each([
    [{ 'text/plain': ['a\n', 'b'] }, { as: 'text', text: 'a\nb' }],
    [{ 'text/plain': 'x', 'image/png': 'QU\nJD\n' }, { text: 'data:image/png;base64,QUJD' }],
    [
      { 'image/svg+xml': '<svg fill="#f00"/>' },
      { text: 'data:image/svg+xml;charset=utf-8,<svg fill="%23f00"/>' },
    ],
    [{ 'text/latex': 'x^2' }, { as: 'markdown', text: '$$x^2$$' }],
    [{ 'application/json': { a: 1 } }, { text: '{\n  "a": 1\n}' }],
    [
      { 'application/javascript': 'alert(1)' },
      { text: '', note: expect.stringContaining('not run') },
    ],
    [{ 'application/pdf': 'QQ==' }, { as: 'nothing' }],
    [{ 'text/plain': 'x'.repeat(50_007) }, { note: '7 more characters are not shown.' }],
    [null, { as: 'nothing' }],
  ])('shows its best form (%#)', (data, view) => {
    expect(viewOfStored({ output_type: 'display_data', data })).toMatchObject(view);
  });
});

test('the names that a cell defines', () => {
  const names = (...args) =>
    definedNames(...args)
      .map(({ name }) => name)
      .join(' ');
  const python =
    'import numpy as np\nfrom a import b, c\ndef rule(x):\n    inner = 1\nn, größe = 1, 2\nk: int = 3\nn == 4';
  expect(names(python, 'python')).toBe('np b c rule n größe k');
  const script =
    'const { a, b: c } = d;\nlet n = 1;\nfunction rule(x) {\n  const inner = 2;\n}\nclass Box {}';
  expect(names(script, 'javascript')).toBe('a c n rule Box');
  expect(namesAround('table(rule(level), ")(", cut')).toEqual(['cut', 'table']);
});

describe('editing', () => {
  const first = edit.blankNotebook('python');

  test('keeps to the limits', () => {
    const full = { ...first, cells: Array(1000).fill(first.cells[0]) };
    expect(() => edit.withNewCell(full, 0, edit.newCell('a', 'code'))).toThrow('1,000 cells');
    expect(() => edit.withFile(first, 'a.csv', 'é'.repeat(10_000_000))).toThrow('20 MB');
  });

  test('undo keeps a later run of the same code, and only of the same code', () => {
    const run = (notebook) => edit.withResult(notebook, { id: 'first', key: 'k', outputs: [] });
    expect(edit.withRunsFrom(first, run(first)).cells[0].ranAs).toBe('k');
    expect(edit.withRunsFrom(first, run(edit.withSource(first, 'first', '1')))).toEqual(first);
  });
});
