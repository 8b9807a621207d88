import { afterSwaps, inOrder } from '../../src/lib/tiles/algorithms/cycles.ts';
import { fewestSwaps } from '../../src/lib/tiles/algorithms/fewest-swaps.ts';
import { splitPicture } from '../../src/lib/tiles/algorithms/split.ts';
import { usualSettings } from '../../src/lib/tiles/examples/pictures.ts';
import { button, copiedLink, downloaded, expect, open, test, wake } from './support.ts';
import { heldUpright, makePhoto, makeSwaps, pixelsOf, shownPieces, tile } from './tiles-support.ts';

const SKY = [110, 170, 230];
const openSandbox = (page) => open(page, 'tiles/sandbox/', 'tiles-sandbox');
const choose = (sandbox, file) => sandbox.getByLabel('Choose a photo').setInputFiles(file);
const expectSize = (sandbox, width, height) =>
  expect(sandbox).toContainText(`${width} × ${height} pixels in`);
const isSky = (colour) => SKY.every((level, channel) => Math.abs(colour[channel] - level) < 8);
const shownPhoto = async (page, sandbox) =>
  pixelsOf(page, await sandbox.locator('image').first().getAttribute('href'));

test('a portrait photo from a phone is upright, and is sent nowhere', async ({ page }) => {
  const sandbox = await openSandbox(page);
  const sent = [];
  page.on('request', (request) => request.method() !== 'GET' && sent.push(request.url()));
  await choose(
    sandbox,
    heldUpright(await makePhoto(page, { width: 600, height: 400, type: 'image/jpeg', sky: 0.3 })),
  );
  await expectSize(sandbox, 400, 600);
  const { at } = await shownPhoto(page, sandbox);
  expect([at(390, 10), at(390, 590), at(10, 10)].map(isSky)).toEqual([true, true, false]);
  await expect(button(sandbox, 'Copy link')).toHaveCount(0);
  expect(sent).toEqual([]);
});

test('a board that looks solved is solved', async ({ page }) => {
  const sandbox = await openSandbox(page);
  await sandbox.getByLabel('Seed').fill('3');
  await sandbox.getByLabel('Seed').blur();
  await choose(sandbox, await makePhoto(page, { width: 600, height: 600, sky: 0.6 }));
  await expect(sandbox).toContainText('have a look-alike');
  await expect(sandbox).toContainText('Best found');
  const tiles = splitPicture(usualSettings(16, 3));
  const sky = inOrder(16).filter((place) => tiles[place].y + tiles[place].height <= 360);
  const target = afterSwaps(inOrder(16), [[sky[0], sky[1]]]);
  await makeSwaps(
    sandbox,
    fewestSwaps((await shownPieces(sandbox)).map((piece) => target.indexOf(piece))),
  );
  await expect(sandbox).toContainText('Solved in');

  const png = await downloaded(page, button(sandbox, 'Save as PNG'));
  const saved = await pixelsOf(page, `data:image/png;base64,${png.toString('base64')}`);
  const shown = await shownPhoto(page, sandbox);
  const corners = (picture) => tiles.map(({ x, y }) => picture.at(x, y));
  expect(corners(saved)).toEqual(corners(shown));
});

test('a 48-megapixel photo works, on canvases that Safari allows', async ({ page }) => {
  const sandbox = await openSandbox(page);
  const photo = await makePhoto(page, { width: 8000, height: 6000, type: 'image/jpeg' });
  await page.evaluate(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.areas = [];
    HTMLCanvasElement.prototype.getContext = function (...args) {
      window.areas.push(this.width * this.height);
      return getContext.apply(this, args);
    };
  });
  await choose(sandbox, photo);
  await expectSize(sandbox, 2048, 1536);
  expect(Math.max(...(await page.evaluate(() => window.areas)))).toBe(2048 * 1536);
});

test('tiny, very wide and transparent pictures work', async ({ page }) => {
  const sandbox = await openSandbox(page);
  await choose(sandbox, await makePhoto(page, { width: 8, height: 6 }));
  await expectSize(sandbox, 600, 450);
  await choose(sandbox, await makePhoto(page, { width: 10_240, height: 50 }));
  await expectSize(sandbox, 2048, 10);
  expect((await tile(sandbox, 0).boundingBox()).height).toBeGreaterThan(44);
  await choose(sandbox, await makePhoto(page, { width: 720, height: 480, holes: true }));
  await expectSize(sandbox, 720, 480);
  expect(Math.min(...(await shownPhoto(page, sandbox)).at(10, 10))).toBeGreaterThan(200);
});

test('a file that makes no puzzle gets a message, and the puzzle stays', async ({ page }) => {
  const sandbox = await openSandbox(page);
  await makeSwaps(sandbox, [[0, 1]]);
  const before = await shownPieces(sandbox);
  const vast = '<svg xmlns="http://www.w3.org/2000/svg" width="9000" height="6000"/>';
  for (const [file, message] of [
    [
      { name: '<b>notes.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('hello') },
      'cannot read “<b>notes.jpg”',
    ],
    [await makePhoto(page, { width: 50, height: 50, sky: 1 }), 'too plain'],
    [{ name: 'vast.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(vast) }, '50 megapixels'],
  ]) {
    await choose(sandbox, file);
    await expect(sandbox).toContainText(message);
    expect(await shownPieces(sandbox)).toEqual(before);
  }
});

test('a photo can be dropped or pasted, and its board saved as a PNG', async ({ page }) => {
  const sandbox = await openSandbox(page);
  for (const [way, width] of [
    ['drop', 640],
    ['paste', 600],
  ]) {
    const { buffer } = await makePhoto(page, { width, height: 400, sky: 0.5 });
    await page.evaluate(
      ([way, bytes]) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], 'photo.png', { type: 'image/png' }));
        document.dispatchEvent(
          way === 'drop'
            ? new DragEvent(way, { dataTransfer: data })
            : new ClipboardEvent(way, { clipboardData: data }),
        );
      },
      [way, [...buffer]],
    );
    await expectSize(sandbox, width, 400);
  }
  const png = await downloaded(page, button(sandbox, 'Save as PNG'));
  const saved = await pixelsOf(page, `data:image/png;base64,${png.toString('base64')}`);
  expect([saved.width, saved.height]).toEqual([600, 400]);
  const seed = Number(await sandbox.getByLabel('Seed').inputValue());
  const tiles = splitPicture({ ...usualSettings(16, seed), height: 400 });
  const middle = ({ x, y, width, height }) => [x + (width >> 1), y + (height >> 1)];
  expect(tiles.map((each) => isSky(saved.at(...middle(each))))).toEqual(
    (await shownPieces(sandbox)).map((piece) => middle(tiles[piece])[1] < 200),
  );
});

test('a link shares a puzzle with its settings and moves, and its cells cut it', async ({
  page,
  browser,
}) => {
  const sandbox = await openSandbox(page);
  await sandbox.getByRole('combobox', { name: 'Picture' }).selectOption('reef');
  await expect(sandbox.getByRole('combobox', { name: 'Picture' })).toHaveValue('reef');
  await sandbox.getByRole('radio', { name: 'Any side' }).check();
  await sandbox.getByRole('slider', { name: 'Tiles' }).fill('7');
  await expect(sandbox).toContainText('in 7 tiles');
  await makeSwaps(sandbox, [[0, 1]]);

  const friend = await browser.newPage();
  await friend.goto(await copiedLink(sandbox));
  const theirs = await wake(friend, 'tiles-sandbox');
  await expect.poll(() => shownPieces(theirs)).toEqual(await shownPieces(sandbox));
  await expect(theirs.getByRole('combobox', { name: 'Picture' })).toHaveValue('reef');
  await expect(theirs.getByRole('radio', { name: 'Any side' })).toBeChecked();
  await friend.close();

  await page.getByText('Change the splitter’s code').click();
  const cell = page.locator('#cell-answer');
  await button(cell, 'Run').click();
  await expect(cell.getByRole('img', { name: /\b7 tiles/ })).toBeVisible();
});

test('a link opens over a photo, which is never stored, and Undo crosses between photos', async ({
  page,
}) => {
  const sandbox = await openSandbox(page);
  await sandbox.getByRole('combobox', { name: 'Picture' }).selectOption('reef');
  await expect(button(sandbox, 'Undo')).toBeEnabled();
  const link = await copiedLink(sandbox);
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  const before = await stored();
  for (const width of [900, 800]) {
    await choose(sandbox, await makePhoto(page, { width, height: 600, sky: 0 }));
    await expectSize(sandbox, width, 600);
  }
  await button(sandbox, 'Undo').click();
  await expectSize(sandbox, 900, 600);
  expect((await shownPhoto(page, sandbox)).width).toBe(900);
  expect(await stored()).toBe(before);

  await page.goto(link);
  await expect(sandbox.getByRole('combobox', { name: 'Picture' })).toHaveValue('reef');
});
