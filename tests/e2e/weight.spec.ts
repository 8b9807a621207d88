import { expect, test } from './support.ts';

const loadedFamilies = () =>
  [...document.fonts].filter(({ status }) => status !== 'unloaded').map(({ family }) => family);

test('on a slow network the fonts wait for the first figure, and the next page has them', async ({
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'connection', { value: { rtt: 400 } }),
  );
  await page.goto('cutting/');
  await page.locator('[data-live]').first().waitFor();
  await page.waitForFunction(() => localStorage['solvable:fonts']);
  expect(await page.evaluate(loadedFamilies)).toEqual([]);
  const { early, unnamed } = await page.evaluate(() => {
    const [{ loadEventStart }] = performance.getEntriesByType('navigation');
    const files = performance.getEntriesByType('resource');
    const named = [...document.querySelectorAll('[rel=modulepreload]')].map(({ href }) => href);
    return {
      early: files.filter((file) => /woff2$/.test(file.name) && file.startTime < loadEventStart),
      unnamed: files.filter(({ name }) => /\/common\./.test(name) && !named.includes(name)),
    };
  });
  expect([early, unnamed]).toEqual([[], []]);

  await page.goto('tiles/');
  expect(await page.evaluate(loadedFamilies)).toEqual(
    expect.arrayContaining(['Fraunces', 'Literata', 'Figtree']),
  );
});

test('letters that no lesson has are fetched when a page shows them', async ({ page }) => {
  await page.goto('four-ideas/');
  const fetched = ['latin', 'latin-ext'].map((part) =>
    page.waitForResponse(`**/display-${part}.*`),
  );
  await page.locator('h1').evaluate((heading) => heading.append('Łukasz, Zoë, 図書館'));
  for (const response of await Promise.all(fetched)) expect(response.ok()).toBe(true);
});
