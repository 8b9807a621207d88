import { beTheSearch } from '../../src/lib/cutting/exercises/be-the-search.ts';
import { breakTheSearch } from '../../src/lib/cutting/exercises/break-the-search.ts';
import { workedAnswer } from '../../src/lib/exercise/replay.ts';
import { seedOfRound } from '../../src/lib/progress/record.ts';
import { button, expect, open, test, wake } from './support.ts';

const firstInstance = (exercise) => exercise.generate(seedOfRound(0, exercise.id, 0));

async function enter(root, cut) {
  await root.getByRole('spinbutton').fill(String(cut));
  await root.getByRole('spinbutton').press('Enter');
}

test('ten questions find the fatal cut, and nine lose to the opponent', async ({ page }) => {
  const game = await open(page, 'cutting/find-the-fatal-cut/', 'cutting-ten-questions');
  await game.locator('.target').click();
  expect(Math.abs((await game.getByRole('spinbutton').inputValue()) - 500)).toBeLessThan(5);
  for (const cut of [500, 400]) await enter(game, cut);
  await expect(game).toContainText('That leaves 500 suspects and 9 questions.');
  for (const cut of [750, 625, 687, 656, 671, 679, 683, 681, 682]) await enter(game, cut);
  await expect(game).toContainText('Found in 10 questions: cut 683 lost the game.');

  const search = await wake(page, beTheSearch.id);
  await enter(search, 0);
  await expect(search).toContainText('You already know that answer.');
  for (const { move } of workedAnswer(beTheSearch, firstInstance(beTheSearch))) {
    await enter(search, move);
  }
  await expect(search).toContainText('Best 80%');

  const faulty = await wake(page, breakTheSearch.id);
  const fatal = breakTheSearch.modelBuild(firstInstance(breakTheSearch));
  await faulty.getByRole('slider').fill(String(fatal - 1));
  await button(faulty, 'One later').click();
  await button(faulty, 'Check').click();
  await expect(faulty).toContainText('The invariant is broken');

  const match = await wake(page, 'cutting-nine-questions');
  await enter(match, 500);
  for (let question = 1; question < 9; question++) await button(match, 'Ask the middle').click();
  await expect(match).toContainText(/cuts \d+ and \d+ still fit every answer/);
});
