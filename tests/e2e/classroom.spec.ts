import { strToU8, zipSync } from 'fflate';
import { execFileSync } from 'node:child_process';
import { assignmentPath, readAssignmentLink } from '../../src/lib/classroom/assignment.ts';
import { catalogue } from '../../src/lib/exercise/catalogue.ts';
import { sample } from '../support/sample.ts';
import { student } from '../support/students.ts';
import { answerPrediction, CODE, PREDICT, questionsOn, runProgram } from './answering.ts';
import { outline } from './pages.ts';
import { exerciseIds } from './pages.ts';
import { button, downloaded, expect, test, wake } from './support.ts';

const titleOf = (id) => catalogue.get(id).title;
const homework = { id: 'hw1', title: 'Cuts', note: '', due: '', exercises: [PREDICT, CODE] };
const file = (name, buffer) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(buffer),
});

async function start(page, link, name) {
  await page.goto('about:blank');
  await page.goto(link);
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Start').click();
}

async function goTo(page, id) {
  if (!page.url().includes('/assignment/'))
    await page.getByLabel('Homework').locator('summary').click();
  await page
    .locator('.checklist')
    .getByRole('link', { name: titleOf(id) })
    .click();
  return wake(page, id);
}

test('assign, two students on one computer work and hand in, mark, and the CSV is right', async ({
  page,
}) => {
  test.slow();
  await page.goto('teach/');
  await page.getByRole('link', { name: 'Set homework' }).click();
  await page.getByText('Lessons and exercises in Cutting').click();
  for (const id of [PREDICT, CODE])
    await page
      .getByRole('checkbox', {
        name: new RegExp(`^${RegExp.escape(titleOf(id))} (Predict|Code it)`),
      })
      .check();
  await page.getByLabel('Title').fill('Week <1>');
  await button(page, 'Make the link').click();
  await expect(page.getByText('points at localhost')).toBeVisible();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  const link = await page.getByLabel('Link for your students').inputValue();
  const assignment = readAssignmentLink(link, catalogue.values());

  await start(page, link, '学生 Onee');
  await answerPrediction(await goTo(page, PREDICT), await questionsOn(page));
  await runProgram(await goTo(page, CODE));
  await page.getByRole('link', { name: 'Hand in', exact: true }).click();
  await button(page, 'Correct my name').click();
  await page.getByLabel('Your name').fill('学生 One');
  await button(page, 'Save my name').click();
  await expect(page.locator('[data-total]')).toHaveText('100%');
  await expect(page.locator('.checklist').first()).toContainText('typed in JavaScript');
  const first = await downloaded(page, button(page, 'Save the hand-in'));

  await start(page, link, '=1+1');
  await expect(page.locator('[data-total]')).toHaveText('0%');
  const share = await answerPrediction(await goTo(page, PREDICT), {
    ...(await questionsOn(page)),
    slip: true,
  });
  await runProgram(await goTo(page, CODE), 'while (true) {}');
  await page.goto('assignment/');
  const total = Math.round(share * 50);
  await expect(page.locator('[data-total]')).toHaveText(`${total}%`);
  await button(page, 'Copy it as text').click();
  const second = await page.getByLabel('Your hand-in').inputValue();

  await page.goto('teach/mark/');
  await expect(page.getByLabel('Choose hand-ins')).toBeEnabled();
  await page
    .getByLabel('Choose hand-ins')
    .setInputFiles([file('one.txt', first), file('junk.txt', 'Hello')]);
  await page.getByLabel('Or paste hand-ins').fill(second);
  await button(page, 'Mark the pasted text').click();
  await expect(page.getByText('Marked 2 students.')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Not marked' })).toContainText('junk.txt');

  const csv = String(await downloaded(page, button(page, 'Export CSV')));
  const [header, ...rows] = csv
    .trim()
    .split('\r\n')
    .map((line) => line.split(','));
  const column = (name) => rows.map((row) => row[header.indexOf(name)]);
  expect(column('Name')).toEqual(["'=1+1", '学生 One']);
  expect(column('Total %')).toEqual([String(total), '100']);
  expect(column(`${PREDICT} best %`)).toEqual([String(Math.round(share * 100)), '100']);
  expect(column(`${CODE} best %`)).toEqual(['0', '100']);
  expect(column('Flags')).toEqual(['', 'Started under the name “学生 Onee”']);
  expect(
    execFileSync(process.execPath, ['src/cli/main.ts', 'mark', '--assignment', link, '-'], {
      input: first + second,
      encoding: 'utf8',
    }),
  ).toBe(csv);

  await button(page, 'Add your class list').click();
  await page.getByLabel('Or paste your class list').fill('学生 One\nStudent Three');
  await button(page, 'Use this list').click();
  await expect(page.getByText('Missing: Student Three.')).toBeVisible();
  const dialog = page.getByRole('dialog');
  await page
    .getByRole('row', { name: '=1+1' })
    .locator('td button')
    .nth(assignment.exercises.indexOf(PREDICT))
    .click();
  await button(dialog, 'Step forward').click();
  await expect(dialog.locator('.narration [aria-live]')).toContainText('✗');
  await button(dialog, 'Close').click();
  await button(page, '=1+1').click();
  await expect(dialog).toContainText('endless');
});

test('300 hand-ins in a zip are marked behind a progress bar', async ({ page }) => {
  test.slow();
  const names = Array.from({ length: 300 }, (_, index) => `Student ${index}`);
  const zip = zipSync(
    Object.fromEntries(
      names.map((name) => [`${name}/work.txt`, strToU8(student(homework, name).handIn())]),
    ),
  );
  await page.goto(assignmentPath(homework, 'teach/mark/'));
  await expect(page.getByLabel('Choose hand-ins')).toBeEnabled();
  await page.getByLabel('Choose hand-ins').setInputFiles(file('class.zip', zip));
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(page.locator('tbody tr', { hasText: /100%\s*100%\s*100%/ })).toHaveCount(300, {
    timeout: 200_000,
  });
});

test('exercises of every sort can be replayed in the player', async ({ page }) => {
  test.slow();
  const everything = { ...homework, exercises: sample(exerciseIds, 4) };
  await page.goto(assignmentPath(everything, 'teach/mark/'));
  await page.getByLabel('Or paste hand-ins').fill(student(everything, 'Student').handIn());
  await button(page, 'Mark the pasted text').click();
  await expect(page.locator('td button')).toHaveCount(everything.exercises.length, {
    timeout: 60_000,
  });
  for (const score of await page.locator('td button').all()) {
    await score.click();
    await page.getByRole('dialog').getByRole('slider', { name: 'Step', exact: true }).press('End');
    await expect(page.locator('.narration [aria-live]')).toContainText('✓');
    await page.keyboard.press('Escape');
  }
});

test('a cut-short assignment link says so', async ({ page }) => {
  await page.goto(assignmentPath(homework, 'assignment/').slice(0, -8));
  await expect(page.getByText('cut short')).toBeVisible();
});

for (const { id, lessons } of sample(outline, 4, 1)) {
  test(`worksheets for ${id} differ by version, and each has a key with figures`, async ({
    page,
  }) => {
    await page.goto(`teach/print/?chapter=${id}`);
    await button(page, 'Make the worksheets').click();
    const questions = lessons.flatMap(({ exercises }) => exercises).length;
    await expect(page.locator('.paper > section')).toHaveCount(questions * 4);
    const sheets = page.locator('.paper');
    const [one, two] = await Promise.all(
      [2, 3].map((index) => sheets.nth(index).locator('> section').allTextContents()),
    );
    expect(one).not.toEqual(two);
    await expect(
      sheets
        .nth(2)
        .locator(
          '> section:not(:has(.stage, [role=img], table, canvas, .code-lines, [data-mark=lists])) h3',
        ),
    ).toHaveText([]);
    await page.emulateMedia({ media: 'print' });
    await expect(button(page, 'Make the worksheets')).toBeHidden();
  });
}
