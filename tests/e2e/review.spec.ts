import { catalogue } from '../../src/lib/exercise/catalogue.ts';
import { answerPrediction, PREDICT } from './answering.ts';
import { button, expect, open, test } from './support.ts';

const DAY = 86_400_000;

test('a mistake comes back the next day as a fresh instance, with its reason', async ({ page }) => {
  const mention = page.locator('#review-due');
  await page.goto('review/');
  await expect(page.getByText('There is nothing to review yet')).toBeVisible();
  await answerPrediction(await open(page, `embed/${PREDICT}/`, PREDICT), { slip: true });
  await Promise.all([page.waitForResponse(/outline\.json/), page.goto('')]);
  await expect(mention).toBeHidden();

  await page.clock.setFixedTime(Date.now() + 2 * DAY + 60_000);
  await page.reload();
  await mention.getByRole('link').click();
  const first = page.locator('main').getByRole('listitem').first();
  await expect(first).toContainText(catalogue.get(PREDICT).title);
  await expect(first).toContainText(
    /You scored \d+% on this 2 days ago\. Your most common mistake: “./,
  );
  await button(page, 'Start').dblclick();
  await page.reload();
  await expect(page.getByRole('heading', { name: /^1 of \d$/ })).toBeVisible();
  await page.locator(`#${PREDICT} [data-live]`).waitFor();
  await answerPrediction(page.locator(`#${PREDICT}`), { round: 1 });
  await button(page, 'Next').dblclick();
  await expect(page.getByRole('heading', { name: /^2 of \d$/ })).toBeVisible();
  while (await button(page, 'Skip this one').count())
    await button(page, 'Skip this one').press('Enter');
  await expect(first).toContainText('100%');
  await button(page, 'Done').click();
  await expect(page.getByRole('heading', { name: /^Nothing is due/ })).toBeVisible();
});
