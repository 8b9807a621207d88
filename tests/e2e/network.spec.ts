import { test as base, expect } from '@playwright/test';
import { catalogue } from '../../src/lib/exercise/catalogue.ts';
import { CODE, runProgram } from './answering.ts';
import { visit as visitNotebook } from './notebook-support.ts';
import { button, downloaded, editorButton, fieldOf, open, wake } from './support.ts';

/** A failed request is logged as an error, so here only what the page throws is a fault. */
const test = base.extend({
  page: async ({ browser, baseURL }, use) => {
    const page = await browser.newPage({ baseURL, reducedMotion: 'reduce' });
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await use(page);
    await page.close();
    expect(errors).toEqual([]);
  },
});

const LESSON = 'cutting/sort-then-sweep/';
const notice = (page) => page.locator('#loading');

async function scrollToEnd(page) {
  await page.locator('.fold').evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
  await page.locator('footer').scrollIntoViewIfNeeded();
}

const whatIsMissing = () =>
  [
    '.panel:not([data-live])',
    '.panel image:not([href^="blob:"])',
    '#loading',
    'link[rel=stylesheet]',
  ].flatMap((selector) =>
    [...document.querySelectorAll(selector)]
      .filter((found) => !found.sheet?.cssRules.length)
      .map(() => selector),
  );

test('a lesson comes whole when each of its requests fails once, in turn', async ({ page }) => {
  test.slow();
  const requests = new Set();
  let doomed;
  let arrived;
  await page.context().route('**/*.*', (route) => {
    const address = route.request().url();
    if (!/^http.*\.\w+$/.test(address)) return route.continue();
    requests.add(address);
    if (address !== doomed) {
      arrived.add(address);
      return route.continue();
    }
    doomed = undefined;
    return route.abort();
  });
  async function visit(failing) {
    [doomed, arrived] = [failing, new Set()];
    await page.goto('about:blank');
    await page.goto('tiles/');
    // Reading the rules of a sheet that failed may throw.
    await expect(async () => {
      await scrollToEnd(page);
      expect(await page.evaluate(whatIsMissing), failing).toEqual([]);
      // Another typeface stands in for one that is lost.
      expect([...requests].filter((each) => !arrived.has(each) && !/woff2$/.test(each))).toEqual(
        [],
      );
    }).toPass({ intervals: [150], timeout: 20_000 });
    expect(doomed).toBeUndefined();
  }

  await visit();
  expect(requests.size).toBeGreaterThan(10);
  for (const address of [...requests]) await visit(address);
});

test('what is loaded on demand comes, when every file fails at first', async ({ page }) => {
  const failed = new Set();
  await page.context().route(/\.(js|json|wasm|css)(\?|$)/, (route) => {
    const address = route.request().url();
    return failed.has(address) ? route.continue() : (failed.add(address), route.abort());
  });
  const exercise = await open(page, LESSON, CODE);
  await runProgram(exercise, catalogue.get(CODE).languages.javascript.solution);
  await expect(exercise).toContainText('Best 100%');
  await button(page, 'Search').click();
  await page.getByRole('searchbox').fill('queue');
  await expect(page.locator('#search li').first()).toBeVisible();

  const race = await open(page, 'embed/cutting-race/', 'cutting-race');
  await race.getByRole('button', { name: /^Race / }).click();
  await expect(race).toContainText('Levels lost, out of 10,000');
  expect([...failed].join()).toMatch(/editor.*\.wasm.*search-pages.*race\.worker/);
  await expect(notice(page)).toHaveCount(0);
});

test('with the network cut the page says so, and carries on when it is back', async ({ page }) => {
  const figure = await open(page, LESSON, 'cutting-sweep');
  await page.context().setOffline(true);
  await button(figure, 'Copy link').click();
  await expect(notice(page)).toContainText('There is no connection');
  await expect(button(notice(page), 'Reload')).toHaveCount(0);
  await button(notice(page), 'Dismiss').click();
  await editorButton(figure).click();
  await fieldOf(figure).fill('1 5\n3 8');
  await button(figure, 'Use this').click();
  await expect(notice(page)).toBeInViewport();
  await scrollToEnd(page);

  await page.context().setOffline(false);
  await expect.poll(() => page.evaluate(whatIsMissing)).toEqual([]);
  await expect(figure.getByRole('textbox', { name: 'Link', exact: true })).toBeAttached();
  await expect(button(figure, 'Back to the lesson’s example')).toBeAttached();
});

test('after a new release, a reload is offered and loses nothing', async ({ page }) => {
  const exercise = await open(page, LESSON, CODE);
  await runProgram(exercise, '// mine\nfunction fewestCuts() {\n  return [];\n}');
  await page.route('**/_astro/*.js', (route) => route.fulfill({ status: 404 }));
  await button(page, 'Search').click();
  await expect(notice(page)).toContainText('needs a reload');
  await button(notice(page), 'Reload').hover();
  await page.unroute('**/_astro/*.js');
  await Promise.all([page.waitForEvent('load'), page.evaluate(pressReload)]);
  await expect(await wake(page, CODE)).toContainText('// mine');
});

const pressReload = () => document.querySelector('#loading button').click();

test('a notebook is saved to a file with no network', async ({ page }) => {
  await visitNotebook(page);
  await page.waitForLoadState('networkidle');
  await page.context().setOffline(true);
  await button(page, 'Share').click();
  const file = await downloaded(page, button(page, 'Save as a file'));
  expect(JSON.parse(file).nbformat).toBe(4);
});
