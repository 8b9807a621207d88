import { globSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isDraftPage, readBuiltPage } from '../../scripts/build/built-pages.ts';
import { catalogue } from '../../src/lib/exercise/catalogue.ts';
import type { Outline } from '../../src/lib/outline.ts';

export const siteFolder = process.env.OUT_DIR || 'dist';
const read = (file) => readFileSync(join(siteFolder, file), 'utf8');

export const outline: Outline = JSON.parse(read('outline.json'));
export const lessons = outline.flatMap((chapter) => chapter.lessons);

/** Each without its base path or leading slash. */
export const sitemapPaths = [...read('sitemap-0.xml').matchAll(/<loc>(.*?)<\/loc>/g)].map(
  ([, address]) => new URL(address).pathname.slice((process.env.BASE || '/').length),
);

/** Of the published figures and exercises. Nothing is demanded of a draft. */
export const embedIds = globSync(`${siteFolder}/embed/*/index.html`)
  .map((file) => basename(dirname(file)))
  .filter((id) => !isDraftPage(readBuiltPage(siteFolder, `/embed/${id}/`)));
export const exerciseIds = embedIds.filter((id) => catalogue.has(id));

/** The figures that step beside their program. The one left out comes before its heap does. */
export const listedSteppers = JSON.parse(
  readFileSync('tests/samples/released.json', 'utf8'),
).steppers.filter((id) => id !== 'cutting-by-start');

export async function wakeAll(page) {
  await page.locator('.fold').evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
  for (const panel of await page.locator('.panel').all()) {
    await panel.scrollIntoViewIfNeeded();
    await panel.and(page.locator('[data-live]')).waitFor();
  }
  await page.waitForLoadState('networkidle');
}
