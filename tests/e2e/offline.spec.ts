import { test as base, expect } from '@playwright/test';
import { assignmentPath } from '../../src/lib/classroom/assignment.ts';
import { revisionsOf } from '../../src/lib/classroom/model.ts';
import { catalogue } from '../../src/lib/exercise/catalogue.ts';
import { week } from '../support/class-book.ts';
import { startHost, writeNextRelease } from '../support/releases.ts';
import { answerPrediction, CODE, PREDICT, questionsOn, runProgram } from './answering.ts';
import { runAll, visit as visitNotebook } from './notebook-support.ts';
import { sitemapPaths, wakeAll } from './pages.ts';
import { button, downloaded, open, wake } from './support.ts';

const test = base.extend({
  host: async ({ browser }, use) => {
    const host = await startHost();
    await use(host, browser);
    host.close();
  },
  page: async ({ browser, host }, use) => {
    const context = await browser.newContext({ baseURL: host.address, serviceWorkers: 'allow' });
    const errors = [];
    context.on('weberror', (thrown) => errors.push(thrown.error().message));
    await use(await context.newPage());
    await context.close();
    expect(errors).toEqual([]);
  },
});

const LESSON = 'cutting/sort-then-sweep/';
const { javascript, python } = catalogue.get(CODE).languages;
const LONG = { timeout: 60_000 };

const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const copies = (page) => page.evaluate(() => caches.keys());
const isKept = (page, name) =>
  page.evaluate(async (name) => {
    const [first] = await caches.keys();
    return (await (await caches.open(first)).keys()).some(({ url }) => url.includes(name));
  }, name);

async function keepCourse(page) {
  await page.goto('offline/');
  await button(page, 'Keep for offline').click();
  await expect(page.getByText('The whole course is on this device')).toBeVisible(LONG);
}

test('a lesson once opened works with no network, and one never opened says so', async ({
  page,
  host,
}) => {
  await page.goto('tiles/');
  await isControlled(page);
  expect(host.asked.join()).not.toMatch(/editor|wasm/);
  host.cut();
  await page.goto('tiles/?from=mail');
  await wakeAll(page);
  await expect(page.locator('#loading')).toHaveCount(0);

  await page.goto(LESSON);
  await expect(page.getByRole('heading', { level: 1 })).toContainText('not on your device');
  await expect(page.getByRole('link')).toHaveAttribute('href', `${host.address}tiles/`);
  host.mend();
  await button(page, 'Try again').click();

  // A reader who uses a lesson gets its editor and JavaScript too, but not Python.
  await button(await wake(page, 'cutting-sweep'), 'Step forward').click();
  await expect.poll(() => isKept(page, 'search-pages.json'), LONG).toBe(true);
  host.cut();
  const exercise = await open(page, LESSON.slice(0, -1), CODE);
  await runProgram(exercise, javascript.solution);
  await expect(exercise).toContainText('Best 100%');
  expect(host.asked.join()).not.toMatch(/pyodide/);
});

test('the whole course is kept through a cut and a reload, and homework is done offline', async ({
  page,
  host,
}) => {
  test.slow();
  await page.goto('./');
  await page.getByRole('link', { name: 'Keep for offline' }).click();
  await expect(page.getByText(/The download is \d\.\d MB/)).toBeVisible();
  await page.getByLabel(/Python too \(\d\.\d MB\)/).check();
  host.fails = (path) => path.includes('python_stdlib');
  await button(page, 'Keep for offline').dblclick();
  await expect(page.getByText('The download has paused')).toBeVisible(LONG);
  await page.reload();
  await expect(page.getByText(/^\d\.\d MB of \d+\.\d MB$/)).toBeVisible();
  host.mend();
  await expect(page.getByText('is on this device, with Python')).toBeVisible(LONG);

  host.cut();
  const missing = await page.evaluate(async (paths) => {
    const found = await Promise.all(paths.map((path) => caches.match(`../${path}`)));
    return paths.filter((_, at) => !found[at]);
  }, sitemapPaths);
  expect(missing).toEqual([]);

  const exercises = [PREDICT, CODE];
  const homework = {
    ...week(1),
    exercises,
    ...revisionsOf(exercises.map((id) => catalogue.get(id))),
  };
  await page.goto(assignmentPath(homework).slice(1));
  await page.getByLabel('Your name').fill('Pupil One');
  await button(page, 'Start').click();
  const questions = await questionsOn(page);
  const code = await open(page, LESSON, CODE);
  await code.getByRole('radio', { name: 'Python' }).check();
  await runProgram(code, python.solution);
  await answerPrediction(await open(page, 'cutting/', PREDICT), questions);
  await page.goto('assignment/');
  const handIn = await downloaded(page, button(page, 'Save the hand-in'));
  await expect(page.locator('main')).toContainText('100%');
  expect(String(handIn)).toMatch(/^Pupil One: Week 1\s+BEGIN SOLVABLE HAND-IN/);

  await visitNotebook(page);
  await runAll(page);
  await button(page, 'Search').click();
  await page.getByRole('searchbox').fill('heap');
  await expect(page.locator('#search li').first()).toBeVisible();

  host.mend();
  await page.goto('offline/');
  await button(page, 'Remove the copy').click();
  await expect(page.getByText('The download is')).toBeVisible();
  expect(await isKept(page, 'dungeons/')).toBe(false);
  await expect(await open(page, LESSON, CODE)).toContainText('def fewest_cuts');
});

test('a new release takes over whole, and an open page keeps its own', async ({
  page,
  host,
}, info) => {
  test.slow();
  const next = info.outputPath('next');
  await writeNextRelease(next);
  await keepCourse(page);
  const exercise = await open(page, LESSON, CODE);
  await exercise.getByRole('radio', { name: 'JavaScript' }).click();

  // Half uploaded, it is not used.
  host.serve(next);
  host.asked.length = 0;
  host.fails = (path) => path.includes('glossary');
  const tab = await page.context().newPage();
  await tab.goto(LESSON);
  const refusals = () => host.asked.filter((path) => path.includes('glossary')).length;
  await expect.poll(refusals, LONG).toBeGreaterThan(2);
  const isInstalling = async () => (await navigator.serviceWorker.ready).installing !== null;
  await expect.poll(() => tab.evaluate(isInstalling)).toBe(false);
  const asksBefore = refusals();
  await tab.reload();
  await expect(tab.locator('h1')).toHaveText('Sort, then sweep');
  // The reload has it try again, and that try must be over before the host is whole.
  await expect.poll(refusals, LONG).toBeGreaterThan(asksBefore + 2);
  await expect.poll(() => tab.evaluate(isInstalling)).toBe(false);

  host.mend();
  await tab.reload();
  await expect(tab.locator('#loading')).toContainText('has been updated', LONG);
  host.cut();
  const loaded = [];
  tab.on('request', (request) => loaded.push(request.url()));
  await button(tab.locator('#loading'), 'Reload').click();
  await expect(tab.locator('h1')).toHaveText('Sort and sweep');
  await tab.waitForLoadState();
  await wakeAll(tab);
  const scripts = loaded.filter((address) => /_astro.*\.js$/.test(address));
  expect(new Set(scripts.map((address) => address.endsWith('-next.js')))).toEqual(new Set([true]));

  // The first page was in use. It is not disturbed, and loads its editor and its data from before.
  await expect(page.locator('#loading')).toHaveCount(0);
  await runProgram(exercise, javascript.solution);
  await expect(exercise).toContainText('Best 100%');
  await button(page, 'Search').click();
  await page.getByRole('searchbox').fill('sweep');
  await expect(page.locator('#search')).toContainText('Sort, then sweep');
  expect(await copies(tab)).toHaveLength(2);

  await page.close();
  await tab.goto('offline/');
  await expect(tab.getByText('The whole course is on this device')).toBeVisible();
  await expect.poll(() => copies(tab)).toHaveLength(1);
  await expect(await open(tab, LESSON, CODE)).toContainText('Best 100%');
});

test('it can be installed under its base path, and plain HTTP says why not', async ({
  page,
  host,
}) => {
  await page.goto(LESSON);
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  const manifest = JSON.parse(data);
  expect(errors).toEqual([]);
  expect(new URL(manifest.start_url, host.address).href).toBe(host.address);
  for (const { src, sizes } of manifest.icons) {
    const png = await (await page.request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }

  await page.goto(`${host.address.replace('127.0.0.1', 'school.test')}offline/`);
  await expect(page.getByText('this one is plain HTTP')).toBeVisible();
  await expect(button(page, 'Keep for offline')).toHaveCount(0);
});
