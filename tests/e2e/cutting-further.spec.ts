import { bestChoice, tableOf } from '../../src/lib/cutting/algorithms/prize-table.ts';
import { useHeap } from '../../src/lib/cutting/algorithms/use-heap.ts';
import { ROWS_LEVEL } from '../../src/lib/cutting/examples/packed-levels.ts';
import { PRIZE_LEVEL } from '../../src/lib/cutting/examples/prize-levels.ts';
import { fromTriples } from '../../src/lib/cutting/prizes.ts';
import { rowName } from '../../src/lib/cutting/rows.ts';
import { fromPairs, nameOf } from '../../src/lib/cutting/segment.ts';
import { fewestRows } from '../../src/lib/index.ts';
import { record } from '../../src/lib/trace.ts';
import { button, expect, open, pressByKeyboard, test, wake } from './support.ts';

/** The numbers of each match in the drawing's description. */
async function numbersIn(root, pattern) {
  const label = await root.locator('.stage > svg').first().getAttribute('aria-label');
  return [...label.matchAll(pattern)].map((match) => match.slice(1).map(Number));
}

const prizesIn = async (root) => fromTriples(...(await numbersIn(root, /(\d+)–(\d+) for (\d+)/g)));
const keep = (root, segment) => button(root, `Keep ${nameOf(segment)}, prize ${segment.prize}`);

test('the fewest rows: the game is won, and the exercises are answered on their boards', async ({
  page,
}) => {
  const game = await open(page, 'cutting/the-fewest-rows/', 'cutting-hang');
  await button(game, 'Hang in row A').click();
  await button(game, 'Pick up 2–5').click();
  await button(game, 'Hang in row A').click();
  await expect(game).toContainText('2–5 would touch 1–8');
  await button(game, 'Restart').click();
  for (const row of fewestRows(ROWS_LEVEL).rows) {
    await pressByKeyboard(page, button(game, `Hang in row ${rowName(row)}`));
  }
  await expect(game).toContainText('Every segment hangs, in 4 rows');

  const which = await wake(page, 'cutting-which-row');
  const level = fromPairs(...(await numbersIn(which, /(\d+)–(\d+)/g))).sort(
    (a, b) => a.start - b.start,
  );
  for (const row of fewestRows(level).rows.slice(4)) {
    await pressByKeyboard(
      page,
      which.getByRole('button', { name: new RegExp(`ow ${rowName(row)}$`) }),
    );
  }
  await expect(which).toHaveAttribute('data-finished');

  const sift = await wake(page, 'cutting-sift-it');
  const numbers = (await numbersIn(sift, /(\d+)/g)).flat();
  const { steps } = record(useHeap({ numbers: numbers.slice(0, -1), moves: numbers.slice(-1) }));
  const { at } = steps.at(-1);
  await sift.getByRole('button', { name: `Place ${at},` }).click();
  await expect(sift).toContainText(`stops in place ${at}`);
});

test('prizes: the game is won, and the exercises are answered on their boards', async ({
  page,
}) => {
  const game = await open(page, 'cutting/ribbons-with-prizes/', 'cutting-prizes');
  await keep(game, PRIZE_LEVEL[0]).click();
  await expect(game).toContainText('You have 9. Can you reach 15?');
  for (const segment of bestChoice(PRIZE_LEVEL)) await pressByKeyboard(page, keep(game, segment));
  await expect(game).toContainText('Nobody can win more');

  const fill = await wake(page, 'cutting-fill-the-table');
  for (const total of tableOf(await prizesIn(fill)).slice(5)) {
    await pressByKeyboard(page, button(fill, String(total)));
  }
  await expect(fill).toHaveAttribute('data-finished');

  const back = await wake(page, 'cutting-way-back');
  for (const segment of bestChoice(await prizesIn(back))) await keep(back, segment).click();
  await expect(back).toHaveAttribute('data-finished');
});
