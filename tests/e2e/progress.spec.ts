import { readFileSync } from 'node:fs';
import { assignmentPath } from '../../src/lib/classroom/assignment.ts';
import { readHandIns } from '../../src/lib/classroom/hand-in.ts';
import { learnerSeed, revisionsOf } from '../../src/lib/classroom/model.ts';
import { catalogue } from '../../src/lib/exercise/catalogue.ts';
import { answerPrediction, CODE, PREDICT, runProgram, typeProgram } from './answering.ts';
import { lessons } from './pages.ts';
import { button, downloaded, expect, open, test as base } from './support.ts';

/** `other` is a second browser, with storage of its own. */
const test = base.extend({
  other: async ({ browser }, use) => {
    const page = await browser.newPage();
    await use(page);
    await page.close();
  },
});

const pathOf = (id) =>
  lessons.find(({ exercises }) => exercises.some((each) => each.id === id)).path.slice(1);
const openExercise = (page, id) => open(page, pathOf(id), id);
const editorText = (root) => root.locator('.code-cell').first();
const homework = {
  id: 'hw',
  title: 'Week 1',
  note: '',
  due: '',
  exercises: [PREDICT],
  ...revisionsOf([catalogue.get(PREDICT)]),
};

async function startAs(page, name) {
  await page.goto('glossary/');
  await page.goto(assignmentPath(homework).slice(1));
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Start').click();
}

async function answerAs(page, name) {
  const root = await openExercise(page, PREDICT);
  await answerPrediction(root, { learnerSeed: learnerSeed(homework.id, name) });
}

async function load(page, buffer) {
  await page.goto('progress/');
  await page.locator('[data-live]').waitFor();
  await page
    .getByLabel('Load a progress file')
    .setInputFiles({ name: 'p.json', mimeType: 'application/json', buffer });
  return page.locator('.message[data-tone]').innerText();
}

async function carry(from, to) {
  await from.goto('progress/');
  return load(to, await downloaded(from, button(from.locator('main'), 'Save to a file')));
}

/** Fills the real quota, to the last character. */
const fill = (page, ...names) =>
  page.evaluate((storages) => {
    for (const name of storages) {
      let text = '';
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          window[name].setItem('filler', text + 'x'.repeat(size));
          text += 'x'.repeat(size);
        } catch {
          // Half as much may fit.
        }
      }
    }
  }, names);

test('an edit comes back from another browser, and a rival edit stays in reach', async ({
  page,
  other,
}) => {
  await typeProgram(await openExercise(page, CODE), '// v1');
  await carry(page, other);
  await typeProgram(await openExercise(other, CODE), '// v2');
  await carry(other, page);
  const root = await openExercise(page, CODE);
  await expect(editorText(root)).toContainText('// v2');
  await expect(root.getByText('Your earlier work')).toHaveCount(0);

  await typeProgram(root, '// here');
  await typeProgram(await openExercise(other, CODE), '// there');
  await carry(other, page);
  await openExercise(page, CODE);
  await expect(editorText(root)).toContainText('// there');
  await root.getByText('Your earlier work').click();
  await button(root, 'Put it in the editor').dblclick();
  await expect(editorText(root)).toContainText('// here');
  await expect(root.locator('.earlier .program')).toHaveText('// there');
});

test('a pass outlasts a hint elsewhere, and its program can be opened after more edits', async ({
  page,
  other,
}) => {
  await runProgram(await openExercise(page, CODE));
  await button(await openExercise(other, CODE), 'Hint').click();
  await carry(page, other);
  const root = await openExercise(other, CODE);
  await expect(root).toHaveAttribute('data-finished');
  await expect(root).toContainText('This program passed every test.');
  await button(root, 'Another one').click();
  await typeProgram(root, '// gone');
  await root.getByText('Your earlier work').click();
  await expect(root.locator('.earlier')).toContainText('Your last passing program');
  await expect(root.locator('.earlier .program')).toContainText('return cuts');
});

test('an earlier attempt opens with its drawing and its answers', async ({ page }) => {
  const root = await openExercise(page, PREDICT);
  await answerPrediction(root, { slip: true });
  await button(root, 'Another one').click();
  await root.getByText('Your earlier work').click();
  await expect(root.locator('.earlier .stage')).toBeVisible();
  await expect(root.getByRole('img', { name: 'Wrong', exact: true })).toHaveCount(1);
});

test('the file holds everyone’s homework, and loading it does not change who is working', async ({
  page,
  other,
}) => {
  for (const name of ['Pupil One', 'Pupil Two']) {
    await startAs(page, name);
    await answerAs(page, name);
  }
  await page.goto('assignment/');
  await page.getByRole('link', { name: 'Leave the homework' }).click();
  await startAs(other, 'Pupil Three');
  const message = await carry(page, other);
  for (const name of ['One', 'Two']) {
    expect(message).toContain(`Pupil ${name}’s work on 1 exercise of “Week 1”`);
  }
  await expect(other.getByText('shows the homework of Pupil Three')).toBeVisible();
  expect(await carry(page, other)).toContain('no work that is not already here');
  await button(other, 'Continue as Pupil Two: Week 1').click();
  await other.goto('assignment/');
  await expect(other.locator('[data-total]')).toHaveText('100%');
});

test('an empty browser takes in all of a file, and saves the same again', async ({ page }) => {
  const sample = readFileSync('tests/samples/progress/file-v2.json');
  expect(await load(page, sample)).toContain(
    '1 saved item (notebooks, sandboxes, games or code) and 1 assignment',
  );
  const saved = await downloaded(page, button(page, 'Save to a file'));
  expect(JSON.parse(saved)).toEqual(JSON.parse(sample));
});

test('with storage full, the page offers the file, and the work reaches the hand-in', async ({
  page,
  context,
}) => {
  await startAs(page, 'Pupil One');
  await openExercise(page, PREDICT);
  await fill(page, 'localStorage');
  await answerAs(page, 'Pupil One');
  const notice = page.locator('#notice');
  await expect(notice).toContainText('storage is full');
  const file = JSON.parse(await downloaded(page, button(notice, 'Save to a file')));
  expect(file.homework[0].records[PREDICT].attempts[0].score).toBe(1);

  await page.goto('assignment/');
  await expect(page.locator('[data-total]')).toHaveText('100%');
  const [{ work }] = readHandIns(`${await downloaded(page, button(page, 'Save the hand-in'))}`);
  expect(work[PREDICT]).toHaveLength(1);

  const tab = await context.newPage();
  await tab.goto('glossary/');
  await tab.evaluate(() => localStorage.removeItem('filler'));
  await tab.goto('assignment/');
  await expect(tab.getByText('may be missing from this hand-in')).toBeVisible();
  await button(await openExercise(tab, PREDICT), 'Hint').click();

  await page.reload();
  await expect(page.locator('[data-total]')).toHaveText('100%');
  await expect(notice).toBeHidden();
  await tab.goto('assignment/');
  await expect(tab.locator('[data-total]')).toHaveText('100%');
  await expect(tab.getByText('may be missing')).toHaveCount(0);
  const both = await downloaded(tab, button(tab, 'Save the hand-in'));
  expect(readHandIns(`${both}`)[0].work[PREDICT].flatMap(({ hints }) => hints)).toEqual([1]);
});

test('where not even the tab can hold the work, the hand-in says so', async ({ page }) => {
  await startAs(page, 'Pupil One');
  await fill(page, 'localStorage', 'sessionStorage');
  await answerAs(page, 'Pupil One');
  await expect(page.locator('#notice')).toContainText('will not be kept');
  await page.goto('assignment/');
  await expect(page.getByText('may be missing from this hand-in')).toBeVisible();
});

test('a refused write on a page with no exercise gets the notice too', async ({ page }) => {
  await page.goto('teach/assign/');
  await fill(page, 'localStorage');
  await page.getByText('Lessons and exercises in Cutting').click();
  await page
    .getByRole('checkbox', { name: /. Predict/ })
    .first()
    .check();
  await button(page, 'Make the link').click();
  const file = await downloaded(page, button(page.locator('#notice'), 'Save to a file'));
  expect(JSON.parse(file).assignments).toHaveLength(1);
});

test('persistent storage is asked for after a finished exercise, and a prompt is not repeated', async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = () => new Promise(() => (sessionStorage.asked += '!'));
    sessionStorage.asked ??= '';
  });
  const asked = () => page.evaluate(() => sessionStorage.asked);
  const root = await openExercise(page, PREDICT);
  await button(root, 'Hint').click();
  expect(await asked()).toBe('');
  await answerPrediction(root);
  await page.waitForFunction(() => localStorage['solvable:asked-to-persist']);
  await button(await openExercise(page, PREDICT), 'Another one').click();
  await answerPrediction(root, { round: 1 });
  expect(await asked()).toBe('!');
});
