import { catalogue } from '../../src/lib/exercise/catalogue.ts';
import { embedIds } from './pages.ts';
import { button, copiedLink, expect, open, test, wake } from './support.ts';

test.use({ viewport: { width: 360, height: 740 } });

for (const id of embedIds.filter((each) => !catalogue.has(each))) {
  test(`${id} stands alone; if it steps, it keeps its height, fits a phone and can be linked`, async ({
    page,
  }) => {
    const figure = await open(page, `embed/${id}/`, id);
    const slider = figure.getByRole('slider', { name: 'Step', exact: true });
    if ((await slider.count()) !== 1) return;

    const last = Number(await slider.getAttribute('max'));
    const sentence = figure.locator('.narration [aria-live]');
    const heights = new Set();
    for (const share of [0, 0.2, 0.4, 1, 0.8, 0.6]) {
      await slider.fill(String(Math.round(last * share)));
      await expect(sentence).toHaveText(/^(?!.*(undefined|NaN|\[object)).{5,}/);
      heights.add(Math.round((await figure.boundingBox()).height));
    }
    expect([...heights]).toHaveLength(1);
    const [top, bottom] = [
      await figure.locator('.player').boundingBox(),
      await figure.locator('.transport').boundingBox(),
    ];
    expect(bottom.y + bottom.height - top.y).toBeLessThanOrEqual(740);

    if (await button(figure, 'New example').count()) await button(figure, 'New example').click();
    await slider.press('End');
    await slider.press('ArrowLeft');
    const [step, said] = [await slider.inputValue(), await sentence.textContent()];
    const link = await copiedLink(figure);
    await page.evaluate(() => localStorage.clear());
    await page.goto('about:blank');
    await page.goto(link);
    await wake(page, id);
    await expect(slider).toHaveValue(step);
    await expect(sentence).toHaveText(said);
  });
}
