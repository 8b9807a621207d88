import { assignmentPath } from '../../src/lib/classroom/assignment.ts';
import { revisionsOf } from '../../src/lib/classroom/model.ts';
import { catalogue } from '../../src/lib/exercise/catalogue.ts';
import { everyRevision } from '../../src/lib/exercise/every-revision.ts';
import { writeStoredRecord } from '../../src/lib/progress/progress-store.ts';
import { blankAttempt } from '../../src/lib/progress/record.ts';
import { deriveSeed } from '../../src/lib/random.ts';
import { sample } from '../support/sample.ts';
import { modelTries, student } from '../support/students.ts';
import { exerciseIds, outline } from './pages.ts';
import { button, expect, open, test } from './support.ts';

const earlier = exerciseIds.flatMap((id) => everyRevision.get(id).slice(0, -1));
const keyOf = (id) => `solvable:progress:practice:${id}`;
const stored = (page, key) => page.evaluate((key) => localStorage.getItem(key), key);
const store = (page, entries) =>
  page.evaluate((all) => void Object.assign(localStorage, all), entries);
const promptOf = (exercise, seed) => exercise.prompt(exercise.generate(seed)).replaceAll('`', '');

function finishedOn({ id, revision }) {
  const attempt = blankAttempt(0, id, 0, 1);
  const tries = modelTries(id, attempt.seed, revision);
  return { ...attempt, revision, tries, score: 1, finished: true };
}

test('work on a revision that this release does not know is explained, and kept', async ({
  page,
}) => {
  const id = exerciseIds.find((each) => catalogue.get(each).kind === 'predict');
  const attempt = { ...finishedOn({ id }), revision: 999 };
  await page.goto('progress/');
  await store(page, { [keyOf(id)]: writeStoredRecord({ attempts: [attempt] }) });
  const root = await open(page, `embed/${id}/`, id);
  await expect(root).toContainText('needs a newer Solvable');
  await expect(root.locator('.prompt')).toHaveCount(0);
  await button(root, 'Another one').click();
  await expect(root.locator('.prompt')).toBeVisible();
  await expect(root).toContainText('Best 100%');
  expect(JSON.parse(await stored(page, keyOf(id))).record.attempts[0]).toEqual(attempt);
});

test('each earlier revision replays a finished attempt, and the next is on the latest', async ({
  page,
}) => {
  test.skip(earlier.length === 0, 'No exercise has been revised.');
  test.slow();
  await page.goto('progress/');
  for (const exercise of sample(earlier, 4)) {
    const { id } = exercise;
    const attempt = finishedOn(exercise);
    await store(page, { [keyOf(id)]: writeStoredRecord({ attempts: [attempt] }) });
    const root = await open(page, `embed/${id}/`, id);
    await expect(root).toHaveAttribute('data-finished');
    await expect(root.locator('.prompt')).toHaveText(promptOf(exercise, attempt.seed));
    await button(root, 'Another one').click();
    const next = blankAttempt(0, id, 1, 0);
    await expect(root.locator('.prompt')).toHaveText(promptOf(catalogue.get(id), next.seed));
    await root.getByText('Your earlier work').click();
    await expect(root.locator('.earlier .prompt')).toHaveText(promptOf(exercise, attempt.seed));
    await expect(root.locator('.earlier').getByLabel('Wrong', { exact: true })).toHaveCount(0);
  }
});

test('links, replays and worksheets keep the revision of their day', async ({ page }) => {
  const seeds = [1, 2, 3];
  const first = earlier.find(
    (each) =>
      (each.revision ?? 1) === 1 &&
      seeds.every((seed) => promptOf(each, seed) !== promptOf(catalogue.get(each.id), seed)),
  );
  test.skip(!first, 'No revision can be told from its prompt.');
  test.slow();
  const { id } = first;
  const homework = { id: 'old', title: 'Old', note: '', due: '', exercises: [id] };
  const today = { ...homework, id: 'new', ...revisionsOf([catalogue.get(id)]) };
  for (const [assignment, exercise] of [
    [homework, first],
    [today, catalogue.get(id)],
  ]) {
    const { records, handIn } = student(assignment, 'A');
    const { seed } = records[id].attempts[0];
    await page.goto(assignmentPath(assignment, 'assignment/'));
    await page.getByLabel('Your name').fill('A');
    await button(page, 'Start').click();
    const root = await open(page, `embed/${id}/`, id);
    await expect(root.locator('.prompt')).toHaveText(promptOf(exercise, seed));
    await button(root, 'Hint').click();
    const keys = await page.evaluate(() => Object.keys(localStorage));
    const key = keys.find((each) => each.startsWith(`solvable:progress:${assignment.id}:`));
    const [attempt] = JSON.parse(await stored(page, key)).record.attempts;
    expect(attempt.revision ?? 1).toBe(exercise.revision ?? 1);

    await page.goto(assignmentPath(assignment, 'teach/mark/'));
    await page.getByLabel('Or paste hand-ins').fill(handIn());
    await button(page, 'Mark the pasted text').click();
    await page.getByRole('table').getByRole('button', { name: /100/ }).first().click();
    await expect(page.locator('.prompt')).toHaveText(promptOf(exercise, seed));
  }

  const chapter = outline.find((each) => id.startsWith(`${each.id}-`));
  await page.goto(`teach/print/?chapter=${chapter.id}`);
  await expect(page.getByLabel('Set')).toHaveValue(/@/);
  await page.getByLabel('Versions').fill('1');
  for (const [set, exercise] of [
    [await page.getByLabel('Set').inputValue(), catalogue.get(id)],
    ['9B', first],
  ]) {
    await page.getByLabel('Set').fill(set);
    await button(page, 'Make the worksheets').click();
    await expect(button(page, 'Print')).toBeEnabled({ timeout: 30_000 });
    await expect(page.locator('.paper').first()).toContainText(
      promptOf(exercise, deriveSeed(set, 1, id)),
    );
  }
  await expect(page.getByText('To get those, use the set 9B@')).toBeVisible();
});
