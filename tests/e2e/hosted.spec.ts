import { readFileSync } from 'node:fs';
import { answerPrediction, CODE, PREDICT, runProgram, typeProgram } from './answering.ts';
import { spliceHost, test } from './platforms.ts';
import { button, expect, open, wake } from './support.ts';

const scores = (page) => page.evaluate(() => window.reports.map(({ score }) => score));
const lastHeard = (page, subject) =>
  page.evaluate((wanted) => window.heard.findLast((each) => each.subject === wanted), subject);

async function embed(page, host, id, habits) {
  const address = new URL(`embed/${id}/`, test.info().project.use.baseURL);
  host.files[''] =
    `${spliceHost(habits)}<iframe src="${address}" width="1000" height="720"></iframe>`;
  await page.goto(host.address);
  return wake(page.frameLocator('iframe'), id);
}

test('an embedded exercise reports its height, score and state, and gets its state back', async ({
  page,
  host,
}) => {
  const alone = await open(page, `embed/${PREDICT}/`, PREDICT);
  await button(alone, 'Copy embed code').click();
  const code = await alone.getByRole('textbox', { name: 'Embed code' }).inputValue();
  host.files[''] = spliceHost() + code;
  await page.goto(host.address);
  const root = await wake(page.frameLocator('iframe'), PREDICT);
  await expect
    .poll(async () => (await lastHeard(page, 'lti.frameResize'))?.height)
    .toBeGreaterThan(200);
  await answerPrediction(root);
  await expect
    .poll(async () => (await lastHeard(page, 'SPLICE.reportScoreAndState'))?.score)
    .toBe(1);
  await page.reload();
  await expect(root).toHaveAttribute('data-finished');

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(root.locator('.score')).toHaveText('Not tried yet');
});

for (const version of [1, 2]) {
  test(`an exercise’s state of version ${version} comes back from its host`, async ({
    page,
    host,
  }) => {
    const root = await embed(page, host, 'cutting-write-sweep');
    const state = readFileSync(`tests/samples/progress/embed-state-v${version}.json`, 'utf8');
    await page.evaluate((text) => localStorage.setItem('state', text), state);
    await page.reload();
    await expect(root.locator('.score')).toContainText('Best 100%');
    await root.getByRole('radio', { name: 'Type it' }).check();
    await expect(root).toContainText('// A draft that was never run');
  });
}

test('an embedded figure comes back at its step', async ({ page, host }) => {
  const slider = (await embed(page, host, 'cutting-sweep')).getByRole('slider', {
    name: 'Step',
    exact: true,
  });
  await page.waitForLoadState('networkidle');
  await slider.fill('5');
  await expect
    .poll(async () => (await lastHeard(page, 'SPLICE.reportScoreAndState'))?.state.value.step)
    .toBe(5);
  await page.reload();
  await page.waitForLoadState('networkidle');
  await expect(slider).toHaveValue('5');
});

test('a host that keeps no state leaves the work in the browser', async ({ page, host }) => {
  const root = await embed(page, host, PREDICT, { keeps: false });
  await answerPrediction(root);
  await page.reload();
  await expect.poll(() => lastHeard(page, 'SPLICE.getState')).toBeDefined();
  await expect(root).toHaveAttribute('data-finished');
  await button(root, 'Another one').click();
  await expect(root.locator('.score')).toContainText('Best 100%');
});

test('a slow host never hears a lower score, and typing is no answer', async ({ page, host }) => {
  const root = await embed(page, host, CODE, { isSlow: true });
  const state = readFileSync('tests/samples/progress/embed-state-v2.json', 'utf8');
  await page.evaluate((text) => localStorage.setItem('state', text), state);
  await page.reload();
  await wake(page.frameLocator('iframe'), CODE);
  await runProgram(root, 'function fewestCuts() { return []; }');
  expect.soft(await scores(page)).toEqual([]);
  await page.evaluate(() => window.answer());
  await expect.soft.poll(() => scores(page)).toEqual([1]);

  await typeProgram(root, '// not run');
  await root.getByRole('textbox', { name: 'Your code' }).pressSequentially(' yet');
  expect.soft(await scores(page)).toEqual([1]);
  await page.reload();
  await wake(page.frameLocator('iframe'), CODE);
  await page.evaluate(() => window.answer());
  await expect(root).toContainText('// not run yet');
});

test('with storage blocked, the warning comes only if the host keeps nothing', async ({
  page,
  host,
}) => {
  await page.addInitScript(() => {
    for (const name of parent === window ? [] : ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  });
  const warning = page.frameLocator('iframe').getByText('progress will not be kept');
  const asked = () =>
    page.evaluate(() => window.heard.filter(({ subject }) => subject === 'SPLICE.getState').length);
  const root = await embed(page, host, PREDICT);
  await expect(warning).toBeHidden();
  await answerPrediction(root);
  await expect.poll(asked).toBeGreaterThan(1);
  await expect(warning).toBeHidden();

  await page.evaluate(() => localStorage.clear());
  await answerPrediction(await embed(page, host, PREDICT, { keeps: false }));
  await expect(warning).toBeVisible();
});
