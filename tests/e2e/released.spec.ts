import { readFileSync } from 'node:fs';
import { catalogue } from '../../src/lib/exercise/catalogue.ts';
import * as library from '../../src/lib/index.ts';
import { fingerprint } from '../support/promises.ts';
import { embedIds, exerciseIds, siteFolder, sitemapPaths } from './pages.ts';
import { expect, test } from './support.ts';

const released = JSON.parse(readFileSync('tests/samples/released.json', 'utf8'));

test('every released export, route and id is still there, and each new one is recorded', () => {
  expect(Object.keys(library).sort()).toEqual(released.exports.toSorted());
  expect(sitemapPaths.toSorted()).toEqual(released.routes.toSorted());
  expect(embedIds.filter((id) => !catalogue.has(id)).sort()).toEqual(released.figures.toSorted());
});

test('a link to a released figure or exercise finds it on the page that had it', () => {
  const places = JSON.parse(readFileSync('tests/samples/released-places.json', 'utf8'));
  const moved = Object.entries(places).flatMap(([path, ids]) => {
    const page = readFileSync(`${siteFolder}/${path}index.html`, 'utf8');
    return ids.filter((id) => !page.includes(` id="${id}"`));
  });
  expect(moved).toEqual([]);
});

test('every exercise generates what it did when released', () => {
  expect(Object.fromEntries(exerciseIds.map((id) => [id, fingerprint(id)]))).toEqual(
    released.exercises,
  );
});
