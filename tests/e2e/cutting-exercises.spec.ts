import { foolShortest } from '../../src/lib/cutting/exercises/fool-shortest.ts';
import { mendSweep } from '../../src/lib/cutting/exercises/mend-sweep.ts';
import { nameOf } from '../../src/lib/cutting/segment.ts';
import { fewestCuts } from '../../src/lib/index.ts';
import { cutByKeyboard, levelIn, sentenceOf } from './cutting-support.ts';
import { button, expect, open, pressByKeyboard, test } from './support.ts';

const SWEEP = 'cutting/sort-then-sweep/';
const expectFinished = (exercise) => expect(exercise).toHaveAttribute('data-finished');

test('predict, by keyboard', async ({ page }) => {
  const exercise = await open(page, SWEEP, 'cutting-next-cut');
  for (const cut of fewestCuts(await levelIn(exercise)).cuts) {
    await pressByKeyboard(page, button(exercise, `At ${cut}`));
  }
  await expectFinished(exercise);
  await expect(button(exercise, 'Step back')).toBeVisible();
});

test('perform, by keyboard, with a wrong step explained', async ({ page }) => {
  const exercise = await open(page, SWEEP, 'cutting-place-cuts');
  const { cuts } = fewestCuts(await levelIn(exercise));
  await cutByKeyboard(page, exercise, cuts[1]);
  await expect(exercise).toContainText('which ends first');
  for (const cut of cuts) await cutByKeyboard(page, exercise, cut);
  await expectFinished(exercise);
});

test('a witness is picked by keyboard, in any order', async ({ page }) => {
  const exercise = await open(page, 'cutting/why-nobody-does-better/', 'cutting-pick-witness');
  const level = await levelIn(exercise);
  for (const index of fewestCuts(level).witness.slice(1).reverse()) {
    await pressByKeyboard(page, button(exercise, `Star ${nameOf(level[index])}`));
  }
  await expectFinished(exercise);
});

test('break, by keyboard, and the verdict goes when the level changes', async ({ page }) => {
  const exercise = await open(page, 'cutting/greedy-rules-that-lose/', 'cutting-fool-shortest');
  const [pinned] = await levelIn(exercise);
  const chosen = exercise.getByRole('slider', { name: 'Chosen segment' });
  for (const [at, wanted] of foolShortest.modelBuild({ pinned }).entries()) {
    if (at > 0) await pressByKeyboard(page, button(exercise, 'Add'));
    for (const [side, held] of [
      ['start', ''],
      ['end', 'Shift+'],
    ]) {
      const by = wanted[side] - (await levelIn(exercise))[at + 1][side];
      for (let step = 0; step < Math.abs(by); step++) {
        await pressByKeyboard(page, chosen, held + (by < 0 ? 'ArrowLeft' : 'ArrowRight'));
      }
    }
  }
  await pressByKeyboard(page, button(exercise, 'Check'));
  await expect(exercise).toContainText('Broken!');
  await expect(sentenceOf(exercise)).toBeVisible();
  await pressByKeyboard(page, button(exercise, 'Remove'));
  await expect(exercise).not.toContainText('Broken!');
});

test('code, by keyboard, with the failure drawn', async ({ page }) => {
  const exercise = await open(page, SWEEP, 'cutting-mend-sweep');
  await pressByKeyboard(page, button(exercise, 'Run the tests'));
  await expect(exercise.locator('[data-mark=missed]')).toHaveCount(1);
  await pressByKeyboard(page, button(exercise, 'Edit the code'));
  await pressByKeyboard(
    page,
    exercise.getByRole('textbox', { name: 'Your code' }),
    'ControlOrMeta+a',
  );
  await page.keyboard.insertText(mendSweep.languages.javascript.solution);
  await pressByKeyboard(page, button(exercise, 'Run the tests'));
  await expectFinished(exercise);
});
