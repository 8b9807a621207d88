import { house } from '../../src/lib/dungeons/examples/house.ts';
import { solveDungeon } from '../../src/lib/index.ts';
import { sentenceOf, sliderOf, typeDungeon } from './dungeons-support.ts';
import { button, expect, open, pressByKeyboard, test, wake } from './support.ts';

test('the house is won by keyboard alone, and survives a reload', async ({ page }) => {
  const game = await open(page, 'dungeons/', 'dungeons-game');
  await pressByKeyboard(page, button(game, 'Go to hall'));
  for (const arrow of ['Up', 'Up', 'Down', 'Right', 'Down', 'Right', 'Up', 'Up']) {
    await page.keyboard.press(`Arrow${arrow}`);
  }
  await expect(game).toContainText('Every lock is open, after 9 moves');
  await page.reload();
  await expect(await wake(page, 'dungeons-game')).toContainText('Every lock is open');
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test('the house is won by touch alone', async ({ page }) => {
    const game = await open(page, 'dungeons/', 'dungeons-game');
    for (const room of solveDungeon(house).route.slice(1))
      await button(game, `Go to ${room}`).tap();
    await expect(game).toContainText('Nobody could do it in fewer');
    await button(game, 'Next level').tap();
    await expect(game.getByRole('combobox', { name: 'Level' })).toHaveValue('1');
  });
});

test('the keep is called impossible, explained and mended', async ({ page }) => {
  const keep = await open(page, 'dungeons/', 'dungeons-keep');
  await button(keep, 'It cannot be done').click();
  await expect(keep).toContainText('You are right');
  await button(keep, 'Show me').click();
  await expect(sentenceOf(keep)).toContainText('The tower needs the gold key');

  const circle = await wake(page, 'dungeons-circle');
  await expect(circle.locator('[data-mark=wait]')).toHaveCount(2);
  await button(circle, 'Put the gold key in garden').click();
  await expect(circle).toContainText('Solvable. A shortest route');
  await expect(circle.locator('[data-mark=wait]')).toHaveCount(0);
});

test('each case of the walk can be triggered', async ({ page }) => {
  const figure = await open(page, 'dungeons/send-in-a-wanderer/', 'dungeons-wanderer');
  for (const [name, ending] of [
    ['Nothing locked', 'without a single move'],
    ['No keys', 'not one key'],
    ['A locked start', 'The workshop is locked'],
    ['A long corridor', 'All 10,000 moves are spent'],
    ['A bad start', 'a random start is not allowed'],
  ]) {
    await figure.getByRole('combobox', { name: 'Case' }).selectOption(name);
    await sliderOf(figure).press('End');
    await expect(sentenceOf(figure)).toContainText(ending);
  }
  await figure.getByRole('checkbox', { name: 'Allow a random start' }).check();
  await expect(sentenceOf(figure)).toContainText('the dice choose one');
  await button(figure, 'Start in cellar').click();
  await sliderOf(figure).press('End');
  await expect(sentenceOf(figure)).toContainText('No exit from the cellar can be used');
});

test('any name is a room, and a mistake is explained without losing the text', async ({ page }) => {
  const figure = await open(page, 'dungeons/search-instead/', 'dungeons-flood-fill');
  const field = figure.getByRole('textbox', { name: 'Your dungeon' });
  await typeDungeon(figure, '{ a: {},\n a: {} }');
  await expect(figure).toContainText('Line 2: The room “a” is defined twice');
  await expect(field).toHaveValue('{ a: {},\n a: {} }');

  await field.fill('{ a: { exits: ["b"] } }');
  await button(figure, 'Use this').click();
  await expect(figure).toContainText('leads to “b”, which is not a room');
  await button(figure, 'Use this').click();
  await expect(figure.locator('text.name')).toHaveText(['a']);

  await field.fill(`{ __proto__: { exits: ["<b>hall</b>"], keys: "x" },
    "<b>hall</b>": { exits: ["図書館"] }, 図書館: { locked: "x" } }`);
  await button(figure, 'Use this').click();
  await expect(figure.locator('text.name')).toHaveText(['__proto__', '<b>hall</b>', '図書館']);
  await sliderOf(figure).press('End');
  await expect(sentenceOf(figure)).toContainText('The flood fill says yes');
});

test('100,000 walks meet the exact odds, and a new start clears them', async ({ page }) => {
  const figure = await open(page, 'dungeons/how-sure-is-a-no/', 'dungeons-many-walks');
  await button(figure, 'Run the walks').click();
  await expect(figure).toContainText(/7[789]\.\d% of 100,000 walks won/);
  await expect(figure).toContainText('exact 78.6%');
  await expect(figure.locator('.badge', { hasText: '100%' })).toHaveCount(11);
  await button(figure, 'Always start in porch').click();
  await expect(figure.locator('.badge')).toHaveCount(0);

  await figure.getByRole('combobox', { name: 'Walks' }).selectOption('10,000,000');
  await button(figure, 'Run the walks').click();
  await button(figure, 'Cancel').click();
  await expect(button(figure, 'Run the walks')).toBeVisible();

  const corridor = await wake(page, 'dungeons-corridor');
  await corridor.getByRole('slider', { name: 'Rooms' }).fill('100');
  await expect(corridor).toContainText('100 rooms 19.9% of the time');
  await corridor.getByRole('slider', { name: 'Budget' }).fill('100');
  await expect(corridor).toContainText('100 rooms 0.0% of the time');
});

test('one-way doors: the fork, the losing move and the count of states', async ({ page }) => {
  const fork = await open(page, 'dungeons/one-way-doors/', 'dungeons-fork');
  await sliderOf(fork).press('End');
  await expect(sentenceOf(fork)).toContainText('says yes. It is wrong');

  const search = await wake(page, 'dungeons-state-search');
  await sliderOf(search).press('End');
  await expect(sentenceOf(search)).toContainText('from the hall to the cellar with no keys.');

  const tolls = await wake(page, 'dungeons-toll-house');
  await tolls.getByRole('radio', { name: 'Play' }).check();
  for (const room of ['lodge', 'gate', 'court', 'larder'])
    await button(tolls, `Go to ${room}`).click();
  await expect(tolls).toContainText('from the court to the larder got you stuck');
  await tolls.getByRole('radio', { name: 'Search' }).check();
  await sliderOf(tolls).press('End');
  await expect(sentenceOf(tolls)).toContainText('after going from the court to the larder');
  await expect(tolls.locator('[data-tone=rejected]', { hasText: 'larder' })).toContainText('✕');

  const explosion = await wake(page, 'dungeons-explosion');
  await explosion.getByRole('radio', { name: '12' }).check();
  await button(explosion, 'Count the states').click();
  await expect(explosion).toContainText('14 rooms, and 28,673 states');
});

test('the shuffler counts what the walk wastes, and says when nothing passes', async ({ page }) => {
  const figure = await open(page, 'dungeons/shuffle-until-playable/', 'dungeons-shuffle');
  await sliderOf(figure).press('End');
  await expect(sentenceOf(figure)).toContainText('threw away 1 good dungeon');
  await button(figure, 'Compare the checkers').click();
  await expect(figure).toContainText(/Shuffles\s*1,000.*and misses [1-9]/s);

  await figure.getByRole('slider', { name: 'Locks' }).fill('8');
  await figure.getByRole('slider', { name: 'One-way doors' }).fill('12');
  await expect(sliderOf(figure)).toHaveAttribute('max', '2000');
  await sliderOf(figure).press('End');
  await expect(sentenceOf(figure)).toContainText('No playable dungeon was found in 1,000 attempts');
});
