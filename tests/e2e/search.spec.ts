import { button, expect, test } from './support.ts';

const field = (page) => page.getByRole('searchbox');
const hits = (page) => page.locator('#search li');
const paths = (page) =>
  page.locator('#search a').evaluateAll((links) => links.map((link) => link.pathname));

async function search(page, query, from = 'glossary/') {
  await page.goto(from);
  await button(page, 'Search').click();
  await field(page).fill(query);
  await expect(hits(page).first()).toBeVisible();
}

test('a whole word finds only itself, with lessons above plans', async ({ page }) => {
  await search(page, 'witness');
  const found = await paths(page);
  expect(found[0]).toMatch(/why-nobody-does-better\/$/);
  expect(found.at(-1)).toMatch(/teach\/(plan|weeks)\//);
  for (const marked of await page.locator('#search mark').allTextContents())
    expect(marked).toMatch(/^witness/i);
});

test('half a word finds its lesson', async ({ page }) => {
  await search(page, 'wande');
  expect((await paths(page))[0]).toContain('dungeons/send-in-a-wanderer/');
});

test('Enter straight after typing opens the new query’s hit', async ({ page }) => {
  await search(page, 'witness');
  await field(page).fill('wanderer');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/send-in-a-wanderer/);
});

test('Enter waits for an index that is still on its way', async ({ page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/search-pages.json', (route) => held.then(() => route.continue()));
  await page.goto('glossary/');
  await button(page, 'Search').dblclick();
  await page.keyboard.type('wanderer\n');
  release();
  await expect(page).toHaveURL(/send-in-a-wanderer/);
});

test('a hit opens at its word, from another page and from its own', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await search(page, 'exchange argument');
  const word = page.locator('mark.found');
  for (let time = 0; time < 2; time++) {
    await hits(page).getByRole('link', { name: 'Why nobody does better' }).click();
    await page.waitForLoadState('networkidle');
    await expect(word).toHaveText(/exchange/i);
    await expect(word).toBeInViewport();
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(1000);
    await button(page, 'Search').click();
    await field(page).fill('exchange argument');
  }
});

test('every hit that is counted can be reached with the arrow keys', async ({ page }) => {
  await search(page, 'the');
  const counted = parseInt(await page.locator('#search [role=status]').textContent());
  expect(counted).toBeGreaterThan(20);
  await expect(hits(page)).toHaveCount(counted);
  for (let press = 0; press < counted; press++) await page.keyboard.press('ArrowDown');
  await expect(hits(page).last().getByRole('link')).toBeFocused();
  await expect(hits(page).last()).toBeInViewport();
  await expect(field(page)).toBeInViewport();
});

test('an excerpt keeps a term apart from its meaning', async ({ page }) => {
  await search(page, 'insertion sort');
  await expect(hits(page).filter({ hasText: 'Glossary' })).toContainText(
    'insertion sort · Sorting',
  );
});
