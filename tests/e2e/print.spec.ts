import { sample } from '../support/sample.ts';
import { outline } from './pages.ts';
import { button, expect, test } from './support.ts';

for (const { id, lessons } of sample(outline, 2)) {
  test(`${id}: when Print is first enabled, every question is drawn and stamped`, async ({
    page,
  }) => {
    await page.goto(`teach/print/?chapter=${id}`);
    await page.getByLabel('Set').fill('9b"}');
    await page.getByLabel('Versions').fill('1');
    const stamps = page.evaluate(
      () =>
        new Promise((resolve) =>
          new MutationObserver(() => {
            if (!document.querySelector('.row:has(> progress) > button:not([aria-disabled])'))
              return;
            resolve(
              [...document.querySelectorAll('.paper .stamp')].map((each) => each.textContent),
            );
          }).observe(document.body, { subtree: true, childList: true, attributes: true }),
        ),
    );
    await button(page, 'Make the worksheets').dblclick();
    const questions = lessons.flatMap(({ exercises }) => exercises);
    expect(await stamps).toEqual([
      ...questions.map(() => 'Set 9b"} · version 1'),
      ...questions.map(() => 'Set 9b"} · version 1 · answer key'),
    ]);
    await page.emulateMedia({ media: 'print' });
    await expect(page.locator('.paper .button:visible, .paper input:visible')).toHaveCount(0);
  });
}
