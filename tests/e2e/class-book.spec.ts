import AxeBuilder from '@axe-core/playwright';
import { strToU8, zipSync } from 'fflate';
import { assignmentPath } from '../../src/lib/classroom/assignment.ts';
import { CUTS, handIn, OTHER, sampleList, week } from '../support/class-book.ts';
import { button, downloaded, expect, test } from './support.ts';

const one = week(1, {
  due: '2020-01-11',
  points: { [CUTS]: 6, [OTHER]: 4 },
  late: { percent: 50 },
});
const two = week(2, { due: '2020-01-18' });
const linkOf = (assignment) => `https://school.example${assignmentPath(assignment)}`;
const file = (name, content) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
const rowOf = (page, name) => page.getByRole('row').filter({ has: button(page, name) });
const totalOf = (page, name) => rowOf(page, name).getByRole('cell').first();

async function drop(page, label, ...files) {
  await expect(page.getByLabel(label)).toBeEnabled();
  await page.getByLabel(label).setInputFiles(files);
}

test('a term: from Canvas’s list to Canvas’s gradebook, over two tabs, a reload and a file', async ({
  page,
  context,
}) => {
  const onTime = { date: '2020-01-10 09:00:00' };
  const first = zipOf({
    'twopupil_502_1_work.txt': handIn(one, 'Pupil Two', { ...onTime, does: [CUTS] }),
    'twopupil_503_2_work.txt': handIn(one, 'Pupil Two', { id: 'b' }).slice(0, 200),
    'late.txt': handIn(one, 'Pupil One', { date: '2020-01-12 09:00:00' }),
    'nickname.txt': handIn(one, 'Lucky Four', onTime),
  });
  await page.goto('teach/class/');
  await drop(page, 'Choose the list', file('grades.csv', sampleList('canvas-gradebook.csv')));
  await expect(page.getByText('Found 4 students in this Canvas gradebook.')).toBeVisible();
  await page.getByLabel('Name of the new class').fill('9B');
  await button(page, 'Use this list').dblclick();
  await drop(
    page,
    'Choose hand-ins',
    file('one.zip', first),
    file('two.txt', handIn(two, 'Lucky Four', onTime)),
  );

  const waiting = page.getByRole('region', { name: 'Waiting for a link' });
  await expect(waiting).toContainText('Week 2');
  await page.reload();
  await expect(page.getByLabel('Class').locator('option')).toHaveText(['9B', 'A new class…']);
  for (const assignment of [two, one]) {
    await waiting.getByRole('textbox').fill(linkOf(assignment));
    await expect(button(page, assignment.title)).toBeVisible();
  }
  await button(page, 'Week 1').click();
  await button(page.getByRole('group', { name: 'Lucky Four' }), 'Four, Łukasz').click();
  await expect(totalOf(page, 'Four, Łukasz')).toContainText('100%');
  await expect(totalOf(page, 'Two, Pupil (503)')).toHaveText('damaged');
  await expect(totalOf(page, 'One, Pupil A.')).toContainText('5 of 10');

  const tab = await context.newPage();
  await tab.goto('teach/class/');
  await expect(rowOf(tab, 'Four, Łukasz').getByRole('cell')).toHaveText(['100%', '100%', '100%']);
  await button(page, 'One, Pupil A.').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByText('Comment, extension and marks').click();
  await dialog.getByLabel('Extension until').fill('2020-01-12');
  await dialog.getByLabel('of 4').fill('9');
  await expect(dialog.getByRole('alert')).toContainText('Type a mark from 0 to 4');
  await dialog.getByLabel('of 4').fill('1,5');
  await dialog.getByLabel('Comment for the student').fill('<b>Good</b>');
  await dialog.getByLabel('Total').focus();
  await expect(dialog.getByRole('alert')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await button(page, 'Mark everything again').click();
  await button(tab, 'One, Pupil A.').click();
  await expect(tab.getByRole('dialog')).toContainText(/75%.*<b>Good<\/b>.*not handed in/s);
  await tab.keyboard.press('Escape');
  await expect(tab.getByRole('region', { name: 'Who has stopped' })).toContainText('Nobody');
  await expect(tab.getByRole('list', { name: 'Topics, hardest first' })).toBeVisible();

  await page.reload();
  await expect(totalOf(page, 'One, Pupil A.')).toContainText('7.5 of 10');
  expect((await new AxeBuilder({ page }).include('main').analyze()).violations).toEqual([]);
  const ends = [',Week 1', ',10', ',10', ',7.5', ',6', ',', ','];
  expect(String(await downloaded(page, button(page, 'Export for Canvas')))).toBe(
    String(sampleList('canvas-gradebook.csv')).replaceAll('\r\n', () => `${ends.shift()}\r\n`),
  );

  await page.getByText('This class:').click();
  const saved = await downloaded(page, button(page, 'Save the class to a file'));
  await button(page, 'Delete this class').click();
  await button(page, 'Yes, do it').click();
  await expect(tab.getByRole('table')).toHaveCount(0);
  await drop(tab, 'Choose hand-ins', file('renamed', saved));
  await button(tab, 'Week 1').click();
  await expect(totalOf(tab, 'One, Pupil A.')).toContainText('7.5 of 10');
  await expect(tab.getByText('Marked 3 students.')).toBeVisible();
  await tab.close();
});

test('with storage blocked it says so and still works, from a list whose columns it has to ask', async ({
  context,
}) => {
  const page = await context.newPage();
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await page.goto(assignmentPath(two, 'teach/mark/'));
  await expect(page.getByText('does not let the page keep anything')).toBeVisible();
  await button(page, 'Add your class list').click();
  await page
    .getByLabel('Or paste your class list')
    .fill('Tutor Nine\tPupil One\nTutor Ten\tPupil Two');
  await expect(page.getByText('Which column holds the names?')).toBeVisible();
  await page.getByLabel('Column 2').selectOption('Full name');
  await button(page, 'Use this list').click();
  await drop(page, 'Choose hand-ins', file('a.txt', handIn(two, 'Pupil One')));
  await expect(page.getByText('Missing: Pupil Two.')).toBeVisible();
  await page.close();
});

test('the list of an earlier release becomes a class, and a full store loses nothing', async ({
  page,
}) => {
  await page.goto('teach/');
  await page.evaluate(() => {
    localStorage['solvable:class-list'] = JSON.stringify({
      version: 1,
      value: 'Name,Email\nPupil One,a@x.example\nPupil Two,b@x.example',
    });
  });
  await page.goto(assignmentPath(two, 'teach/mark/'));
  await expect(totalOf(page, 'Pupil Two')).toHaveText('not handed in');
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (!globalThis.hasRoom) throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, args);
    };
  });
  await drop(page, 'Choose hand-ins', file('a.txt', handIn(two, 'Pupil One')));
  await expect(totalOf(page, 'Pupil One')).toHaveText('100%');
  await expect(page.getByText('storage is full')).toBeVisible();
  await page.evaluate(() => (globalThis.hasRoom = true));
  await drop(page, 'Choose hand-ins', file('b.txt', handIn(two, 'Pupil Two', { does: [CUTS] })));
  await expect(page.getByText('storage is full')).toBeHidden();
  await page.reload();
  await expect(page.locator('tbody td b')).toHaveText(['100%', '50%']);
});
