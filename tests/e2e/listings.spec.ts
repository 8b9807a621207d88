import { sample } from '../support/sample.ts';
import { listedSteppers } from './pages.ts';
import { expect, open, test, wake } from './support.ts';

const LESSON = 'cutting/sort-then-sweep/';
const NOTATIONS = ['Pseudocode', 'Python', 'JavaScript'];
const tab = (figure, name) => figure.locator('.code-pane').getByRole('radio', { name });
const code = (figure) => figure.getByRole('list', { name: 'The algorithm' });

test.use({ viewport: { width: 360, height: 740 } });

for (const id of sample(listedSteppers, 8)) {
  test(`${id} has its lit line in view in every notation`, async ({ page }) => {
    const figure = await open(page, `embed/${id}/`, id);
    const slider = figure.getByRole('slider', { name: 'Step', exact: true });

    for (const name of NOTATIONS) {
      await tab(figure, name).check();
      for (const key of ['Home', 'ArrowRight', 'End']) {
        await slider.press(key);
        const lit = await code(figure).locator('[aria-current=step]').boundingBox();
        const pane = await code(figure).boundingBox();
        expect(lit.y).toBeGreaterThanOrEqual(pane.y - 1);
        expect(lit.y + lit.height).toBeLessThanOrEqual(pane.y + pane.height + 1);
      }
      await expect(code(figure)).not.toContainText(/@|export |from \./);
      expect(await code(figure).evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);
    }
  });
}

test('a language picked in one pane reaches other figures and tabs, and outlasts a reload', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  const elsewhere = await open(other, 'embed/tiles-solver/', 'tiles-solver');
  const sweep = await open(page, LESSON, 'cutting-sweep');
  await expect(tab(sweep, 'Pseudocode')).toBeChecked();

  await tab(sweep, 'Python').check();
  await expect(code(await wake(page, 'cutting-by-end'))).toContainText(
    'def fewest_cuts(segments):',
  );
  await expect(code(elsewhere)).toContainText('def fewest_swaps(shows):');
  await tab(elsewhere, 'JavaScript').check();
  await expect(tab(sweep, 'JavaScript')).toBeChecked();
  const shown = await code(sweep).innerText();
  expect(shown).toContain('\n    let place = sorted.length;');

  await page.reload();
  await wake(page, 'cutting-sweep');
  await expect(tab(sweep, 'JavaScript')).toBeChecked();
  expect(await code(sweep).innerText()).toBe(shown);
  await expect(code(sweep).locator('.keyword').first()).toHaveText('function');
});

test('a line that wraps stays to the right of its indentation', async ({ page }) => {
  const figure = await open(page, LESSON, 'cutting-sweep');
  await tab(figure, 'Python').check();
  const line = code(figure).locator('li', { hasText: 'while place > 0' });
  const [first, last] = await line.evaluate((item) =>
    [item.querySelector('.keyword'), item.querySelector('.text > :last-child')].map((piece) => {
      const { top } = [...piece.getClientRects()].at(-1);
      const pieces = [...item.querySelectorAll('.text > *')].flatMap((each) => [
        ...each.getClientRects(),
      ]);
      const row = piece.matches('.keyword')
        ? [piece.getBoundingClientRect()]
        : pieces.filter((box) => box.top === top);
      return { top, left: Math.min(...row.map((box) => box.left)) };
    }),
  );
  expect(last.top).toBeGreaterThan(first.top);
  expect(last.left).toBeGreaterThan(first.left);
});
