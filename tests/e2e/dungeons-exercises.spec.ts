import { beTheFlood } from '../../src/lib/dungeons/exercises/be-the-flood.ts';
import { describeWall, WALLS } from '../../src/lib/dungeons/exercises/shared/doorways.ts';
import { foolTheFlood } from '../../src/lib/dungeons/exercises/fool-the-flood.ts';
import { mendTheWalk } from '../../src/lib/dungeons/exercises/mend-the-walk.ts';
import { whichLocks } from '../../src/lib/dungeons/exercises/which-locks.ts';
import { workedAnswer } from '../../src/lib/exercise/replay.ts';
import { dungeonIn, sentenceOf } from './dungeons-support.ts';
import { button, expect, open, pressByKeyboard, test } from './support.ts';

test('predict, by keyboard', async ({ page }) => {
  const exercise = await open(page, 'dungeons/', whichLocks.id);
  const plan = await dungeonIn(exercise, /You start in the (\w+)/);
  for (const { move } of workedAnswer(whichLocks, plan)) {
    await pressByKeyboard(page, button(exercise, move ? 'Yes, it can' : 'No, never'));
  }
  await expect(exercise).toHaveAttribute('data-finished');
  await expect(sentenceOf(exercise)).toBeVisible();
});

test('perform, by keyboard, with a wrong step explained', async ({ page }) => {
  const exercise = await open(page, 'dungeons/search-instead/', beTheFlood.id);
  const plan = await dungeonIn(exercise, /just visited the (\w+)/);
  await pressByKeyboard(page, button(exercise, `Visit ${plan.start}`));
  await expect(exercise).toContainText('has had its visit');
  for (const { move } of workedAnswer(beTheFlood, plan)) {
    await pressByKeyboard(page, button(exercise, move ? `Visit ${move}` : 'The queue is empty'));
  }
  await expect(exercise).toHaveAttribute('data-finished');
});

test('break, by keyboard, and the verdict goes when the dungeon changes', async ({ page }) => {
  const exercise = await open(page, 'dungeons/one-way-doors/', foolTheFlood.id);
  const { rooms, start } = await dungeonIn(exercise, /starts in the (\w+)/);
  const names = rooms.map(({ name }) => name);
  const cellsWith = (field) => [...rooms.keys()].filter((cell) => rooms[cell][field].length > 0);
  const [keys, locks] = [cellsWith('keys'), cellsWith('locked')];
  const touch = (a, b) => WALLS.some((wall) => wall.includes(a) && wall.includes(b));
  if (!keys.every((key, arm) => touch(key, locks[arm]))) locks.reverse();
  const arms = keys.map((key, arm) => [names.indexOf(start), key, locks[arm]]);

  await pressByKeyboard(page, button(exercise, 'Wall up everything'));
  for (const [wall, wanted] of foolTheFlood.modelBuild({ arms }).entries()) {
    for (let kind = 0; kind < wanted; kind++) {
      await pressByKeyboard(
        page,
        button(exercise, `Change ${describeWall({ names }, wall, kind)}`),
      );
    }
  }
  await pressByKeyboard(page, button(exercise, 'Check'));
  await expect(exercise).toContainText('no single journey opens both locks');
  await expect(sentenceOf(exercise)).toBeVisible();
  await pressByKeyboard(page, button(exercise, 'Wall up everything'));
  await expect(exercise).not.toContainText('no single journey');
});

test('code, by keyboard, with the failure drawn', async ({ page }) => {
  const exercise = await open(page, 'dungeons/send-in-a-wanderer/', mendTheWalk.id);
  await pressByKeyboard(page, button(exercise, 'Run the tests'));
  await expect(exercise.locator('.both-answers .floor-plan')).toHaveCount(2);
  await pressByKeyboard(page, button(exercise, 'Edit the code'));
  await pressByKeyboard(page, exercise.getByRole('textbox', { name: 'Your code' }), 'Control+a');
  await page.keyboard.insertText(mendTheWalk.languages.javascript.solution);
  await page.keyboard.press('Escape');
  await pressByKeyboard(page, button(exercise, 'Run the tests'));
  await expect(exercise).toHaveAttribute('data-finished');
});
