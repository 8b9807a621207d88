import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { aliasesOf } from '../../src/lib/search/aliases.ts';
import { pageFinder } from '../../src/lib/search/find-pages.ts';

const page = (path, kind, text) => ({
  path,
  kind,
  title: 'Title',
  part: '',
  topics: '',
  headings: '',
  text: `Title\n${text}`,
});
const find = pageFinder(
  [
    page('plan', 'plan', 'Cut, cut and cut.'),
    page('longer', 'lesson', 'Cutlery with b and constructor.'),
    page('form', 'lesson', 'We are cutting at the Café.'),
    page('search', 'lesson', 'First things first.\nA heading\nA breadth-first search starts.'),
  ],
  aliasesOf(['breadth-first search'], [['chop up', 'cut']]),
);
const paths = (query) => find(query).map((hit) => hit.page.path);

test('whole words come first, lessons before plans, and then words that only start so', () => {
  expect(paths('cut')).toEqual(['form', 'plan', 'longer']);
  expect(paths('witness')).toEqual([]);
  expect(paths('  CAFE cuts ')).toEqual(['form']);
});

test('initials and aliases stand for their terms', () => {
  expect(paths('BFS')).toEqual(['search']);
  expect(paths('chop up')).toEqual(['form', 'plan']);
});

test('a hit names the place where the words stand together', () => {
  expect(find('first search')[0].spot).toEqual({ word: 'first', earlier: 2 });
  expect(find('title')[0].spot).toBeUndefined();
  expect(
    find('things')[0]
      .parts.map(({ text }) => text)
      .join(''),
  ).toBe('First things first. A heading · A breadth-first search starts.');
});

test('any query gives each page at most once', async () => {
  expect([paths(''), paths('?!'), paths('__proto__')]).toEqual([[], [], []]);
  await fc.assert(
    fc.property(fc.string(), (query) => {
      expect(paths(query)).toEqual([...new Set(paths(query))]);
    }),
  );
});
