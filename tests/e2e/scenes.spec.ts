import { readBuiltPage } from '../../scripts/build/built-pages.ts';
import { sample } from '../support/sample.ts';
import { lessons, siteFolder } from './pages.ts';
import { measureCues } from './scene-measures.ts';
import { button, expect, test, wake } from './support.ts';

const WIDE = { width: 1280, height: 800 };
const PHONE = { width: 360, height: 740 };
const lessonsWith = (attribute) =>
  lessons.filter(({ path }) =>
    readBuiltPage(siteFolder, path).elements.some(({ attribs }) => attribute in attribs),
  );

function faultsOf(cue) {
  return Object.entries({
    'in passing, under half of the drawing shows': cue.drawingInPassing < 0.5,
    'once pressed, the phrase is hidden': !cue.phraseSeen,
    'once pressed, some of the drawing is hidden (has it a Pin?)': !cue.drawingSeen,
    'once pressed, the sentence or the controls are hidden': !cue.controlsSeen,
    'the pin leaves too little to read in (has it a compactHeight?)': cue.roomToRead < 0.38,
    'its mark is not drawn': !cue.lit,
  }).flatMap(([fault, isSo]) => (isSo ? `“${cue.phrase}” (${cue.figure}): ${fault}` : []));
}

for (const [at, { path }] of lessonsWith('data-cue').entries()) {
  test(`${path}: each cue is seen with its figure`, async ({ page }) => {
    for (const size of sample([WIDE, PHONE], 2, at)) {
      await page.setViewportSize(size);
      await page.goto(path.slice(1));
      const cues = await page.evaluate(measureCues);
      expect(cues.length).toBeGreaterThan(0);
      expect.soft(cues.flatMap(faultsOf), `${path} at ${size.width} px`).toEqual([]);
    }
  });
}

test('on a phone the keyboard is never under the pin, and goes from a cue to the controls and back', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await page.goto('dungeons/search-instead/');
  const figure = await wake(page, 'dungeons-flood-fill');
  const cue = page.locator('[data-cue=dungeons-flood-fill][data-step]').last();
  await cue.press('Enter');
  const slider = figure.getByRole('slider', { name: 'Step', exact: true });
  await expect(slider).toBeInViewport();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Home');
  await expect(slider).toHaveValue('0');
  await page.keyboard.press('Escape');
  await expect(cue).toBeFocused();

  const isUnderPin = () =>
    document.activeElement.getBoundingClientRect().top <
    document.querySelector('[data-pinned] > .pinned').getBoundingClientRect().bottom - 1;
  while (!(await button(figure, 'New example').evaluate((each) => each.matches(':focus')))) {
    await page.keyboard.press('Shift+Tab');
    expect(await page.evaluate(isUnderPin)).toBe(false);
  }

  await page.setViewportSize({ width: 360, height: 480 });
  await expect(page.locator('#dungeons-flood-fill [data-pinned]')).toHaveCount(0);
});

test('a figure goes to the prose that looks back at it and home again, and nothing moves', async ({
  page,
}) => {
  for (const size of [WIDE, PHONE]) {
    await page.setViewportSize(size);
    await page.goto(lessonsWith('data-borrows')[0].path.slice(1));
    await page.evaluate(measureCues);
    const borrower = page.locator('[data-borrows]').first();
    const id = await borrower.getAttribute('data-scene');
    const home = page.locator(`[data-scene=${id}]:not([data-borrows])`);
    const heights = [];
    for (const place of [home, borrower, home]) {
      await place.evaluate((scene) => scene.scrollIntoView());
      await expect(place.locator('figure')).toBeInViewport();
      heights.push(await page.locator('main').evaluate((main) => main.offsetHeight));
    }
    expect(Math.max(...heights) - Math.min(...heights)).toBeLessThanOrEqual(1);
  }
});

test('a link to an exercise in a fold lands by the way to its explanation, which leads back', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  const path = 'cutting/sort-then-sweep/';
  await page.goto(path);
  const id = await page.locator('.fold [data-exercise]').first().getAttribute('id');
  const { title, explanation } = lessons
    .flatMap((each) => each.exercises)
    .find((each) => each.id === id);
  await page.goto('about:blank');
  await page.goto(`${path}#${id}`);
  const exercise = page.locator(`#${id}`);
  await expect(exercise.locator('[data-live]')).toBeInViewport();
  const link = page.locator(`[href="#about-${id}-and-back"]`);
  await expect(link).toBeInViewport({ ratio: 1 });
  await expect(link).toContainText(explanation.title);
  await link.click();
  const back = page.getByRole('link', { name: `Back to “${title}”` });
  await expect(back).toBeInViewport({ ratio: 1 });
  await back.click();
  await expect(exercise).toBeInViewport();

  const closed = page.locator('.fold:not([open])');
  const count = await closed.count();
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await expect(closed).toHaveCount(0);
  await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  await expect(closed).toHaveCount(count);
});
