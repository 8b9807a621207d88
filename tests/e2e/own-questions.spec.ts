import AxeBuilder from '@axe-core/playwright';
import { unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assignmentPath } from '../../src/lib/classroom/assignment.ts';
import { scormPackage } from '../../src/lib/classroom/scorm-package.ts';
import { packToken } from '../../src/lib/token.ts';
import { cuts, handInOf, withOwn } from '../support/own-questions.ts';
import { sample } from '../support/sample.ts';
import { embedIds, siteFolder } from './pages.ts';
import { moodle, test } from './platforms.ts';
import { button, downloaded, expect, open } from './support.ts';

const askable = JSON.parse(readFileSync(join(siteFolder, 'question-figures.json'), 'utf8'));
const file = (text) => ({ name: 'work.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
const violations = async (page) =>
  (await new AxeBuilder({ page }).include('main').analyze()).violations;

async function setAsQuestion(page, figure) {
  await button(figure, 'Copy link').click();
  const link = figure.getByRole('link', { name: /set this as a question/ });
  await page.goto(await link.getAttribute('href'));
}

/** Two presses in quick succession count as a double click, so this one is a key. */
const choose = (root, name) =>
  button(root.getByRole('group', { name: 'Answers' }), name).press('Enter');

test('each declared figure is real, and its example makes a question', async ({ page }) => {
  if (process.env.THOROUGH) test.slow();
  for (const id of askable)
    expect(readFileSync(join(siteFolder, 'embed', id, 'index.html'))).toBeTruthy();
  for (const id of sample(
    askable.filter((each) => embedIds.includes(each)),
    12,
  )) {
    await setAsQuestion(page, await open(page, `embed/${id}/`, id));
    await expect(page.locator('[data-exercise] [data-live]'), id).toBeVisible();
    await expect
      .soft(page.locator('[data-exercise]'), id)
      .not.toHaveAttribute('data-kind', 'written', { timeout: 500 });
  }
});

test('from a sandbox to homework, a hand-in and a paper', async ({ page }) => {
  await page.goto('teach/assign/?exercises=tiles-send-home');
  await page.getByLabel('Title').fill('Buses');

  const workings = { text: '101 105\n103 108\n107 110', ends: 'inclusive', rule: 'ends-first' };
  const token = packToken({ workings, showsStars: false, isStepping: false, step: 0 });
  const sandbox = await open(page, `cutting/sandbox/#cutting-sandbox=${token}`, 'cutting-sandbox');
  await expect(
    sandbox
      .getByRole('img', { name: /101–105/ })
      .or(sandbox.getByLabel(/101–105/))
      .first(),
  ).toBeAttached();
  await setAsQuestion(page, sandbox);
  await page.getByRole('radio', { name: /Where does the cut stop/ }).check();
  await page.getByLabel('Your words').fill(cuts.words);
  await page.reload();
  const question = page.locator('[data-kind=predict]');
  await expect(question).toContainText(cuts.words);
  await choose(question, 'At 105');
  await expect(question).toContainText('Score 50%');
  expect(await violations(page)).toEqual([]);
  await button(page, 'Add it to my homework').dblclick();

  await page.getByRole('link', { name: 'Add a question of your own' }).click();
  await button(page, 'Add it to my homework').click();
  await expect(page.getByText('Write your question first.')).toBeVisible();
  await page.getByLabel('Your question').fill('Why does it work?');
  await button(page, 'Add it to my homework').click();
  await expect(
    page.getByRole('group', { name: 'Your own questions' }).getByRole('listitem'),
  ).toHaveCount(2);
  await expect(page.getByLabel('Title')).toHaveValue('Buses');
  await button(page, 'Make the link').click();
  const link = await page.getByLabel('Link for your students').inputValue();

  await page.goto(link);
  await page.getByLabel('Your name').fill('Ada');
  await button(page, 'Start').click();
  await expect(question).toContainText(cuts.words);
  await expect(question.locator('img, code')).toHaveCount(0);
  await expect(button(question, 'Another one')).toHaveCount(0);
  await choose(question, 'At 107');
  await page.getByLabel('Your answer').pressSequentially('It <b>ends</b> first.');
  await page.reload();
  await expect(page.getByLabel('Your answer')).toHaveValue('It <b>ends</b> first.');
  await choose(question, 'At 105');
  await choose(question, 'At 110');
  await expect(page.getByText(/finished\s+2 of 3/)).toContainText(/17%.*Your teacher will mark/s);
  const handIn = await downloaded(page, button(page, 'Save the hand-in'));
  await page.getByLabel('Your answer').fill('More.');
  await expect(page.getByText('You have written more since then')).toBeVisible();

  await page.goto(link.replace('/assignment/', '/teach/mark/'));
  await expect(page.getByLabel('Choose hand-ins')).toBeEnabled();
  await page.getByLabel('Choose hand-ins').setInputFiles(file(handIn));
  await button(page.getByRole('table'), '50%').click();
  await expect(page.getByRole('dialog')).toContainText('The cut is placed at 105');

  await page.goto(link.replace('/assignment/', '/teach/print/'));
  await page.getByLabel('Versions').fill('1');
  await button(page, 'Make the worksheets').click();
  await expect(page.locator('.paper').last()).toContainText(
    /<img src=x>.*At 105.*At 110.*Why does it work\?.*by hand/s,
  );
});

test('written answers are marked by keyboard, kept, and flagged when they change', async ({
  page,
}) => {
  const drop = async (text) => {
    await expect(page.getByLabel('Choose hand-ins')).toBeEnabled();
    await page.getByLabel('Choose hand-ins').setInputFiles(file(text));
  };
  const totals = page.locator('tbody td:first-of-type');
  await page.goto(assignmentPath(withOwn, 'teach/mark/'));
  await drop(['Ada', 'Bo', 'Cy'].map((name) => handInOf(name, `<i>${name}</i> says so.`)).join(''));
  await expect(totals).toHaveText(['not marked', 'not marked', 'not marked']);

  await button(page, 'Mark written answers').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('<i>Ada</i> says so.');
  await page.keyboard.type('9\n');
  await expect(dialog).toContainText('Type a mark from 0 to 4');
  expect(await violations(page)).toEqual([]);
  await page.keyboard.type('4\n1');
  await page.keyboard.press('Tab');
  await page.keyboard.type('Say more.');
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('3 of 3 · 1 to mark');
  await page.keyboard.press('PageUp');
  await expect(dialog.getByLabel('Comment')).toHaveValue('Say more.');
  await page.keyboard.type('2,5');
  await page.keyboard.press('Escape');
  await expect(totals).toHaveText([/100%/, /75%/, 'not marked']);

  await page.reload();
  await drop(handInOf('Ada', 'No idea.', { at: 5000 }));
  await expect(page.getByRole('row', { name: /Ada/ })).toContainText(
    'has changed since you marked it',
  );
  await button(page, 'Mark written answers').click();
  await button(dialog, 'None').dblclick();
  await expect(dialog).toContainText('3 of 3 · 1 to mark');
  await page.keyboard.press('Escape');
  await expect(totals).toHaveText([/33%/, /75%/, 'not marked']);
});

test('on a platform, a written answer resumes on another device and must be handed in', async ({
  page,
  browser,
  host,
  baseURL,
}) => {
  const launcher = readFileSync('src/components/classroom/scorm/launcher.js', 'utf8');
  const link = baseURL + assignmentPath(withOwn).slice(1);
  const platform = moodle(host, unzipSync(scormPackage(withOwn, link, launcher)));
  const { course } = await platform.launch(page);
  await course.getByLabel('Your answer').fill('It ends first.');
  await choose(course, 'At 105');
  await expect.poll(() => platform.kept['cmi.core.score.raw']).toBe('17');
  await expect(course.getByText('only if you hand it in below')).toBeVisible();
  await expect(button(course, 'Save the hand-in')).toBeVisible();

  const device = await browser.newPage();
  const resumed = (await platform.launch(device)).course;
  await expect(resumed.getByLabel('Your answer')).toHaveValue('It ends first.');
  await expect(resumed.locator('[data-kind=predict]')).toContainText('The cut is placed at 110');
  await device.close();
});
