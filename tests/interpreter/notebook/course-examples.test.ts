import { globSync } from 'node:fs';
import { DomUtils, parseDocument } from 'htmlparser2';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { svgOf } from '../../../src/cli/svg.ts';
import { storedName } from '../../../src/components/notebook/outputs/stored-name.ts';
import { startKernel } from '../../../src/interpreter/notebook/in-node.ts';
import { FUNCTION_HELP } from '../../../src/lib/notebook/course/help.ts';
import { outputSchema } from '../../../src/lib/notebook/output-schema.ts';
import { hasPicture } from '../../../src/lib/notebook/outputs.ts';
import { shownBy } from '../../support/course.ts';

const FILES = { 'scores.csv': 'name,score\nAnn,3\n' };
const FOLLOWED = [
  'exampleLevel()',
  '[1, 2], patternTable()',
  'plainRooms(exampleDungeon()), "hall"',
  '[1, 0]',
  'splitPicture()[0]',
  '"word"',
];

async function outputsOf(language, sources) {
  const kernel = startKernel();
  const cells = sources.map((source, at) => ({ id: `c${at}`, source }));
  const results = await kernel
    .run({ language, cells, files: FILES, sandboxes: {} }, { allowErrors: true })
    .finally(() => kernel.end());
  expect(results.flatMap(({ outputs }) => outputs).filter(({ type }) => type === 'error')).toEqual(
    [],
  );
  return results.map(({ outputs }) => outputs);
}

const namesOf = (kind) =>
  globSync(`src/components/*/notebook/*${kind}.svelte`).map(storedName).sort();
const examples = (language) => FUNCTION_HELP.map(({ example }) => example[language]);

const [javascript, python] = await Promise.all([
  outputsOf('javascript', [
    ...examples('javascript'),
    'function same(x) { return x; }\nbreakMyRule(() => { for (;;); }, "witness", 1)',
    ...FOLLOWED.map((args) => `void stepThrough(same, ${args})`),
  ]),
  outputsOf('python', examples('python')),
]);
const pictures = (cells) => cells.slice(0, FUNCTION_HELP.length).flat().filter(hasPicture);

test('every example shows something that can be stored, and the same pictures in both languages', () => {
  for (const [at, { name }] of FUNCTION_HELP.entries()) {
    for (const outputs of [javascript[at], python[at]]) {
      expect(outputs.length, name).toBeGreaterThan(0);
      for (const output of outputs) expect(v.is(outputSchema, output), name).toBe(true);
    }
  }
  expect(pictures(python)).toEqual(pictures(javascript));
});

test('an endless loop breaks a rule, and not the notebook', () => {
  expect(javascript[FUNCTION_HELP.length][0]).toMatchObject({
    type: 'rule-test',
    survived: 0,
    failure: { answer: { text: 'none' } },
  });
});

test('each chapter’s arguments get the drawing that follows them, and others get none', () => {
  const followers = javascript.slice(-FOLLOWED.length).map(([steps]) => steps.follower?.name);
  expect(followers).toEqual([
    'cutting/cuts',
    'layering/layers',
    'dungeons/rooms',
    'tiles/swaps',
    'tiles/rects',
    undefined,
  ]);
  expect(namesOf('Follower')).toEqual(expect.arrayContaining(followers.slice(0, -1)));
});

test('every drawing has an example, and an SVG that needs nothing else and shares no id', async () => {
  const outputs = pictures(javascript);
  expect([...new Set(outputs.flatMap(({ drawing }) => drawing ?? []))].sort()).toEqual(
    namesOf('Drawing'),
  );
  const everyId = [];
  for (const output of outputs) {
    const svg = await svgOf(output);
    expect(svg).not.toMatch(/var\(|light-dark|currentColor|NaN|undefined|class=|style=|<image/);
    const elements = DomUtils.findAll(() => true, parseDocument(svg, { xmlMode: true }).children);
    const ids = elements.flatMap(({ attribs }) => attribs.id ?? []);
    const references = [...svg.matchAll(/(?:href="|url\()([^")]*)/g)].map(([, target]) => target);
    expect(references.filter((target) => !ids.includes(target.slice(1)))).toEqual([]);
    expect(elements.length).toBeGreaterThan(10);
    everyId.push(...ids);
  }
  expect(new Set(everyId).size).toBe(everyId.length);
});

test('names stay text in an SVG, and a damaged drawing has none', async () => {
  const name = '<b>"&\u0001';
  const svg = await svgOf(shownBy('barChart', { [name]: 1 }, { title: name }));
  const page = parseDocument(svg, { xmlMode: true });
  expect(DomUtils.getElementsByTagName('b', page)).toEqual([]);
  expect(DomUtils.getElementsByTagName('text', page).map(DomUtils.textContent)).toContain(
    '<b>"&\uFFFD',
  );
  for (const drawing of [...namesOf('Drawing'), 'no/such', 'chart']) {
    expect(await svgOf({ type: 'drawing', drawing, data: { plan: 1 }, text: '' })).toBeUndefined();
  }
});
