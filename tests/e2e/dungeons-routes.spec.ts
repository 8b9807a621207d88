import { visitsOf } from '../../src/lib/dungeons/algorithms/graph-search.ts';
import { beTheDive } from '../../src/lib/dungeons/exercises/be-the-dive.ts';
import { checkSlide } from '../../src/lib/dungeons/experiments/negative-cost.ts';
import { afterEachRoom } from '../../src/lib/dungeons/experiments/floor-search.ts';
import {
  costedExits,
  passagesOf,
  roomName,
  roomNames,
} from '../../src/lib/dungeons/painted-floor.ts';
import { workedAnswer } from '../../src/lib/exercise/replay.ts';
import { dungeonIn } from './dungeons-support.ts';
import { button, expect, open, test, wake } from './support.ts';

const pick = (root, name) => button(root, name).press('Enter');

/** The floor on show, read from the description that a screen reader is given. */
async function floorIn(root) {
  const label = await root
    .locator('svg[aria-label^="A floor of"]')
    .first()
    .getAttribute('aria-label');
  const [, columns, rows, start, goal] =
    /of (\d) by (\d) rooms. The start is (\w+), and the crown is in (\w+)/.exec(label);
  const size = { columns: Number(columns), rows: Number(rows) };
  const names = roomNames(size);
  const paint = passagesOf(size).map(([one, other]) =>
    Number(new RegExp(`\\. ${names[one]}[^.]*${names[other]} for (\\d)`).exec(label)?.[1] ?? 0),
  );
  return { ...size, paint, start: names.indexOf(start), goal: names.indexOf(goal) };
}

test('dive or flood: the game, the proof and the exercises', async ({ page }) => {
  const game = await open(page, 'dungeons/dive-or-flood/', 'dungeons-in-the-dark');
  for (const room of 'JABCDEJ') await pick(game, `Light ${room}`);
  await expect(game).toContainText('6 moves to the crown');

  const dive = await wake(page, beTheDive.id);
  const { start, rooms } = await dungeonIn(dive, /has visited (\w)/);
  const labyrinth = {
    start,
    rooms: rooms.map(({ name, exits }) => ({ name, exits: exits.map(({ to }) => to) })),
  };
  const given = /has visited \w ([\w ]+),/.exec(await dive.textContent())[1].split(' ');
  await pick(dive, `Visit ${start}`);
  await expect(dive).toContainText('has had its visit');
  for (const { move } of workedAnswer(beTheDive, { labyrinth, given }))
    await pick(dive, `Visit ${move}`);
  await expect(dive).toHaveAttribute('data-finished');

  const fool = await wake(page, 'dungeons-fool-the-dive');
  await pick(fool, 'Open the way between A and B');
  await expect(button(fool, 'Close the way between A and B')).toBeFocused();
  await pick(fool, 'Check');
  await expect(fool).toContainText(/No route leads|It must take/);

  const proof = await wake(page, 'dungeons-no-skipping');
  for (const room of 'GJ') await pick(proof, `Room ${room}`);
  await expect(proof).toContainText('The crown is in column 2');

  const lists = await wake(page, 'dungeons-read-the-lists');
  const lines = await lists.getByLabel('Adjacency lists').getByRole('listitem').allTextContents();
  const listed = lines
    .map((line) => line.match(/\w/g))
    .map(([name, ...exits]) => ({ name, exits }));
  const visits = visitsOf(
    { start: /start in room (\w)/.exec(await lists.textContent())[1], rooms: listed },
    'flood',
  );
  for (let asked = 0; asked < 3; asked++) {
    const [, room] = /room (\w)\?/.exec(await lists.locator('.question').textContent());
    await pick(lists, `${visits.get(room).moves} moves`);
  }
  await expect(lists).toHaveAttribute('data-finished');
});

test('the cheapest way: the game, painting and the exercises', async ({ page }) => {
  const game = await open(page, 'dungeons/the-cheapest-way/', 'dungeons-lamp-oil');
  await pick(game, 'Go to C3');
  for (const way of 'Up Right Down Down Right Right Up'.split(' '))
    await page.keyboard.press(`Arrow${way}`);
  await expect(game).toContainText('No route costs less than 10');

  const painter = await wake(page, 'dungeons-paint-the-floor');
  await button(painter, 'Paint D3 to D4, cost 1').click();
  await expect(painter).toContainText('The cheapest route costs 12');
  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await expect(button(painter, 'Paint C2 to C3, cost 5')).toBeFocused();

  const settle = await wake(page, 'dungeons-settle-the-rooms');
  const floor = await floorIn(settle);
  for (const room of afterEachRoom(floor)[7].settled.slice(3))
    await pick(settle, `Settle ${roomName(floor, room)}`);
  await expect(settle).toHaveAttribute('data-finished');

  const slide = await wake(page, 'dungeons-place-the-slide');
  const [bare, cost] = [await floorIn(slide), -/costs −(\d)/.exec(await slide.textContent())[1]];
  const [top, bottom] = costedExits(bare).find(
    ([from, to]) => checkSlide({ ...bare, slide: [from, to, cost] }).outcome === 'fooled',
  );
  const ends = [Math.min(top, bottom), Math.max(top, bottom)].map((room) => roomName(bare, room));
  await slide.getByRole('button', { name: `Put the slide at ${ends.join(' to ')}` }).press('Enter');
  if (top > bottom) await page.keyboard.press('Enter');
  await pick(slide, 'Check');
  await expect(slide).toContainText('But the route down the slide costs only');
});
