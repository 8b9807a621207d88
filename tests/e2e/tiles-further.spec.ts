import { workedAnswer } from '../../src/lib/exercise/replay.ts';
import { seedOfRound } from '../../src/lib/progress/record.ts';
import { roundsOfSwaps } from '../../src/lib/tiles/algorithms/inversions.ts';
import { FIRST_ROW } from '../../src/lib/tiles/examples/rows.ts';
import { countByHalves } from '../../src/lib/tiles/exercises/count-by-halves.ts';
import { followTheCalls } from '../../src/lib/tiles/exercises/follow-the-calls.ts';
import { nameTheGrowth } from '../../src/lib/tiles/exercises/name-the-growth.ts';
import { slowSearch } from '../../src/lib/tiles/exercises/slow-search.ts';
import { swapFromAfar } from '../../src/lib/tiles/exercises/swap-from-afar.ts';
import { willItStop } from '../../src/lib/tiles/exercises/will-it-stop.ts';
import { runProgram, verdict } from './answering.ts';
import { button, expect, open, test, wake } from './support.ts';

const instanceOf = (exercise) => exercise.generate(seedOfRound(0, exercise.id, 0));

async function answer(page, exercise) {
  const [root, instance] = [await wake(page, exercise.id), instanceOf(exercise)];
  for (const { done, move } of workedAnswer(exercise, instance)) {
    await button(root, exercise.describe(instance, done, move)).press('Enter');
  }
  await expect(root).toHaveAttribute('data-finished');
}

async function cut(root, shares) {
  for (const share of shares) {
    await root.getByRole('slider', { name: 'Shares' }).fill(String(share));
    await button(root, 'Cut').press('Enter');
  }
}

test('the lesson on recursion is played and answered', async ({ page }) => {
  const game = await open(page, 'tiles/a-function-that-calls-itself/', 'tiles-share-game');
  await cut(game, [4, 2, 1, 1, 1, 1]);
  await expect(game).toContainText('7 tiles, and no tap takes more than 3 questions.');

  const search = await wake(page, 'tiles-find-the-tile');
  await button(search, 'Tile A').click();
  await expect(search).toContainText('Tile A, after 2 questions.');

  await answer(page, followTheCalls);
  await answer(page, willItStop);

  const slow = await wake(page, slowSearch.id);
  await cut(slow, slowSearch.modelBuild(instanceOf(slowSearch)));
  await button(slow, 'Check').press('Enter');
  await expect(slow).toHaveAttribute('data-finished');

  const swipe = await wake(page, 'tiles-write-the-swipe');
  await runProgram(
    swipe,
    'function swipe(node, y) { return node.name ? [node.name] : swipe(node.first, y); }',
  );
  await expect(swipe).toContainText('For its part, it should return ["A", "B"].');
  await expect(swipe.getByRole('img', { name: /The running call holds/ })).toBeVisible();
});

test('the lesson on neighbours is played and answered', async ({ page }) => {
  const game = await open(page, 'tiles/neighbours-only/', 'tiles-row-game');
  for (const gap of roundsOfSwaps(FIRST_ROW.row).flat()) {
    await game
      .getByRole('button', { name: /^Swap \d/ })
      .nth(gap)
      .press('Enter');
  }
  await expect(game).toContainText('Nobody can do it in fewer.');

  const afar = await wake(page, swapFromAfar.id);
  for (const [place, strip] of instanceOf(swapFromAfar).model.entries()) {
    await afar.getByRole('button', { name: `Place ${place + 1},` }).press('Enter');
    await afar.getByRole('button', { name: `strip ${strip}` }).press('Enter');
  }
  await button(afar, 'Check').press('Enter');
  await expect(afar).toHaveAttribute('data-finished');

  await answer(page, countByHalves);
  await answer(page, nameTheGrowth);

  const counting = await wake(page, 'tiles-count-quickly');
  await runProgram(counting, 'function countInversions(row) { return 0; }');
  await expect(verdict(counting)).toContainText('This row has 1 inversion, but you counted 0.');
  await expect(counting.getByRole('img', { name: 'row: 2, 1.' })).toBeVisible();
});

test('the magnifier of “One pixel out” shifts nothing as it wakes on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page, 'tiles/split-and-split-again/', 'tiles-split');
  await wake(page, 'tiles-one-pixel');
  const shift = await page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });
  expect(shift).toBeLessThan(0.02);
});
