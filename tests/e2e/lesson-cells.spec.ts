import { button, expect, open, test } from './support.ts';

const LESSON = 'cutting/greedy-rules-that-lose/';
const SLOW = { timeout: 60_000 };

async function retype(cell, change) {
  const editor = cell.getByRole('textbox');
  if ((await editor.count()) === 0) await cell.getByRole('button', { name: /^Edit: / }).click();
  await editor.waitFor();
  await editor.fill(change((await editor.locator('.cm-line').allTextContents()).join('\n')));
}

test('a lesson’s cells share their state, keep my code, and go on in a notebook', async ({
  page,
}) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto(LESSON);
  const [rule, race] = [page.locator('#cell-my-rule'), page.locator('#cell-how-often')];
  const chart = race.getByRole('img').first();
  const built = await chart.getAttribute('aria-label');
  await expect(rule.getByRole('img')).toHaveCount(2);

  await retype(rule, (code) => code.replace('b.end - a.end', 'b.start - a.start'));
  await expect(race).toContainText('Out of date');
  expect(asked.filter((url) => /\.wasm$/.test(url))).toEqual([]);
  await button(race, 'Run').dblclick();
  await expect(race).toContainText('Up to date', SLOW);
  await expect(rule.getByRole('img')).toHaveCount(0);
  await expect(chart).not.toHaveAttribute('aria-label', built);

  await retype(race, (code) => `while (true) {}\n${code}`);
  await button(race, 'Run').click();
  await expect(race).toContainText('Running…');
  await button(race, 'Stop').click();
  await page.reload();
  await expect(race).toContainText('while (true) {}');
  await expect(race).toContainText('Out of date');
  await button(race, 'Back to the starting code').click();

  await button(race, 'Continue in a notebook').click();
  await expect(page).toHaveURL(/notebook\//);
  await expect(page.getByRole('heading', { name: 'Break your own rule' })).toBeVisible();
  await expect(page.locator('main')).toContainText('b.start - a.start');
});

test('a cell is there in Python before anything loads, and its slider runs it', async ({
  page,
}) => {
  await page.goto(LESSON);
  const race = page.locator('#cell-how-often');
  await race.getByRole('radio', { name: 'Python' }).check();
  await expect(page.locator('#cell-my-rule').getByText('my_rule').first()).toBeVisible();
  await expect(page.locator('.lesson-cell [data-live]')).toHaveCount(0);
  const built = await race.getByRole('img').first().getAttribute('aria-label');
  await race.getByRole('slider').press('Home');
  await expect(race).toContainText('Up to date', SLOW);
  await expect(race.getByRole('slider')).toBeFocused();
  await expect(race.getByRole('slider')).toHaveValue('2');
  await expect(race.getByRole('img').first()).not.toHaveAttribute('aria-label', built);
});

test('code that the first release saved in a sandbox runs there, and in its embed', async ({
  page,
}) => {
  const value =
    'export function fewestCuts(all: { start: number }[]) { return all.map((s) => s.start); }';
  await page.addInitScript(
    (text) => localStorage.setItem('solvable:notebook:cutting', text),
    JSON.stringify({ version: 1, value }),
  );
  const sandbox = await open(page, 'cutting/sandbox/', 'cutting-sandbox');
  const [mine, answer] = [page.locator('#cell-mine'), page.locator('#cell-answer')];
  await sandbox.getByRole('textbox', { name: 'Segments' }).fill('1 5\n10 12');
  await expect(mine).toContainText('s.start');
  await button(mine, 'Run').click();
  await expect(answer.getByRole('img', { name: /Cuts: 1 and 10/ })).toBeVisible(SLOW);
  await sandbox.getByRole('textbox', { name: 'Segments' }).fill('2 5');
  await expect(answer).toContainText('Out of date');

  await page.goto('embed/cutting-sandbox/');
  await page.getByText('Run your own code on it').click();
  await button(mine, 'Run').click();
  await expect(answer.getByRole('img', { name: /Cuts?: 2/ })).toBeVisible(SLOW);
});
