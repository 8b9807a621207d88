import { CODE, runProgram } from './answering.ts';
import { button, copiedLink, expect, open, test, wake } from './support.ts';

const [PATH, ID] = ['cutting/sort-then-sweep/', 'cutting-sweep'];
const stepOf = (figure) => figure.getByRole('slider', { name: 'Step', exact: true });

test('buttons and keys step, play and restart, with the current line lit in both languages', async ({
  page,
}) => {
  const figure = await open(page, PATH, ID);
  const slider = stepOf(figure);
  const last = await slider.getAttribute('max');
  for (const [name, step] of [
    ['Restart', '0'],
    ['Step forward', '1'],
    ['Step forward', '2'],
    ['Step back', '1'],
  ]) {
    await button(figure, name).click();
    await expect(slider).toHaveValue(step);
  }
  await figure.getByRole('group', { name: 'Algorithm viewer' }).focus();
  for (const [key, step] of [
    ['End', last],
    ['Home', '0'],
    ['ArrowLeft', '0'],
    ['ArrowRight', '1'],
  ]) {
    await page.keyboard.press(key);
    await expect(slider).toHaveValue(step);
  }
  await page.keyboard.press('Space');
  await expect(button(figure, 'Pause')).toBeVisible();
  await figure.getByLabel('Speed').selectOption('4');
  await expect(slider).toHaveValue(last, { timeout: 40_000 });
  await expect(button(figure, 'Play')).toBeVisible();

  await expect(figure.locator('[aria-current=step]')).toHaveCount(1);
  await figure.getByRole('radio', { name: 'JavaScript' }).check();
  await expect(figure.locator('.javascript [aria-current=step]')).toHaveCount(1);
  await expect(figure.getByRole('list', { name: 'The algorithm' })).not.toContainText('@');
});

test('a mistake in typed input is explained and kept, and a link restores the mended input', async ({
  page,
}) => {
  const figure = await open(page, PATH, ID);
  await button(figure, 'Your own input').click();
  const field = figure.getByRole('textbox');
  await field.fill('1 5\n9 3');
  await button(figure, 'Use this').click();
  await expect(figure.locator('[data-tone=wrong]')).toContainText('Line 2');
  await expect(field).toHaveValue('1 5\n9 3');
  await field.fill('101 105\n103 109');
  await button(figure, 'Use this').click();
  await expect(figure.locator('.stage')).toContainText('109');

  const link = await copiedLink(figure);
  await page.goto('about:blank');
  await page.goto(link.slice(0, -7));
  await expect(figure).toContainText('cut short');
  await expect(figure.locator('.stage')).not.toContainText('109');
  await page.goto(link);
  await expect(figure.locator('.stage')).toContainText('109');
});

test('presenting fills the screen and obeys a clicker', async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  const figure = await open(page, PATH, ID);
  await stepOf(figure).fill('0');
  const usual = await figure.locator('.narration').boundingBox();
  await button(figure, 'Present').click();
  await expect
    .poll(async () => (await figure.locator('.narration').boundingBox()).width)
    .toBeGreaterThan(usual.width * 1.3);
  for (const key of ['PageDown', 'PageDown', 'PageUp']) await page.keyboard.press(key);
  await expect(stepOf(figure)).toHaveValue('1');
  await page.keyboard.press('Escape');
  await expect(button(figure, 'Present')).toBeVisible();
});

test('a phrase in the prose jumps to its step', async ({ page }) => {
  await page.goto(PATH);
  const figure = await wake(page, ID);
  await stepOf(figure).fill('0');
  await page.locator(`[data-cue=${ID}][data-step]`).last().click();
  await expect(stepOf(figure)).not.toHaveValue('0');
});

test('a phrase about the opening example brings that example back', async ({ page }) => {
  const figure = await open(page, 'cutting/greedy-rules-that-lose/', 'cutting-rules');
  const sentence = figure.locator('.narration [aria-live]');
  await stepOf(figure).press('End');
  const promised = await sentence.textContent();
  await button(figure, 'New example').click();
  await page.locator('[data-cue=cutting-rules][data-reset]').click();
  await expect(sentence).toHaveText(promised);
});

test('over plain HTTP on a school network, links copy and programs run', async ({
  page,
  baseURL,
}) => {
  const figure = await open(page, baseURL.replace('127.0.0.1', 'school.test') + PATH, ID);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await button(figure, 'New example').click();
  expect(await copiedLink(figure)).toContain(`#${ID}=`);
  await expect(figure.getByText('Copied.')).toBeVisible();
  const exercise = await wake(page, CODE);
  await runProgram(exercise);
  await expect(exercise).toHaveAttribute('data-finished');
});

test('moves made after following a link to a game survive a reload', async ({ page }) => {
  const game = await open(page, 'cutting/', 'cutting-game');
  const link = await copiedLink(game);
  await page.goto('about:blank');
  await page.goto(link);
  await wake(page, 'cutting-game');
  await game.getByRole('button', { name: /^Cut at/ }).click();
  await expect(page).toHaveURL(/#cutting-game$/);
  await page.reload();
  await expect(button(await wake(page, 'cutting-game'), 'Undo')).toBeEnabled();
});

test('marks do not glide when a drawing is resized and put back at once', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const figure = await open(page, 'embed/cutting-race/', 'cutting-race');
  const stage = figure.locator('.stage').first();
  await expect(stage).not.toHaveClass(/hurried/);
  const glides = await stage.evaluate(async (element) => {
    const frame = () => new Promise(requestAnimationFrame);
    let started = 0;
    element.addEventListener('transitionrun', () => started++);
    await frame();
    element.style.width = '200px';
    await frame();
    element.style.width = '';
    for (let frames = 0; frames < 6; frames++) await frame();
    return started;
  });
  expect(glides).toBe(0);
});
