import { button, downloaded, expect, open, test } from './support.ts';

test.use({ viewport: { width: 360, height: 500 } });

function send(page, way, { file, type = '', text = '' }) {
  return page.evaluate(
    ([way, file, type, text]) => {
      const data = new DataTransfer();
      if (file) data.items.add(new File(['PK\0\0'], file, { type }));
      if (text) data.setData('text/plain', text);
      const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(new (way === 'drop' ? DragEvent : ClipboardEvent)(way, options));
    },
    [way, file, type, text],
  );
}

for (const [path, words] of [
  ['cutting/sandbox/', 'Save it as CSV'],
  ['dungeons/sandbox/', 'spreadsheet'],
  ['progress/', 'spreadsheet'],
  ['tiles/sandbox/', 'JPEG'],
  ['teach/mark/', 'Save it as CSV'],
]) {
  test(`${path} answers a dropped file in sight, each time`, async ({ page }) => {
    await page.goto(path);
    await page.locator('[data-live] .file-drop').waitFor({ state: 'attached' });
    for (const top of [0, 1e5]) {
      await page.evaluate((top) => scrollTo({ top, behavior: 'instant' }), top);
      await send(page, 'drop', { file: 'rooms.xlsx' });
      await expect(page.getByRole('status').filter({ hasText: words })).toBeInViewport({
        ratio: 0.9,
      });
    }
  });
}

test('cells pasted outside the box are read, with or without their picture', async ({ page }) => {
  const sandbox = await open(page, 'cutting/sandbox/', 'cutting-sandbox');
  const text = 'Booking #\tStart\tEnd\r\n1\t3\t7\r\n';
  await send(page, 'paste', { file: 'image.png', type: 'image/png', text });
  await expect(sandbox).toContainText('1 segment, 1 cut: at 7.');
  await send(page, 'paste', { text: '3\t8' });
  await expect(sandbox).toContainText('1 segment, 1 cut: at 8.');
});

const textsOf = (page, svg) =>
  page.evaluate((xml) => {
    const drawing = new DOMParser().parseFromString(xml, 'image/svg+xml');
    if (drawing.querySelector('parsererror')) throw new Error('This is not well-formed XML.');
    return [...drawing.querySelectorAll('text')].map((text) => text.textContent.trim());
  }, String(svg));

test('a saved drawing has its times, and no editing aids', async ({ page }) => {
  const sandbox = await open(page, 'cutting/sandbox/', 'cutting-sandbox');
  await sandbox.getByRole('textbox', { name: 'Segments' }).fill('Hall\nJo 9am 1:30 pm');
  await expect(sandbox).toContainText('Line 1, “Hall”, was skipped');
  const svg = await downloaded(page, button(sandbox, 'Save as SVG'));
  expect(await textsOf(page, svg)).toEqual(expect.arrayContaining(['9:00 am–1:30 pm', '1:30 pm']));
  expect(String(svg)).not.toMatch(/Draw a new|grips|data-draggable/);
  expect(String(await downloaded(page, button(sandbox, 'Save the cuts')))).toBe('1:30 pm\n');
  await sandbox.getByLabel('Step by step').check();
  await button(sandbox, 'Step forward').click();
  await expect(sandbox).toContainText(
    '9:00 am–1:30 pm ends first, so the cut goes at its end, 1:30 pm.',
  );
});

test('a name that XML cannot hold still gives a well-formed SVG', async ({ page }) => {
  const editor = await open(page, 'dungeons/sandbox/', 'dungeons-editor');
  const buffer = Buffer.from(String.raw`{"a\u0001\ud800😀":{"exits":[]}}`);
  await editor
    .getByLabel('Open a file')
    .setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer });
  await expect(editor).toContainText('Opened 1 room');
  const svg = await downloaded(page, editor.getByRole('button', { name: /^Save.* SVG/ }));
  expect(await textsOf(page, svg)).toContain('a\uFFFD\uFFFD😀');
});
