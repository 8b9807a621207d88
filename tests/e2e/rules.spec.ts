import { assignmentCode } from '../../src/lib/classroom/assignment-name.ts';
import { assignmentPath } from '../../src/lib/classroom/assignment.ts';
import { readHandIns } from '../../src/lib/classroom/hand-in.ts';
import { revisionsOf } from '../../src/lib/classroom/model.ts';
import { catalogue } from '../../src/lib/exercise/catalogue.ts';
import { deriveSeed } from '../../src/lib/random.ts';
import { answerPrediction, CODE, PREDICT, questionsOn } from './answering.ts';
import { lessons } from './pages.ts';
import { scan } from './scan.ts';
import { button, downloaded, expect, open, test } from './support.ts';

const homework = {
  id: '20270301-abcd',
  title: 'Week 1',
  note: '',
  due: '',
  exercises: [PREDICT],
  ...revisionsOf([catalogue.get(PREDICT)]),
};
const pathOf = (id) =>
  lessons.find(({ exercises }) => exercises.some((each) => each.id === id)).path.slice(1);

const store = (page, entries) =>
  page.evaluate((all) => {
    for (const [key, value] of all)
      localStorage.setItem(`solvable:${key}`, JSON.stringify({ version: 1, value }));
  }, entries);

async function start(page, name) {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Start').click();
}

test('the rules reach a student in another zone, whose total is the teacher’s', async ({
  page,
  browser,
}) => {
  await page.goto('teach/assign/');
  await page.getByText('Lessons and exercises in Cutting').click();
  for (const id of [PREDICT, CODE]) {
    const name = new RegExp(`^${RegExp.escape(catalogue.get(id).title)} (Predict|Code it)`);
    await page.getByRole('checkbox', { name }).check();
  }
  await page.getByLabel('Due date').fill('2027-03-14');
  await button(page, 'Change the zone').click();
  await page.getByLabel('Zone').selectOption('America/New_York');
  await page.getByText('Points and rules').click();
  await page.getByRole('radio', { name: 'The first' }).check();
  await page.getByLabel('can still earn points').uncheck();
  await page.getByLabel('A program arranged').uncheck();
  await page.getByLabel('Late work').selectOption('daily');
  await page.getByLabel(`Points for ${catalogue.get(PREDICT).title}`).fill('9');
  await button(page, 'Make the link').dblclick();
  const link = await page.getByLabel('Link for your students').inputValue();
  await expect(button(page, 'Show the link')).toHaveCount(1);

  const phone = await browser.newPage({
    timezoneId: 'America/Los_Angeles',
    hasTouch: true,
    isMobile: true,
  });
  await phone.clock.setFixedTime('2027-03-14T23:30:00-07:00');
  await phone.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => void (window.shared = await files[0].text());
  });
  await phone.goto(link);
  await expect(phone.getByText('14 March 2027 at 20:59, Los Angeles time')).toBeVisible();
  await expect(phone.getByLabel('Rules')).toContainText('Only your first attempt');
  await start(phone, 'Pupil One');
  const questions = await questionsOn(phone);

  const root = await open(phone, pathOf(PREDICT), PREDICT);
  await expect(root.getByRole('note')).toContainText('and this is it');
  const share = await answerPrediction(root, { ...questions, slip: true });
  await button(root, 'Another one').click();
  await expect(root.getByRole('note')).toContainText('for practice');
  await answerPrediction(root, { ...questions, round: questions.round + 1 });
  const total = `${Math.round(share * 9 * 0.9 * 10)}%`;
  await expect(phone.locator('[data-score]')).toHaveText(total);

  const code = await open(phone, pathOf(CODE), CODE);
  await code.getByLabel('Arrange it').check();
  await expect(code).toContainText('an arranged program earns nothing');
  await code.getByLabel('Type it').check();
  while (await button(code, 'Hint').count()) await button(code, 'Hint').press('Enter');
  const asked = [];
  phone.on('dialog', (dialog) => (asked.push(dialog.message()), dialog.dismiss()));
  await button(code, 'Show the answer').press('Enter');
  expect(asked).toEqual([expect.stringContaining('earns no more')]);
  await expect(code).not.toContainText('Worked answer');

  await phone.goto('progress/');
  phone.removeAllListeners('dialog').on('dialog', (dialog) => dialog.accept());
  await expect(phone.getByText('cannot be reset')).toBeVisible();
  await button(phone, 'Reset everything').click();
  await phone.goto('assignment/');
  await expect(phone.locator('[data-total]')).toHaveText(total);
  await expect(phone.locator('[data-hand-in-total]')).toContainText(total);
  await button(phone, 'Share the hand-in').click();
  await expect(phone.getByText('Your last hand-in was made on 14 Mar 2027 at 23:30')).toBeVisible();
  const handIn = await phone.evaluate(() => window.shared);
  await phone.close();

  await page.getByRole('link', { name: 'Mark it' }).click();
  await page.getByLabel('Or paste hand-ins').fill(handIn);
  await button(page, 'Mark the pasted text').click();
  const row = page.getByRole('row', { name: 'Pupil One' });
  await expect(row).toContainText(total);
  await expect(row).toContainText('Late');
});

test('on a shared computer the link always asks, and two of one name stay apart', async ({
  page,
}) => {
  const link = assignmentPath(homework).slice(1);
  await page.goto('glossary/');
  await store(
    page,
    Array.from({ length: 90 }, (_, at) => {
      const [id, name] = [`s${at}`, `Student ${90 - at}`];
      return [`learner:${id}`, { id, assignment: homework, name, seedName: name }];
    }),
  );
  await page.goto(link);
  const continuing = page.getByRole('button', { name: /^Continue as/ });
  await expect(page.getByText('All 90 who have started here')).toBeVisible();
  await expect(continuing).toHaveCount(0);
  await page.getByLabel('Your name').fill('9');
  await expect(continuing).toHaveText([9, 90, 19, 29, 39].map((n) => `Continue as Student ${n}`));

  await start(page, 'Pupil One');
  const first = await questionsOn(page);
  await page.reload();
  await expect(page.getByText('Working as Pupil One')).toBeVisible();
  await page.goto(link);
  await start(page, 'pupil one');
  expect(await questionsOn(page)).toEqual(first);
  await button(page, 'I am another student with this name').click();
  await expect(page.getByText('Working as Pupil One (2)')).toBeVisible();
  const second = await questionsOn(page);
  expect(second.round).not.toBe(first.round);
  await answerPrediction(await open(page, pathOf(PREDICT), PREDICT), second);
  await page.goBack();
  const [handIn] = readHandIns(`${await downloaded(page, button(page, 'Save the hand-in'))}`);
  expect(handIn).toMatchObject({
    isNamesake: true,
    work: { [PREDICT]: [{ round: second.round }] },
  });

  await page.goto(link);
  await start(page, 'Pupil One');
  await expect(page.getByText('Which are you?')).toBeVisible();
  await button(page, 'Continue as Pupil One (1)').click();
  await expect(page.locator('[data-total]')).toHaveText('0%');
});

test('a long link can be scanned from the screen and from its picture, and printed', async ({
  page,
}) => {
  const noise = (key, length) =>
    Array.from({ length }, (_, at) =>
      String.fromCodePoint(0x4e00 + (deriveSeed(key, at) % 9000)),
    ).join('');
  const written = (id, length) => ({
    id,
    kind: 'written',
    title: 'Explain',
    words: noise(id, length),
  });
  const mixed = (id, questions) => ({
    ...homework,
    id,
    exercises: [PREDICT, 'dungeons-write-the-flood', ...questions.map((each) => each.id)],
    points: { [PREDICT]: 4, 'dungeons-write-the-flood': 1, 'own-a': 1, 'own-b': 1 },
    questions,
  });
  const long = mixed('long', [written('own-a', 600), written('own-b', 250)]);
  const tooLong = mixed('over', [written('own-a', 600), written('own-b', 600)]);
  await page.goto('glossary/');
  await store(
    page,
    [long, tooLong].map((assignment, at) => [`assignment-3:${assignment.id}`, { at, assignment }]),
  );
  await page.goto('teach/assign/');
  const show = (assignment) =>
    button(
      page.getByRole('group', { name: `Week 1 (code ${assignmentCode(assignment)})` }),
      'Show the link',
    ).click();
  await show(tooLong);
  await expect(page.getByText('no QR code holds more than 2,953')).toBeVisible();
  await show(long);
  const link = await page.getByLabel('Link for your students').inputValue();
  expect(link.length).toBeGreaterThan(2600);
  expect(await scan(page, await downloaded(page, button(page, 'Save the picture')))).toBe(link);
  await button(page, 'Fill the screen').click();
  await expect(page.getByRole('dialog').getByRole('img')).toBeVisible();
  await expect.poll(async () => scan(page, await page.screenshot())).toBe(link);
  await button(page.getByRole('dialog'), 'Close').click();

  await page.getByRole('link', { name: 'Print it as a paper' }).click();
  await expect(page.getByLabel('Chapter or assignment')).toHaveValue('#long');
  await button(page, 'Make the worksheets').click();
  await expect(button(page, 'Print')).toBeEnabled();
  const sheets = page.locator('.paper');
  await expect(sheets.locator('> section')).toHaveCount(16);
  await expect(sheets.first()).toContainText(
    /7 points in all.*Predict · 4 points.*Code it · 1 point/s,
  );
  await expect(sheets.first()).toContainText(long.questions[1].words);
  await expect(sheets.last().getByText('Mark this one by hand.')).toHaveCount(2);
});
