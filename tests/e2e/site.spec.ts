import { button, expect, open, test } from './support.ts';

test('the closing page leads back to the last chapter, and no further on', async ({ page }) => {
  await page.goto('four-ideas/');
  await expect(page.locator('[rel=next]')).toHaveCount(0);
  await page.locator('[rel=prev]').click();
  await expect(page.locator('[rel=next]')).toContainText('Four ideas');
});

test('next and previous turn the pages, and the home page offers to continue', async ({ page }) => {
  await page.goto('cutting/');
  await page.locator('[rel=next]').click();
  await expect(page.locator('[rel=prev]')).toContainText('Cut them all');
  await page.waitForLoadState('load');
  await page.goto('');
  await page.getByRole('link', { name: 'Continue: Sort, then sweep' }).click();
  await expect(page).toHaveURL(/cutting\/sort-then-sweep\/$/);
});

test('the theme is kept', async ({ page }) => {
  await page.goto('glossary/');
  await button(page, 'Switch between light and dark').click();
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});

test('a phone has the contents in a menu, and a term explains itself', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('glossary/');
  await button(page, 'Contents').click();
  await page.getByRole('link', { name: 'Four ideas' }).click();
  await button(page, 'canonical form').click();
  await expect(page.locator('.meaning').first()).toBeInViewport({ ratio: 1 });
});

test('without JavaScript a lesson still shows its figures', async ({ browser, baseURL }) => {
  const page = await browser.newPage({ javaScriptEnabled: false, baseURL });
  await page.goto('dungeons/send-in-a-wanderer/');
  await expect(page.locator('figure .stage svg').first()).toContainText('kitchen');
  await expect(button(page, 'Step forward').first()).toBeDisabled();
  await page.close();
});

test('in print the controls go, and the letters on a picture still stand out', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  const figure = await open(page, 'tiles/fewest-swaps/', 'tiles-solver');
  await page.emulateMedia({ media: 'print' });
  await expect(button(figure, 'Play')).toBeHidden();
  await expect(page.locator('body')).toHaveCSS('color', 'rgb(40, 35, 46)');
  const contrasts = await figure.locator('g[aria-hidden] > rect + text').evaluateAll((letters) => {
    const lightness = (mark) => Math.max(...getComputedStyle(mark).fill.match(/\d+/g).map(Number));
    return letters.map((letter) => lightness(letter) - lightness(letter.previousElementSibling));
  });
  expect(contrasts.length).toBeGreaterThan(5);
  expect(Math.min(...contrasts)).toBeGreaterThan(150);
});
