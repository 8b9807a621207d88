import AxeBuilder from '@axe-core/playwright';
import { readFileSync } from 'node:fs';
import { sample } from '../support/sample.ts';
import { typeProgram } from './answering.ts';
import { listedSteppers } from './pages.ts';
import { button, expect, open, test } from './support.ts';

const SLOW = { timeout: 60_000 };
const PHONE = { width: 360, height: 740 };

test.use({ reducedMotion: 'reduce' });

const drawing = (root) => root.locator('.follow');
const description = (root) => drawing(root).locator('[data-description]');
const slider = (root) => root.locator('.trace-viewer').getByRole('slider', { name: 'Step' });
const sentence = (root) => root.locator('.trace-viewer .narration [aria-live]');
const label = (root, name) => drawing(root).locator(`svg [data-variable="${name}"]`);

async function start(page, id, source, action) {
  const root = await open(page, `embed/${id}/`, id);
  const language = source.includes('def ') ? 'Python' : 'JavaScript';
  await root.getByRole('radio', { name: language }).first().check();
  await typeProgram(root, source);
  await button(root, action).click();
  await expect(drawing(root)).toBeVisible(SLOW);
  return root;
}

/** Labels and badges that cover each other or leave the drawing, and text that is too small. */
function faultsIn(follow) {
  const marks = [...follow.querySelectorAll('svg [data-variable]')].map((mark) => ({
    name: mark.dataset.variable,
    box: mark.querySelector('path').getBoundingClientRect(),
  }));
  const stage = follow.querySelector('.stage').getBoundingClientRect();
  const covers = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1.5 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1.5;
  return [
    ...marks
      .filter(({ box }, at) => marks.slice(0, at).some((other) => covers(box, other.box)))
      .map(({ name }) => `${name} covers another`),
    ...marks
      .filter(({ box }) => box.left < stage.left - 4 || box.right > stage.right + 4)
      .map(({ name }) => `${name} is outside`),
    ...[...follow.querySelectorAll('svg text')]
      .filter((text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a < 11.9)
      .map((text) => `${text.textContent} is small`),
  ];
}

/** Visits steps all through the run. Gives the drawing's one height, and what it said. */
async function lookThrough(root, stops) {
  const last = Number(await slider(root).getAttribute('max'));
  const [heights, said] = [new Set(), new Set()];
  for (let stop = 0; stop <= stops; stop++) {
    await slider(root).fill(String(Math.round((last * stop) / stops)));
    expect(await drawing(root).evaluate(faultsIn)).toEqual([]);
    heights.add((await drawing(root).boundingBox()).height);
    said.add(await description(root).textContent());
  }
  expect(heights.size).toBe(1);
  return { height: [...heights][0], said: [...said] };
}

for (const [id, file, reason, mark] of sample(
  [
    ['cutting-write-sweep', 'cuts-at-start.py', /adds a cut at \d+/, '.cut.fatal'],
    ['cutting-mend-sweep', 'never-moves-left.js', /adds a cut at \d+/, '.cut.fatal'],
    [
      'dungeons-write-the-flood',
      'ignores-locks.js',
      /no player can get/,
      '[data-tone=rejected] .floor',
    ],
    [
      'dungeons-mend-the-walk',
      'replaces-a-good-start.js',
      /begins the path/,
      '[data-tone=rejected] .floor',
    ],
    ['layering-write-falling', 'falls-once.js', /too high/, '.blocks'],
    ['layering-mend-layers', 'last-only.js', /they overlap/, '.blocks'],
    ['tiles-write-the-solver', 'bubble-sort.js', /wastes a swap/, '.swap.wrong'],
    ['tiles-mend-the-cut', 'rounds-up.js', /sets at to \d+/, 'svg [data-variable=at]'],
  ],
  2,
)) {
  test(`${id} opens where a wrong answer went wrong, and draws it on a phone`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    const source = readFileSync(`tests/programs/${id}/wrong/${file}`, 'utf8');
    const root = await start(page, id, source, 'Run the tests');
    await expect(sentence(root)).toContainText(reason);
    await button(root.locator('.trace-viewer'), 'Step forward').click();
    await expect(drawing(root).locator(mark)).toHaveCount(1);

    const { height, said } = await lookThrough(root, 10);
    expect(height).toBeLessThanOrEqual(260);
    expect(said.at(-1)).toContain('Answer so far');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    const { violations } = await new AxeBuilder({ page })
      .include('.follow')
      .setLegacyMode()
      .analyze();
    expect(violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`)).toEqual([]);
  });
}

test('one tap changes what a number means, and the choice lasts from step to step', async ({
  page,
}) => {
  const source = `function fewestCuts(a) {
  const b = [...a].sort((p, q) => p.end - q.end);
  for (let c = 0; c < b.length; c++) {
    b[c].end;
  }
  return [];
}`;
  const root = await open(page, 'embed/cutting-sweep/', 'cutting-sweep');
  await root.getByRole('radio', { name: 'JavaScript' }).first().check();
  await button(root, 'Edit and run').click();
  await root.getByRole('textbox', { name: 'Your code' }).fill(source);
  await button(root, 'Run and step through').click();
  await button(root, 'Run to line 4').click(SLOW);
  await expect(description(root)).toContainText('c: 3–6.');

  await button(root, 'c: index in b').click();
  await expect(description(root)).toContainText('c: position 0.');
  await button(root, 'Run to line 4').click();
  await expect(description(root)).toContainText('c: position 1.');
  await button(root, 'c: position').press('Space');
  await expect(description(root)).toContainText('c: 1–8.');
  await expect(label(root, 'c')).toHaveText('c');
  await button(root, 'c: index in a').click();
  await expect(label(root, 'c')).toHaveCount(0);
  await expect(button(root, 'c: not drawn')).toBeFocused();
});

test('a key is lit once my program holds it', async ({ page }) => {
  const id = 'dungeons-write-the-flood';
  const root = await start(
    page,
    id,
    readFileSync(`tests/programs/${id}/right/depth-first.js`, 'utf8'),
    'Step through',
  );
  const held = drawing(root).getByRole('img', { name: /: held$/ });
  await expect(held).toHaveCount(0);
  await slider(root).press('End');
  await expect(held.first()).toBeVisible();
});

for (const chapter of sample(['cutting', 'dungeons', 'layering', 'tiles'], 2, 1)) {
  test(`the figures and the sandbox of ${chapter} follow their own programs`, async ({ page }) => {
    test.slow();
    for (const id of sample(
      listedSteppers.filter((each) => each.startsWith(chapter)),
      8,
    )) {
      const figure = await open(page, `embed/${id}/`, id);
      await figure.getByRole('radio', { name: 'JavaScript' }).first().check();
      await button(figure, 'Edit and run').click();
      await button(figure, 'Run and step through').click();
      const stage = figure.locator('.trace-viewer .stage > svg').first();
      await expect(stage, id).toBeVisible(SLOW);
      await expect(figure, id).toContainText('It returned');
      // A tree of calls and a row of strips have no legend, and are described by their label.
      if ((await drawing(figure).count()) === 0) {
        const labels = new Set();
        const last = Number(await slider(figure).getAttribute('max'));
        for (const share of [0, 0.3, 0.6, 1]) {
          await slider(figure).fill(String(Math.round(last * share)));
          labels.add(await stage.getAttribute('aria-label'));
        }
        expect(labels.size, id).toBeGreaterThan(1);
        continue;
      }
      expect((await lookThrough(figure, 5)).said.length, id).toBeGreaterThan(2);
    }
    await page.goto(`${chapter}/sandbox/`);
    const notebook = page.locator('#cell-answer');
    await notebook.locator('[data-live]').waitFor({ state: 'attached' });
    await notebook.evaluate((element) => element.closest('details')?.setAttribute('open', ''));
    await notebook.getByRole('radio', { name: 'Each step' }).check();
    await expect(drawing(notebook)).toBeVisible(SLOW);
    expect((await lookThrough(notebook, 5)).said.at(-1)).toContain('Answer so far');
  });
}

test('answers and variables of the wrong shape are drawn as far as they can be', async ({
  page,
}) => {
  const rect = (width) => `{ x: -9, y: 0.5, width: ${width}, height: 9e5 }`;
  for (const [id, name, items] of [
    ['cutting-write-sweep', 'fewestCuts', '5, 5, 5, 0.5, -1e9, 1e300'],
    ['dungeons-write-the-flood', 'reachable', 'b, b, "", "<i>", "constructor"'],
    [
      'layering-write-falling',
      'layerByFalling',
      '[], [1, 1, 1, 1, 1, 1, 1, 1, 1], [99, -1, 0.5], [], []',
    ],
    ['tiles-write-the-solver', 'fewestSwaps', '[0, 0], [0, 1], [0, 1], [-1, 99], [0.5, 1e300]'],
    ['tiles-mend-the-cut', 'cutTile', `${rect(-4)}, ${rect(0)}, ${rect(0)}`],
  ]) {
    const source = `function ${name}(a, b) {
  const out = [];
  for (const item of [${items}]) {
    out.push(item);
  }
  return out;
}`;
    const root = await start(page, id, source, 'Step through');
    expect((await lookThrough(root, 6)).said.at(-1), id).toContain('Answer so far');
  }
});
