import { OUTPUT_TYPE } from '../../src/lib/notebook/ipynb/format.ts';
import { code, ipynb, openFile, outputOf, runAll, visit } from './notebook-support.ts';
import { button, downloaded, expect, test } from './support.ts';

const CELLS = [
  'showTable(Array.from({ length: 10000 }, (_, n) => ({ n, name: n === 9999 ? "=1+1" : "x" })))',
  'barChart({ won: slider("Wins", 1, 9, 4), lost: 2 }, { title: choice("Title", ["One", "Two"]) })',
  'const lost = breakMyRule((segments) => cutsByRule(segments, "shortest"), "fewest-cuts")',
  'function firstEnd(segments) {\n  const cut = segments[0].end;\n  return [cut];\n}\nstepThrough(firstEnd, lost)',
  'drawDungeon(mySandbox("dungeons"))',
];

const DAMAGED = {
  output_type: 'display_data',
  metadata: {},
  data: {
    [OUTPUT_TYPE]: {
      version: 1,
      output: { type: 'drawing', drawing: 'dungeons/plan', data: 7, text: '' },
    },
  },
};

const STORED_DUNGEON = {
  start: 'cell',
  rooms: [{ name: 'cell', exits: [], keys: [], locked: [], at: [0, 0] }],
};

test('outputs sort, save, follow their controls and draw, with their styles', async ({ page }) => {
  await visit(page);
  await page.evaluate(
    ([key, value]) => localStorage.setItem(key, value),
    ['solvable:dungeons-editor', JSON.stringify({ version: 1, value: STORED_DUNGEON })],
  );
  await openFile(page, 'Outputs', ipynb(CELLS.map((source) => code(source, [DAMAGED]))));
  await expect(outputOf(page, 5)).toContainText('This drawing is damaged.');
  await runAll(page);

  const table = outputOf(page, 1);
  await button(table, 'n').press('Enter');
  await button(table, 'n').press('Enter');
  await expect(table.getByRole('columnheader').first()).toHaveAttribute('aria-sort', 'descending');
  await expect(table.getByRole('cell').first()).toHaveText('9999');
  await button(table, 'Later rows').click();
  await expect(table).toContainText('Rows 51 to 100 of 10,000');
  const csv = String(await downloaded(page, button(table, 'Save as CSV'))).split('\r\n');
  expect([csv[1], csv.length]).toEqual(["9999,'=1+1", 10_002]);

  const chart = outputOf(page, 2);
  await chart.getByRole('slider', { name: 'Wins' }).press('ArrowRight');
  await expect(chart.getByRole('img')).toHaveAccessibleName(/won: 5; lost: 2/);
  await expect(chart.getByRole('slider')).toBeFocused();
  await chart.getByRole('radio', { name: 'Two' }).check();
  await expect(chart.getByRole('img')).toHaveAccessibleName(/“Two”.*won: 5/);
  const svg = String(await downloaded(page, button(chart, 'Save as SVG')));
  const width = await page.evaluate(async (text) => {
    const image = Object.assign(new Image(), {
      src: `data:image/svg+xml,${encodeURIComponent(text)}`,
    });
    await image.decode();
    return image.naturalWidth;
  }, svg);
  expect(width).toBeGreaterThan(500);

  await expect(outputOf(page, 3)).toContainText('That is 2 cuts, where 1 would do.');
  await expect(outputOf(page, 3).getByRole('img')).toHaveCount(2);

  const steps = outputOf(page, 4);
  await button(steps, 'Step forward').click();
  await button(steps, 'Step forward').click();
  await expect(steps.locator('[data-description]')).toContainText('cut');
  await expect(steps.locator('.trace-code')).toHaveCSS('display', 'flex');
  await expect(steps.locator('.follow')).toHaveCSS('position', 'relative');
  await steps.locator('summary').last().click();
  await expect(steps.getByRole('listitem').last()).toContainText('0:');

  await expect(outputOf(page, 5).getByRole('img')).toHaveAccessibleName(/1 room\. cell/);
  await expect(outputOf(page, 5).locator('.wall')).toHaveCSS('fill', 'none');
});
