import { describe, expect, test } from 'vitest';
import { parsePage } from '../../scripts/build/built-pages.ts';
import { cueFaults } from '../../scripts/build/check-cues.ts';
import { readLesson } from '../../src/components/site/read-lesson.ts';

test('a lesson’s islands are found however it is written', () => {
  const source = [
    '---\ndraft: true\n---\n',
    'import Second from "$components/a/exercises/Second.svelte"',
    "import {\n  default as First\n} from '../../components/a/exercises/First.svelte';",
    "import Unused from '$components/a/exercises/Unused.svelte';",
    "// import Gone from '$components/a/exercises/Gone.svelte';",
    'export const aside = <b>JSX</b>;\n',
    "```js\nimport Quoted from '$components/a/exercises/Quoted.svelte';\n<Second />\n```\n",
    '{/* <Unused /> */}\n',
    '<Note>\n  <First\n    client:near\n  />\n</Note>\n',
    'In a line: <Second/>',
  ].join('\n');
  for (const text of [source, `\uFEFF${source.replaceAll('\n', '\r\n')}`]) {
    expect(readLesson(text)).toEqual({
      frontMatter: { draft: true },
      islands: [
        { name: 'Unused', path: '$components/a/exercises/Unused.svelte', isShown: false },
        { name: 'First', path: '../../components/a/exercises/First.svelte', isShown: true },
        { name: 'Second', path: '$components/a/exercises/Second.svelte', isShown: true },
      ],
    });
  }
});

describe('a cue', () => {
  const figures = `<figure id="a" data-figure><div data-steps="start cut" data-last-step="4"></div></figure>
    <figure id="still" data-figure><svg data-later-marks="star"><g data-mark="lock gold"></g></svg></figure><h2 id="heading"></h2>`;
  const faults = (cue) => cueFaults(parsePage('/a/b/', `<a ${cue}></a>${figures}`));

  test.each([
    'data-cue="still"',
    'data-cue="a" data-step="cut"',
    'data-cue="a" data-step="4"',
    'data-cue="still" data-lights="gold"',
    'data-cue="still" data-lights="star"',
    'data-cue="a" data-step="cut" data-lights="not-drawn-yet"',
  ])('passes with %s', (cue) => expect(faults(cue)).toEqual([]));

  test.each([
    ['data-cue="a" data-step="cutt"', /^In \/a\/b\/.*"cutt".*start, cut, and the numbers 0 to 4/],
    ['data-cue="a" data-step="5"', /"5"/],
    ['data-cue="still" data-step="cut"', /has no steps/],
    ['data-cue="still" data-lights="gol"', /mark "gol".*has: star, lock, gold/],
    ['data-cue="a" data-lights="lock"', /mark "lock".*has: none/],
    ['data-cue="heading"', /^In \/a\/b\/.*"heading".*figures are: a, still/],
  ])('fails with %s', (cue, message) => {
    expect(faults(cue)).toEqual([expect.stringMatching(message)]);
  });
});
