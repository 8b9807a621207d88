import AxeBuilder from '@axe-core/playwright';
import { assignmentPath } from '../../src/lib/classroom/assignment.ts';
import { revisionsOf } from '../../src/lib/classroom/model.ts';
import { catalogue } from '../../src/lib/exercise/catalogue.ts';
import { SIGNED, triesWithSlip } from '../support/slips.ts';
import { modelTries, student } from '../support/students.ts';
import { answerPrediction, CODE, PREDICT } from './answering.ts';
import { scan } from './scan.ts';
import { button, expect, test } from './support.ts';

const exercises = [PREDICT, CODE];
const homework = {
  ...{ id: 'cuts', title: 'Cuts', note: '', due: '', exercises },
  ...revisionsOf(exercises.map((id) => catalogue.get(id))),
};
const handIn = (name, program) =>
  student(homework, name, {
    triesFor: (id, ...rest) => (id === CODE ? program : triesWithSlip)(id, ...rest),
  }).handIn();

test('last night’s mistakes become slides with no names, and practice that is not homework', async ({
  page,
}) => {
  await page.goto(assignmentPath(homework, 'teach/mark/'));
  await page
    .getByLabel('Or paste hand-ins')
    .fill(handIn('Zoë Quill', () => [{ move: SIGNED.javascript }]) + handIn('Bo Lee', modelTries));
  await button(page, 'Mark the pasted text').click();
  await button(page, 'Present the mistakes').click();
  const slides = page.getByRole('dialog', { name: 'Common mistakes' });
  const sentence = slides.locator('.narration p').first();
  const click = async (key, text) => {
    await page.keyboard.press(key);
    await expect(sentence).toContainText(text);
  };
  await expect(slides).toContainText('2 of 2 students');
  await expect(sentence).toHaveText('What do you think?');
  for (const text of ['What is wrong', '✗', '✓', 'Read this program'])
    await click('PageDown', text);
  await click('PageUp', '✓');
  await click('ArrowRight', 'Read this program');
  for (const text of ['Both run', 'This line adds a cut']) await click('PageDown', text);
  await expect(slides.locator('.code-lines [aria-current]')).toHaveCount(2);
  expect(await slides.textContent()).not.toMatch(/zo[eë]|quill|ziggy/i);
  expect((await new AxeBuilder({ page }).include('dialog').analyze()).violations).toEqual([]);
  await button(slides, 'Next slide').click();
  await expect(slides.getByRole('img', { name: 'QR code' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Present the mistakes')).toBeFocused();

  await button(page, 'Bo Lee').click();
  const link = await scan(page, await page.getByRole('img', { name: 'QR code' }).screenshot());
  await expect(page.getByRole('dialog').getByRole('link')).toHaveText(link);

  await page.goto(assignmentPath(homework, 'assignment/'));
  await page.getByLabel('Your name').fill('Bo Lee');
  await button(page, 'Start').click();
  await page.goto(link.slice(0, -9));
  await expect(page.getByText('This practice link was cut short')).toBeVisible();
  await page.goto(link);
  await expect(page.locator('main').getByRole('listitem')).toHaveText([/The mistake to avoid/]);
  await button(page, 'Start').click();
  await page.reload();
  await page.locator(`#${PREDICT} [data-live]`).waitFor();
  await answerPrediction(page.locator(`#${PREDICT}`), { round: 1 });
  await button(page, 'See how it went').click();
  await expect(page.locator('main').getByRole('listitem')).toContainText('100%');
  await expect(page.getByRole('complementary', { name: 'Homework' })).toContainText('0/2 · 0%');
});
