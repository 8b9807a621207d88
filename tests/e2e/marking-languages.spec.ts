import { execFileSync } from 'node:child_process';
import { assignmentPath } from '../../src/lib/classroom/assignment.ts';
import { handInsOf, marksIn, MIXED_CLASS, mixedHomework } from '../support/mixed-class.ts';
import { button, downloaded, expect, test } from './support.ts';

const PATH = assignmentPath(mixedHomework, 'teach/mark/');
const PYTHON = /pyodide|python_stdlib/;

async function mark(page, names) {
  await page.getByLabel('Or paste hand-ins').fill(handInsOf(names));
  await button(page, 'Mark the pasted text').click();
}
const marked = (page, words) => expect(page.getByText(words)).toBeVisible({ timeout: 90_000 });
const rowOf = (page, name) => page.getByRole('row').filter({ has: button(page, name) });

test('a class that mixes languages gets the command’s marks, and only then is Python fetched', async ({
  page,
  context,
}) => {
  test.slow();
  const fetched = [];
  context.on('request', (request) => PYTHON.test(request.url()) && fetched.push(request.url()));
  await page.goto(PATH);
  await mark(page, ['A']);
  await marked(page, 'Marked 1 student.');
  expect(fetched).toEqual([]);

  await mark(page);
  await marked(page, 'Fetching Python…');
  await marked(page, 'Marked 9 students.');
  expect(fetched).not.toEqual([]);
  const csv = String(await downloaded(page, button(page, 'Export CSV')));
  expect(marksIn(csv)).toEqual(Object.values(MIXED_CLASS).map(([, marks]) => marks));
  const command = [
    'src/cli/main.ts',
    'mark',
    '--assignment',
    `https://school.example/${PATH}`,
    '-',
  ];
  expect(execFileSync(process.execPath, command, { input: handInsOf(), encoding: 'utf8' })).toBe(
    csv,
  );

  const dialog = page.getByRole('dialog');
  await button(rowOf(page, 'D'), '100% Python arranged').click();
  await expect(dialog.locator('.prompt')).toContainText('fewest_cuts');
  await button(dialog, 'Step back').click();
  await expect(dialog.locator('.narration [aria-live]')).toContainText('arranged in Python · ✓');
  await expect(dialog.locator('.keyword').first()).toHaveText('def');
  await button(dialog, 'Close').click();
  await button(page, 'D').click();
  await expect(dialog.locator('section')).toContainText('arranged in Python');
});

test('Python that does not arrive gives no mark, until it does', async ({ context }) => {
  test.slow();
  // A page of its own, since the refused download is logged as an error.
  const page = await context.newPage();
  await context.route(PYTHON, (route) => route.abort());
  await page.goto(PATH);
  await mark(page, ['A', 'B']);
  await marked(page, 'Python did not load, so');
  await expect(rowOf(page, 'A').getByRole('cell').first()).toHaveText('100%');
  await expect(rowOf(page, 'B').getByRole('cell').first()).toHaveText('not marked');
  await context.unroute(PYTHON);
  await button(page, 'Mark again').click();
  await expect(rowOf(page, 'B').getByRole('cell').first()).toHaveText('100%', { timeout: 90_000 });
});

test('a worksheet and its key are in the language that the teacher picks', async ({ page }) => {
  await page.goto('teach/print/?chapter=cutting');
  await page.getByLabel('Versions').fill('1');
  for (const [language, name, other] of [
    ['Python', 'def fewest_cuts', 'fewestCuts'],
    ['JavaScript', 'function fewestCuts', 'fewest_cuts'],
  ]) {
    await page.getByLabel('Language').selectOption(language);
    await button(page, 'Make the worksheets').click();
    await expect(page.locator('.paper')).toContainText([name, name]);
    await expect(page.locator('.paper', { hasText: other })).toHaveCount(0);
  }
});
