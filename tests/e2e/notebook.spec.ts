import AxeBuilder from '@axe-core/playwright';
import {
  barOf,
  cellAt,
  code,
  giveFile,
  ipynb,
  nameOf,
  openFile,
  outputOf,
  runAll,
  text,
  typeAtEnd,
  visit,
} from './notebook-support.ts';
import { button, downloaded, expect, test } from './support.ts';

const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};

test('a notebook is written and run by Jupyter’s keys', async ({ page }) => {
  await visit(page);
  await nameOf(page).click();
  await button(page, 'New notebook').click();
  await expect(nameOf(page)).toContainText('My notebook');
  await typeAtEnd(page, 1, 'const apples = 20');
  await press(page, 'Shift+Enter');
  await page.keyboard.type('appl');
  await expect(page.getByRole('option', { name: 'apples' })).toBeVisible();
  await press(page, 'Tab');
  await page.keyboard.type(' + 1');
  await press(page, 'Control+Enter');
  await expect(outputOf(page, 2)).toHaveText('21');

  await press(page, 'k', 'Enter');
  await page.keyboard.type('0');
  await expect(cellAt(page, 2)).toContainText('Out of date');
  await press(page, 'Escape', 'j', 'Control+Enter');
  await expect(outputOf(page, 2)).toHaveText('201');

  await press(page, 'Control+Shift+ArrowUp');
  await expect(cellAt(page, 1)).toContainText('Out of date');
  await press(page, 'Control+Enter');
  await expect(cellAt(page, 1).locator('.cm-fault')).toHaveText('apples + 1');
  await press(page, 'z', 'c', 'v', 'd', 'd', 'a', 'm', 'Enter');
  await page.keyboard.type('Half is $\\frac12$');
  await press(page, 'Shift+Enter');
  await expect(cellAt(page, 2).locator('.katex')).toBeVisible();
  await expect(page.locator('.cell')).toHaveCount(3);

  await press(page, 'b', 'Enter');
  await page.keyboard.type('fewestCuts(');
  await press(page, 'Shift+Tab');
  await expect(page.locator('.cm-help')).toContainText('fewestCuts(segments');
  await press(page, 'Escape', 'Escape', 'Tab', 'Tab');
  await expect(button(cellAt(page, 4), 'Run')).toBeFocused();

  await press(page, 'Escape', 'Enter', 'Control+a');
  await page.keyboard.insertText('“pasted”.length – 1');
  await press(page, 'Control+Enter');
  await button(page, 'Make the quotes and dashes plain').click();
  await cellAt(page, 4).focus();
  await press(page, 'd', 'd');
  await page.reload();
  await expect(page.locator('.cell')).toHaveCount(3);
  await button(page, 'Undo').click();
  await expect(cellAt(page, 4)).toContainText('"pasted".length - 1');
});

test('no old output passes for new, and an endless loop loses nothing', async ({ page }) => {
  await visit(page);
  await openFile(
    page,
    'Sliders',
    ipynb([code('const n = slider("n", 1, 9, 2)'), code('n * 100'), code('"never asked"')]),
  );
  await button(cellAt(page, 2), 'Run').click();
  const slider = page.getByRole('slider', { name: 'n' });
  await slider.focus();
  await press(page, 'Home', 'ArrowRight', 'End', 'ArrowLeft');
  await expect(outputOf(page, 2)).toHaveText('800');
  await expect(slider).toBeFocused();
  await expect(outputOf(page, 3)).toHaveCount(0);

  await giveFile(page, 'prices.csv', Buffer.from('\ufeffname;price\r\ncafé;3\r\n', 'utf16le'));
  await expect(cellAt(page, 2)).toContainText('Out of date');
  await cellAt(page, 2).focus();
  await button(page, 'Use in a cell').click();
  await press(page, 'Control+Enter');
  await expect(outputOf(page, 3)).toContainText('café');

  await typeAtEnd(page, 2, '; console.log("begun"); while (true);');
  await press(page, 'Control+Enter');
  await expect(outputOf(page, 2)).toHaveText('begun');
  await button(barOf(page), 'Stop').click();
  await expect(cellAt(page, 2)).toContainText('Stopped');
  await press(page, 'Enter');
  await expect(button(barOf(page), 'Stop')).toBeVisible();
  await typeAtEnd(page, 2, ' // last words');
  await page.reload();
  await expect(cellAt(page, 2)).toContainText('while (true); // last words');
  await expect(cellAt(page, 2)).toContainText('Out of date');
  await expect(slider).toBeDisabled();
  await expect(slider).toHaveValue('8');
  expect(page.workers()).toEqual([]);
});

test('a shipped notebook becomes my copy, which a link and a second tab leave whole', async ({
  page,
  context,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await visit(page, '#example=tour');
  await runAll(page);
  await expect(page.getByText('Change anything, and it becomes your copy.')).toBeVisible();
  const first = page.getByRole('group', { name: /^Cell \d+, code/ }).first();
  await button(first, 'Add, move or delete').click();
  await button(page, 'Add code below').click();
  await page.keyboard.type('"mine"');
  await expect(page.getByText('This is your copy.')).toBeVisible();
  const { violations } = await new AxeBuilder({ page })
    .include('.notebook-page')
    .setLegacyMode()
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);

  const other = await context.newPage();
  await visit(other);
  await page.keyboard.type(' + "too"');
  await expect(other.locator('.cells')).toContainText('"mine" + "too"');
  await other.close();

  await page.getByRole('link', { name: 'Open the original' }).click();
  await expect(page.locator('.cells')).not.toContainText('"mine"');
  await button(page, 'Open your copy').click();
  await expect(page.locator('.cells')).toContainText('"mine"');
  await button(page, 'Share').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.goto(link.slice(0, -20));
  await expect(barOf(page)).toContainText('This link was cut short');
  await page.goto(link);
  await expect(page.getByText('From a link. Nothing runs')).toBeVisible();
  await expect(page.locator('.cells')).toContainText('"mine" + "too"');
  await expect(page.locator('.results')).toHaveCount(0);
  await page.reload();
  await nameOf(page).click();
  await expect(
    page.getByRole('region', { name: 'Your notebooks' }).getByRole('listitem'),
  ).toHaveCount(2);
});

test('two tabs that type in one notebook at the same moment lose nothing', async ({
  page,
  context,
}) => {
  await visit(page);
  await openFile(page, 'Both', ipynb([code('1'), code('2')]));
  const other = await context.newPage();
  await visit(other);
  await Promise.all([typeAtEnd(page, 1, ' + "left"'), typeAtEnd(other, 2, ' + "right"')]);
  const stored = () => page.evaluate(() => Object.values(localStorage).join());
  await expect.poll(stored).toMatch(/^(?=.*1 \+ \\"left\\")(?=.*2 \+ \\"right\\")/);
  await expect(page.locator('.cells')).toContainText('"left"');
  await expect(other.locator('.cells')).toContainText('"right"');
  await other.close();
});

test('a large notebook leaves room for progress, and moves in the progress file', async ({
  page,
  browser,
  baseURL,
}) => {
  await visit(page);
  await giveFile(page, 'Too many.ipynb', ipynb(Array(1001).fill(code(''))));
  await expect(barOf(page)).toContainText('the limit is 1,000');
  const stream = (at) => ({ output_type: 'stream', name: 'stdout', text: `${at} `.repeat(1500) });
  await openFile(
    page,
    'Large',
    ipynb(Array.from({ length: 1000 }, (_, at) => code(`let x${at} = ${at}`, [stream(at)]))),
  );
  await typeAtEnd(page, 1, ' + 7');
  await press(page, 'Escape', 'b');
  await expect(barOf(page)).toContainText('this one is full');
  await page.goto('progress/');
  expect(await page.evaluate(() => JSON.stringify(localStorage).length)).toBeLessThan(2000);
  await page.locator('[data-live]').waitFor();
  const file = await downloaded(page, button(page, 'Save to a file').first());

  const elsewhere = await browser.newPage({ baseURL });
  await elsewhere.goto('progress/');
  await elsewhere.locator('[data-live]').waitFor();
  await giveFile(elsewhere, 'progress.json', file);
  await expect(elsewhere.getByText('Added 1 saved item')).toBeVisible();
  await visit(elsewhere);
  await expect(cellAt(elsewhere, 1)).toContainText('let x0 = 0 + 7');
  await cellAt(elsewhere, 1000).scrollIntoViewIfNeeded();
  await expect(outputOf(elsewhere, 1000)).toContainText('999 999');

  await elsewhere.clock.setFixedTime(Date.now() + 60_000);
  await nameOf(elsewhere).click();
  await button(elsewhere, 'Delete').click();
  const countParts = () =>
    new Promise((resolve) => {
      indexedDB.open('solvable-notebooks').onsuccess = ({ target: { result } }) =>
        (result.transaction('parts').objectStore('parts').count().onsuccess = ({ target }) =>
          resolve(target.result));
    });
  await expect.poll(() => elsewhere.evaluate(countParts)).toBe(0);
  await button(elsewhere, 'Bring it back').click();
  await expect(outputOf(elsewhere, 2)).toContainText('1 1 1');
  await expect.poll(() => elsewhere.evaluate(countParts)).toBe(1001);
  await elsewhere.close();
});

test('a hostile notebook runs nothing and fetches nothing', async ({ page, baseURL }) => {
  const spy = `${baseURL}spy`;
  const run = 'top.hacked=1';
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" onload="${run}"><image href="${spy}"/><script>${run}</script></svg>`;
  const html = `<b id="notice" name="cookie" class="panel presenting" style="position:fixed;background:url(${spy})">Kept</b>
<script>${run}</script><img src="${spy}" onerror="${run}"><img src="../spy"><img srcset="${spy}"><img src="attachment:../spy">
<style>@import "${spy}";</style><link rel="stylesheet" href="${spy}"><base href="${spy}"><meta http-equiv="refresh" content="0;${spy}">
<iframe src="${spy}"></iframe><video poster="${spy}" src="${spy}"></video><object data="${spy}"></object>
<table background="${spy}"><tr><td>Cell</td></tr></table><form action="${spy}"><input type="image" src="${spy}"></form>
<a href="javascript:${run}" ping="${spy}">Press</a>${svg}<math><mtext><table><mglyph><style><img src=x onerror="${run}">`;
  const markdown = `![far](${spy}) ![near](attachment:my%20dot.svg) [Press](javascript:${run}) [Safe](${spy})
$\\href{javascript:${run}}{x} \\includegraphics{${spy}} \\htmlId{notice}{y}$\n\n${html}`;
  const shown = (data) => ({ output_type: 'display_data', metadata: {}, data });
  const outputs = [
    shown({ 'text/html': html }),
    shown({ 'text/markdown': markdown }),
    shown({ 'image/svg+xml': svg }),
    shown({ 'application/javascript': run }),
    {
      output_type: 'error',
      ename: 'E',
      evalue: '',
      traceback: [`\u001b[31m<img src=${spy}>\u001b[0m`],
    },
  ];
  await visit(page);
  const requests = [];
  page.context().on('request', (request) => requests.push(request.url()));
  const attachments = { 'my dot.svg': { 'image/svg+xml': btoa(svg) } };
  await openFile(
    page,
    'Hostile',
    ipynb([text(markdown, { attachments }), code('while (true);', outputs)]),
  );

  const cells = page.locator('.cells');
  await expect(cells.locator('.katex')).toHaveCount(2);
  await expect(cells.getByText('Kept', { exact: true })).toHaveCount(3);
  await expect(cells.getByRole('img', { name: 'near' })).toHaveJSProperty('naturalWidth', 9);
  await expect(cells.locator('pre.error')).toHaveText(`<img src=${spy}>`);
  await expect(cells.getByRole('link', { name: 'Safe' }).first()).toHaveAttribute(
    'rel',
    /noopener/,
  );
  for (const link of await cells.getByText('Press', { exact: true }).all()) await link.click();
  const unsafe =
    '[id], [name], [href^=javascript], form, script, style, :is([style], [class], svg):not(.katex, .katex *, .katex-display)';
  await expect(cells.locator('.rich-text').locator(unsafe)).toHaveCount(0);
  expect(await page.evaluate('window.hacked')).toBeUndefined();
  expect(requests.filter((url) => !url.startsWith('data:') && !url.includes('/_astro/'))).toEqual(
    [],
  );
  expect(page.workers()).toEqual([]);
});

test('a Jupyter notebook opens, runs in Python, and is saved again', async ({ page }) => {
  await visit(page);
  const original = JSON.parse(ipynb([code('import math\nmath.factorial(5)'), code('')], 'python'));
  original.metadata.course = { week: 3 };
  await openFile(page, 'Week 3', JSON.stringify(original));
  await typeAtEnd(page, 2, 'fewest_c');
  await expect(page.getByRole('option', { name: /^fewest_cuts/ })).toBeVisible();
  await press(page, 'Tab');
  await page.keyboard.type('([{"start": 1, "end": 4}])["cuts"]');
  await runAll(page);
  await expect(outputOf(page, 2)).toContainText('[4]');
  await button(page, 'Share').click();
  const saved = JSON.parse(await downloaded(page, button(page, 'Save as a file')));
  expect(saved.metadata.course).toEqual({ week: 3 });
  expect(saved.cells[0].outputs[0].data['text/plain']).toEqual(['120']);
});
