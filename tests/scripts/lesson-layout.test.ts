import * as fc from 'fast-check';
import { mdxToJs } from 'satteri';
import { expect, test } from 'vitest';
import { lessonLayout } from '../../scripts/build/lesson-layout.ts';
import { planScenes, type Block } from '../../src/components/site/plan-scenes.ts';
import { readLesson } from '../../src/components/site/read-lesson.ts';

/** `A` is a figure, `a` text with a cue to it, `.` other text, `#` a heading and `!` an exercise. */
const blocksOf = (lesson): Block[] =>
  [...lesson].map((sign) => {
    if (/[a-z]/i.test(sign)) {
      return { kind: sign < 'a' ? 'figure' : 'text', figure: sign.toLowerCase() };
    }
    return { kind: { '.': 'text', '#': 'heading', '!': 'wide' }[sign] };
  });

test.each([
  ['..A..#.!', ['..A..']],
  ['.A.#a.#a.!.', ['.A.#a.#a.']],
  ['#.a.A.!', ['#.a.A.']],
  ['A...B.', ['A..', '.B.']],
  ['A.aB', ['A.a', 'B']],
  ['A.#..B', ['A.', '#..B']],
  ['A..b.B', ['A..', 'b.B']],
  ['Aa!#.a.#.', ['Aa', '#.a.']],
  ['ABba', ['A', 'Bb', 'a']],
])('%s has the scenes %j', (lesson, expected) => {
  const scenes = planScenes(blocksOf(lesson));
  expect(scenes.map(({ start, end }) => lesson.slice(start, end))).toEqual(expected);
});

test('every figure and every cue is in one scene of that figure, and no exercise is', async () => {
  const lessons = fc.string({ unit: fc.constantFrom(...'ABab..#!'), maxLength: 14 });
  await fc.assert(
    fc.property(lessons, (lesson) => {
      const blocks = blocksOf(lesson);
      const scenes = planScenes(blocks);
      blocks.forEach(({ kind, figure }, at) => {
        const around = scenes.filter(({ start, end }) => start <= at && at < end);
        expect(around.length).toBeLessThanOrEqual(kind === 'wide' ? 0 : 1);
        if (!figure) return;
        expect(around[0].figure).toBe(figure);
        expect(around[0].figureAt).toBeLessThanOrEqual(at);
      });
    }),
    { seed: 1, numRuns: 500 },
  );
});

const lessonOf = (...blocks) =>
  [
    "import Map from '$components/a/figures/Map.svelte';\n" +
      "import Quiz from '$components/a/exercises/Quiz.svelte';",
    ...blocks,
  ].join('\n\n');
const LONG = 'word '.repeat(40);

test.each([
  [['## One', LONG, '<Quiz />'], 'One'],
  [['## The *map*', '<Map />', '<Quiz />'], 'The map'],
  [['## One', LONG, '## Now in code', 'Try it.', '<Quiz />'], undefined],
  [[LONG, '<Quiz />'], undefined],
  [['## One', LONG, '<Fold title="Aside">', LONG, '<Quiz />', '</Fold>'], 'Aside'],
  [['## One', LONG, '<Fold title="Aside">', LONG, '</Fold>', '<Quiz />'], 'One'],
  [['## One', '## Two', LONG, '<Quiz explained-in="One" />'], 'One'],
])('an exercise is explained by its section: %#', (blocks, section) => {
  expect(readLesson(lessonOf(...blocks)).islands.at(-1).section).toBe(section);
});

test('naming a section that is not there is an error', () => {
  expect(() => readLesson(lessonOf('## One', '<Quiz explained-in="Won" />'))).toThrow(
    /a-quiz is explained in “Won”.*“One”/,
  );
});

test('a closing page names no section, and a sandbox has no scenes', () => {
  const source = lessonOf('## One', '<Map />', '<Quiz explained-in="One" />');
  const compile = (name) =>
    mdxToJs(source, { hastPlugins: [lessonLayout], fileURL: new URL(`file:///a/${name}.mdx`) })
      .code;
  expect(compile('first')).toMatch(/ExplanationStart.*"data-scene": "a-map".*section: "One"/s);
  expect(compile('first')).not.toContain('explained-in');
  expect(compile('elsewhere')).toContain('chapter: "a"');
  expect(compile('elsewhere')).not.toContain('ExplanationStart');
  expect(compile('sandbox')).not.toContain('data-scene');
});
