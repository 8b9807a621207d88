import { readFileSync } from 'node:fs';
import { keyHall } from '../../src/lib/dungeons/examples/key-hall.ts';
import { writeJson } from '../../src/lib/dungeons/read/write-json.ts';
import { parseDungeon, solveDungeon } from '../../src/lib/index.ts';
import { sentenceOf, sliderOf, typeDungeon } from './dungeons-support.ts';
import {
  button,
  copiedLink,
  downloaded,
  expect,
  open,
  pressByKeyboard,
  test,
  wake,
} from './support.ts';

const [PATH, ID] = ['dungeons/sandbox/', 'dungeons-editor'];
const menu = (editor, name) => editor.getByRole('combobox', { name, exact: true });
const saved = async (page, editor, format) =>
  String(await downloaded(page, button(editor, `Save ${format}`)));
const savedRooms = async (page, editor) => parseDungeon(await saved(page, editor, 'JSON')).rooms;

async function type(editor, label, text) {
  await editor.getByLabel(label, { exact: true }).fill(text);
  await editor.getByLabel(label, { exact: true }).press('Tab');
}

test('a dungeon is built from one room, judged as it grows, undone and kept', async ({ page }) => {
  const editor = await open(page, PATH, ID);
  await menu(editor, 'Start from').selectOption('One bare room');
  await pressByKeyboard(page, button(editor, 'Add a room to the east'));
  await type(editor, 'Name', 'hall');
  await expect(editor).toContainText('There is already a room called “hall”');
  await type(editor, 'Name', 'vault');
  await type(editor, 'Locked with', 'gold key');
  await expect(editor).toContainText('The vault needs the gold key, which is in no room');

  await button(editor, 'Select hall').click();
  await button(editor, 'Add a room to the north').click();
  await type(editor, 'Keys here', 'gold key');
  await expect(editor).toContainText('Solvable in 2 moves');
  await menu(editor, 'To hall').selectOption('one-way, in');
  await expect(editor).toContainText('Unsolvable');
  await button(editor, 'Undo').click();
  await expect(editor).toContainText('Solvable in 2 moves');

  await page.reload();
  await expect(await wake(page, ID)).toContainText('Route: hall → cellar → hall');
  await button(editor, 'Select cellar').click();
  await button(editor, 'Delete room').click();
  await expect(editor).toContainText('Unsolvable');
});

test('goals, small keys and doors that spend them are saved in each format', async ({ page }) => {
  const editor = await open(page, PATH, ID);
  await editor.getByText('DOT cannot hold this dungeon').click();
  await expect(editor.getByText('no locked rooms')).toBeVisible();
  await button(editor, 'Save DOT').click();
  await expect(editor).toContainText('Save as JSON instead');
  await menu(editor, 'Start from').selectOption('One bare room');
  await expect(editor).not.toContainText('DOT cannot hold');
  await type(editor, 'Small keys here', '1');
  await button(editor, 'Add a room to the south').click();
  await button(editor, 'Goal').click();
  await editor.getByText('Door to hall').click();
  await editor.getByRole('checkbox', { name: 'Spends a small key' }).check();

  for (const format of ['JSON', 'DOT']) {
    const dungeon = parseDungeon(await saved(page, editor, format));
    expect(solveDungeon(dungeon)).toMatchObject({ route: ['hall', 'cellar'], keys: [] });
  }
  const picture = await saved(page, editor, 'SVG');
  expect(picture).toContain('>cellar</text>');
  expect(picture).not.toContain('Add a room');
});

test('a door that needs a key is a lock, and a key may have a comma in its name', async ({
  page,
}) => {
  const editor = await open(page, PATH, ID);
  await menu(editor, 'Start from').selectOption('One bare room');
  await button(editor, 'Add a room to the south').click();
  await type(editor, 'Keys here', '"key, rusty"');
  await editor.getByText('Door to hall').click();
  await type(editor, 'Needs all of', 'key, rusty');
  await expect(editor).toContainText('Unsolvable');
  await expect(editor).toContainText('behind that same door');
  await type(
    editor,
    'Keys here',
    `${await editor.getByLabel('Keys here', { exact: true }).inputValue()}, gem`,
  );
  expect((await savedRooms(page, editor))[1].keys).toEqual(['key, rusty', 'gem']);
});

test('a room moves by button, by arrow key and by dragging', async ({ page }) => {
  const editor = await open(page, PATH, ID);
  const place = async () =>
    (await savedRooms(page, editor)).find(({ name }) => name === 'porch').at;
  const handle = button(editor, 'Move porch with the arrow keys');
  await button(editor, 'Move south').click();
  expect(await place()).toEqual([0, 3]);
  await handle.press('ArrowUp');
  expect(await place()).toEqual([0, 2]);
  await handle.dragTo(button(editor, 'Select belfry'));
  expect(await place()).toEqual([0, 0]);
});

test('files open, and a bad one leaves the work alone', async ({ page }) => {
  const editor = await open(page, PATH, ID);
  const input = editor.locator('input[type=file]');
  await input.setInputFiles('tests/samples/dungeons/toll-house.dot');
  await expect(editor).toContainText('Opened 9 rooms');
  await input.setInputFiles({
    name: 'bad.dot',
    mimeType: 'text/plain',
    buffer: Buffer.from('digraph {\n a ->'),
  });
  await expect(editor).toContainText('“bad.dot” was not opened. Line 2');
  await expect(editor).toContainText(
    'The quickest way to get stuck: gate → lodge → gate → court → larder',
  );

  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, 'var rooms = { hall: { exits: { north: "atic" } }, attic: {}, };');
  await expect(editor).toContainText('Did you mean “attic”?');
});

test('a link shares the dungeon, and leaves earlier work one press away', async ({ page }) => {
  const editor = await open(page, PATH, ID);
  await menu(editor, 'Start from').selectOption('The old keep');
  const link = await copiedLink(editor);
  await menu(editor, 'Start from').selectOption('The house');
  await page.goto('about:blank');
  await page.goto(link);
  await expect(await wake(page, ID)).toContainText('These keys form a cycle');
  await button(editor, 'Open “The house”').click();
  await expect(editor).toContainText('Solvable in 9 moves');

  await page.goto('about:blank');
  await page.goto(link.slice(0, -20));
  await expect(await wake(page, ID)).toContainText('cut short');
});

test('a version 1 link opens', async ({ page }) => {
  const link = readFileSync('tests/samples/dungeons/editor-link-1.txt', 'utf8').trim();
  const editor = await open(page, link, ID);
  await expect(editor.getByRole('radio', { name: 'Search' })).toBeChecked();
  await expect(sliderOf(editor)).toHaveValue('5');
  await editor.getByRole('radio', { name: 'Edit' }).check();
  await expect(editor).toContainText('Solvable in 6 moves');
});

for (const [id, mode, again] of [
  [ID, 'Walk', 'Walk again'],
  ['dungeons-toll-house', 'Search'],
]) {
  test(`a link to ${id} opens in the same mode, at the same step`, async ({ page }) => {
    const figure = await open(page, `embed/${id}/`, id);
    await figure.getByRole('radio', { name: mode }).check();
    await sliderOf(figure).fill('2');
    if (again) {
      await button(figure, again).click();
      await expect(sliderOf(figure)).toHaveValue('0');
    }
    await sliderOf(figure).press('End');
    const [step, said] = [
      await sliderOf(figure).inputValue(),
      await sentenceOf(figure).textContent(),
    ];
    const link = await copiedLink(figure);
    await page.goto('about:blank');
    await page.goto(link);
    await expect(sliderOf(await wake(page, id))).toHaveValue(step);
    await expect(sentenceOf(figure)).toHaveText(said);
  });
}

test('the dungeon can be played, walked, searched and run through its cells', async ({ page }) => {
  const editor = await open(page, PATH, ID);
  await menu(editor, 'Start from').selectOption('The mill');
  await editor.getByRole('radio', { name: 'Play' }).check();
  for (const room of ['hall', 'cellar']) await button(editor, `Go to ${room}`).click();
  await expect(editor).toContainText('got you stuck');
  for (const [mode, beginning, ending] of [
    ['Walk', '6 rooms × 2 locks', /Solved|gives up/],
    ['Flood', 'The queue starts', 'says yes'],
    ['Search', 'The first state', 'The best win takes 6 moves'],
  ]) {
    await editor.getByRole('radio', { name: mode }).check();
    await expect(sentenceOf(editor)).toContainText(beginning);
    await sliderOf(editor).press('End');
    await expect(sentenceOf(editor)).toContainText(ending);
  }
  await page.getByText('Change the search’s code').click();
  const cell = page.locator('#cell-answer');
  await button(cell, 'Run').click();
  await expect(cell).toContainText(/Up to date.*6 moves/s);
});

test('a long search runs in a worker, and can be cancelled', async ({ page }) => {
  const editor = await open(page, PATH, ID);
  await typeDungeon(editor, writeJson(keyHall(10)), 'Edit as text');
  await expect(editor).toContainText('Solvable in 21 moves');
  await editor.getByRole('textbox', { name: 'Your dungeon' }).fill(writeJson(keyHall(18)));
  await button(editor, 'Use this').click();
  await button(editor, 'Cancel').click();
  await expect(editor).toContainText('The search was cancelled');
});
