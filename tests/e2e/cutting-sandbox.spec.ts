import { button, copiedLink, downloaded, expect, open, test, wake } from './support.ts';

const openSandbox = (page) => open(page, 'cutting/sandbox/', 'cutting-sandbox');
const textOf = (sandbox) => sandbox.getByRole('textbox', { name: 'Segments' });

const saved = async (page, control) => String(await downloaded(page, control));

test('typed segments follow the ends and the rule, through a reload and a link', async ({
  page,
}) => {
  const sandbox = await openSandbox(page);
  await textOf(sandbox).fill('1 3\n3 5\n0 9');
  await expect(sandbox).toContainText('3 segments, 1 cut: at 3.');
  await sandbox.getByRole('radio', { name: 'Exclusive' }).check();
  await expect(sandbox).toContainText('2 cuts: at 2 and 4.');
  await sandbox.getByRole('combobox', { name: 'Rule' }).selectOption('starts-first');
  await page.reload();
  await wake(page, 'cutting-sandbox');
  await expect(sandbox).toContainText('3 cuts: at 8, 2 and 4. The dashed lines do it with 2.');
  expect(await saved(page, button(sandbox, 'Save as SVG'))).toMatch(/^<svg.*\[1, 3\)/s);

  const link = await copiedLink(sandbox);
  await button(sandbox, 'Clear').click();
  await page.goto('cutting/');
  await page.goto(link);
  await expect(sandbox).toContainText('3 cuts: at 8, 2 and 4.');
});

test('a link leaves earlier work in the list, and later edits survive a reload', async ({
  page,
}) => {
  const sandbox = await openSandbox(page);
  const link = await copiedLink(sandbox);
  await textOf(sandbox).fill('1 2');
  await page.goto('cutting/');
  await page.goto(link);
  await expect(sandbox).toContainText('6 segments');
  await button(sandbox, 'Open “My segments”').click();
  await expect(textOf(sandbox)).toHaveValue('1 2');
  await textOf(sandbox).fill('4 5');
  await page.reload();
  await expect(sandbox).toContainText('1 segment, 1 cut: at 5.');
});

test('a bad line is pointed at, and the rest is kept', async ({ page }) => {
  const sandbox = await openSandbox(page);
  await textOf(sandbox).fill('1 3\n<b>2</b> 4\n6 9');
  await expect(sandbox).toContainText('Line 2: “<b>2</b>” is not a whole number, a time');
  await expect(sandbox).toContainText('2 segments, 2 cuts');
  await button(sandbox, 'Go to line 2').click();
  await page.keyboard.type('3 6');
  await expect(sandbox).toContainText('3 segments, 2 cuts: at 3 and 9.');
});

test('a segment is drawn, and one Undo takes it back', async ({ page }) => {
  const sandbox = await openSandbox(page);
  await button(sandbox, 'Clear').click();
  const row = sandbox.locator('.empty-row');
  await row.hover();
  const { x, y, width, height } = await row.boundingBox();
  await page.mouse.move(x + (width * 4.5) / 28, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + (width * 11.5) / 28, y + height / 2, { steps: 5 });
  await page.mouse.up();
  await expect(textOf(sandbox)).toHaveValue('5 12');
  await button(sandbox, 'Undo').click();
  await expect(textOf(sandbox)).toHaveValue('');
});

test('files open; a large one gets its answer without a drawing', async ({ page }) => {
  const sandbox = await openSandbox(page);
  const file = sandbox.getByLabel('Open a file');
  const upload = (name, content) =>
    file.setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
  await file.setInputFiles('tests/samples/cutting/bookings-utf16.csv');
  await expect(sandbox).toContainText('2 cuts: at 7 and 12.');
  await upload('sheet.xlsx', [80, 75, 3, 4, 0, 0]);
  await expect(sandbox).toContainText('sheet.xlsx: This is a spreadsheet');
  await expect(sandbox).toContainText('2 cuts: at 7 and 12.');

  await upload('many.txt', Array.from({ length: 50_000 }, (_, at) => `${at} ${at + 1}`).join('\n'));
  await expect(sandbox).toContainText('50,000 segments, 25,000 cuts');
  await expect(sandbox.locator('.stage')).toHaveCount(0);
  expect((await saved(page, button(sandbox, 'Save the cuts'))).trim().split('\n')).toHaveLength(
    25_000,
  );
  await button(sandbox, 'Undo').click();
  await expect(sandbox).toContainText('2 cuts: at 7 and 12.');
});

test('the ruler fits numbers that lie far from zero', async ({ page }) => {
  const figure = await open(page, 'cutting/sandbox/', 'cutting-sandbox');
  await figure.getByRole('textbox', { name: 'Segments' }).fill('1990 1995\n1993 2001\n2005 2010');
  await expect(figure.getByRole('slider').first()).toHaveAttribute('aria-valuemin', '1986');
});
