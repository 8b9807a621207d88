import { readFileSync } from 'node:fs';
import { catalogue } from '../../src/lib/exercise/catalogue.ts';
import { answerPrediction, CODE, PREDICT, runProgram, typeProgram, verdict } from './answering.ts';
import { lessons } from './pages.ts';
import { button, downloaded, expect, open, test, wake } from './support.ts';

const lessonOf = (id) => lessons.find(({ exercises }) => exercises.some((each) => each.id === id));
const openExercise = (page, id) => open(page, lessonOf(id).path.slice(1), id);
const { functionName, solution } = catalogue.get(CODE);

test('answers survive a reload, show in the contents, and practice never lowers a score', async ({
  page,
}) => {
  const root = await openExercise(page, PREDICT);
  await answerPrediction(root);
  await page.reload();
  await wake(page, PREDICT);
  await expect(root).toHaveAttribute('data-finished');
  await expect(page.locator('[aria-current=page] [data-tally]')).toContainText('1/');
  await button(root, 'Another one').click();
  await expect(verdict(root)).toHaveCount(0);
  await answerPrediction(root, { round: 1, slip: true });
  await expect(root.locator('.score')).toContainText('Best 100% · 2 attempts');
});

test('hints are announced, and after the worked answer only a fresh instance earns credit', async ({
  page,
}) => {
  const root = await openExercise(page, PREDICT);
  await button(root, 'Hint').click();
  await expect(root.locator('[aria-live=polite]', { hasText: 'Hint 1.' })).toBeVisible();
  while (await button(root, 'Hint').count()) await button(root, 'Hint').click();
  await button(root, 'Show the answer').click();
  await answerPrediction(root);
  await expect(root.locator('.score')).toContainText('Best 0%');
  await button(root, 'Another one').click();
  await answerPrediction(root, { round: 1 });
  await expect(root.locator('.score')).toContainText('Best 100%');
});

test('a failing program is drawn beside a right answer, and editing takes the verdict away', async ({
  page,
}) => {
  const root = await openExercise(page, CODE);
  await runProgram(
    root,
    `function ${functionName}(segments: unknown[]) { console.log('<b>hi</b>'); return []; }`,
  );
  await expect(root.locator('.both-answers .stage')).toHaveCount(2);
  await expect(root.getByRole('group', { name: 'Printed so far' })).toHaveText('<b>hi</b>');
  await runProgram(root, `function ${functionName}() {\n  return nothing;\n}`);
  await expect(verdict(root)).toContainText('Line 2');
  await runProgram(root);
  await expect(verdict(root)).toHaveAttribute('data-tone', 'right');
  await typeProgram(root, `${solution}\n// more`);
  await expect(verdict(root)).toHaveCount(0);
  await page.keyboard.press('Tab');
  await expect(root.getByRole('textbox', { name: 'Your code' })).not.toBeFocused();
});

test('runaway programs get a message, and saved code runs only when asked', async ({ page }) => {
  const root = await openExercise(page, CODE);
  for (const [source, message] of [
    ['const f = () => f() + 1; f();', 'too deep'],
    ['const all = []; for (;;) all.push(new Array(1e5).fill(0));', '64 MB'],
    ['while (true) {}', 'too many steps'],
  ]) {
    await runProgram(root, source);
    await expect(verdict(root)).toContainText(message);
  }
  await page.reload();
  await wake(page, CODE);
  await expect(root.locator('.code-cell > .program')).toHaveText('while (true) {}');
  expect(page.workers()).toEqual([]);
});

test('two tabs keep each other’s work', async ({ page, context }) => {
  const other = await context.newPage();
  const [code, prediction] = [await openExercise(other, CODE), await openExercise(page, PREDICT)];
  await answerPrediction(prediction);
  await typeProgram(code, '// from the other tab');
  await expect(await openExercise(page, CODE)).toContainText('from the other tab');
  await expect(await openExercise(other, PREDICT)).toHaveAttribute('data-finished');
});

test('progress moves to another device by file, and can be reset', async ({ page }) => {
  await answerPrediction(await openExercise(page, PREDICT));
  await page.goto('progress/');
  const buffer = await downloaded(page, button(page, 'Save to a file'));
  const row = page.locator('.checklist li', { hasText: catalogue.get(PREDICT).title });
  page.on('dialog', (dialog) => dialog.accept());
  for (const reset of [row.getByRole('button'), button(page, 'Reset everything')]) {
    await reset.click();
    await expect(row).not.toContainText('%');
    await page
      .getByLabel('Load a progress file')
      .setInputFiles({ name: 'p.json', mimeType: 'application/json', buffer });
    await expect(row).toContainText('100%');
  }
});

test('with storage blocked everything works, and one line says so', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  });
  const root = await openExercise(page, PREDICT);
  await expect(page.getByText('progress will not be kept')).toHaveCount(1);
  await button(page, 'Dismiss').click();
  await answerPrediction(root);
  await expect(root.locator('.score')).toContainText('Best 100%');
});

test('damaged progress is kept aside, with a message', async ({ page }) => {
  await page.goto('glossary/');
  await page.evaluate(
    (id) => localStorage.setItem(`solvable:progress:practice:${id}`, '{"version":9'),
    PREDICT,
  );
  const root = await openExercise(page, PREDICT);
  await expect(page.locator('#notice')).toContainText('kept aside');
  await button(page, 'Dismiss').click();
  await answerPrediction(root);
  expect(await page.evaluate(() => Object.values(localStorage))).toContain('{"version":9');
});

for (const version of [1, 2])
  test(`everything that version ${version} kept in a browser still opens`, async ({ page }) => {
    const saved = JSON.parse(
      readFileSync(`tests/samples/progress/storage-v${version}.json`, 'utf8'),
    );
    await page.goto('glossary/');
    await page.evaluate(
      (entries) => (sessionStorage.clear(), Object.assign(localStorage, entries), null),
      saved,
    );
    await page.goto('assignment/');
    await expect(page.locator('[data-total]')).toHaveText(/^[1-9]\d+%$/);
    await expect(await openExercise(page, CODE)).toHaveAttribute('data-finished');
    await page.goto('teach/assign/');
    await expect(page.getByRole('group', { name: 'Sample homework' })).toBeVisible();
    await expect(page.locator('#notice')).toBeHidden();
  });

test('without colour, right and wrong differ in shape, and controls keep their outlines', async ({
  page,
}) => {
  await page.emulateMedia({ forcedColors: 'active' });
  const root = await openExercise(page, CODE);
  const shapes = [];
  for (const source of ['', solution]) {
    await runProgram(root, source);
    shapes.push(await verdict(root).locator('path').getAttribute('d'));
  }
  expect(shapes[0]).not.toBe(shapes[1]);
  await expect(verdict(root)).toHaveCSS('border-top-width', '1px');
  await expect(page.locator('.stage').first()).toHaveCSS('forced-color-adjust', 'none');
});
