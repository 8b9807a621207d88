import AxeBuilder from '@axe-core/playwright';
import { readFileSync } from 'node:fs';
import { catalogue } from '../../src/lib/exercise/catalogue.ts';
import { CODE, runProgram, typeProgram, verdict } from './answering.ts';
import { button, expect, open, test, wake } from './support.ts';

const { languages } = catalogue.get(CODE);
const SLOW = { timeout: 60_000 };

const choose = (root, language) => root.getByRole('radio', { name: language }).first().check();
const litLine = (root) => root.locator('.trace-code [aria-current]');
const sentence = (root) => root.locator('.trace-viewer .narration [aria-live]');
const variable = (root, name) => root.locator(`.running [data-variable="${name}"]`);

const PROGRAMS = {
  JavaScript: {
    helper: `function last(segment) {
  return segment.end;
}
function fewestCuts(segments) {
  const cuts = [];
  for (const segment of segments) {
    const cut = last(segment);
    console.log('<b>cut</b>', cut);
    cuts.push(cut);
  }
  return cuts;
}`,
    error: 'function fewestCuts(segments) {\n  const cuts = [];\n  return cuts[0].end;\n}',
    endless:
      'function fewestCuts(segments) {\n  let i = 0;\n  while (i >= 0) {\n    i += 1;\n  }\n}',
    curly: 'function fewestCuts(segments) {\n  console.log(“hi”);\n}',
  },
  Python: {
    helper: `def last(segment):
    return segment.end

def fewest_cuts(segments):
    cuts = []
    for segment in segments:
        cut = last(segment)
        print("<b>cut</b>", cut)
        cuts.append(cut)
    return cuts`,
    error: 'def fewest_cuts(segments):\n    cuts = []\n    return cuts[0].end',
    endless: 'def fewest_cuts(segments):\n    i = 0\n    while i >= 0:\n        i += 1',
    curly: 'def fewest_cuts(segments):\n    print(“hi”)',
  },
};

for (const [language, programs] of Object.entries(PROGRAMS)) {
  test(`${language}: my program can be stepped through on a phone, and stops where it fails`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    const root = await open(page, `embed/${CODE}/`, CODE);
    const viewer = root.locator('.trace-viewer');
    await choose(root, language);
    await typeProgram(root, programs.helper);
    await button(root, 'Step through').dblclick();
    await expect(sentence(root)).toContainText('is called', SLOW);
    await expect(root).toContainText('Not tried yet');
    const { height } = await viewer.boundingBox();

    await button(root, 'Run to line 7').click();
    await button(viewer, 'Step over').click();
    await expect(litLine(root)).toContainText('<b>cut</b>');
    await expect(variable(root, 'cut')).toContainText('(changed)');
    await expect(variable(root, 'cuts')).not.toContainText('(changed)');
    const printed = root.getByRole('group', { name: 'Printed so far' });
    await expect(printed).toBeEmpty();
    await button(viewer, 'Step forward').click();
    await expect(printed).toHaveText(/^<b>cut<\/b> -?\d+$/);
    await button(viewer, 'Step back').click();
    await expect(printed).toBeEmpty();
    await button(root, 'Run to line 2').click();
    await expect(root.locator('.frame > p')).toHaveText([/last\s+at line 2/, /waits at line 7/]);
    await button(root, 'Run to line 3').click();
    await expect(root).toContainText('Line 3 never runs');

    expect((await viewer.boundingBox()).height).toBe(height);
    const transport = await viewer.locator('.transport').boundingBox();
    expect(transport.y + transport.height - (await viewer.boundingBox()).y).toBeLessThan(740);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} ${html}`))).toEqual(
      [],
    );

    await typeProgram(root, programs.error);
    await expect(viewer).toHaveCount(0);
    await button(root, 'Run the tests').click();
    await expect(viewer).toHaveAttribute('data-event', 'error', SLOW);
    await expect(litLine(root)).toContainText('cuts[0].end');
    await expect(root.locator('.cm-fault')).toContainText('cuts[0].end');

    await typeProgram(root, programs.endless);
    await button(root, 'Run the tests').click();
    await expect(sentence(root)).toContainText('goes round and round', SLOW);
    await expect(litLine(root)).toContainText('while');
    await viewer.getByRole('slider', { name: 'Step' }).press('End');
    await expect(sentence(root)).toContainText('first 100,000 steps');

    await runProgram(root, programs.curly);
    await button(root, 'Make the quotes and dashes plain').click();
    await expect(root.getByRole('textbox', { name: 'Your code' })).toContainText('("hi")');
  });
}

test('one choice of language is remembered, each keeps its work, and Python loads only to run', async ({
  page,
  context,
}) => {
  const fetched = [];
  context.on(
    'request',
    (request) => /pyodide|python_stdlib/.test(request.url()) && fetched.push(request.url()),
  );
  const root = await open(page, `embed/${CODE}/`, CODE);
  const editor = root.getByRole('textbox', { name: 'Your code' });
  await typeProgram(root, '// mine');
  await choose(root, 'Python');
  await expect(root.locator('.prompt')).toContainText('fewest_cuts');
  await expect(editor).toContainText('def fewest_cuts');
  await editor.press('ControlOrMeta+z');
  await expect(editor).not.toContainText('mine');
  await editor.fill('');
  for (const typed of ['#', '“', '’', '–']) await page.keyboard.insertText(typed);
  await expect(editor).toHaveText(`#"'-`);
  await typeProgram(root, languages.python.solution);
  expect(fetched).toEqual([]);

  await page.reload();
  await wake(page, CODE);
  await button(root, 'Run the tests').click();
  await expect(verdict(root)).toContainText('tests pass', SLOW);
  await expect(root).toContainText('Best 100%');
  expect(fetched.length).toBeGreaterThan(0);
  await choose(root, 'JavaScript');
  await expect(root.locator('.code-cell').first()).toContainText('// mine');
  await expect(verdict(root)).toHaveCount(0);
});

test('Python shows its download, which can be stopped, fail, and be tried again', async ({
  browser,
  baseURL,
}) => {
  const page = await browser.newPage({ baseURL });
  let answer = () => undefined;
  await page.context().route(/pyodide.*\.wasm/, (route) => answer(route));
  const root = await open(page, `embed/${CODE}/`, CODE);
  await choose(root, 'Python');
  await typeProgram(root, languages.python.solution);
  await button(root, 'Run the tests').click();
  await expect(root.getByRole('progressbar', { name: 'Fetching Python' })).toBeVisible();
  await button(root, 'Stop').click();
  await expect(root).toContainText('Stopped.');
  await expect(button(root, 'Run the tests')).toBeFocused();

  answer = (route) => route.abort();
  await button(root, 'Run the tests').click();
  await expect(root).toContainText('Python could not be loaded.');
  await expect(root).toContainText('Not tried yet');
  answer = (route) => route.continue();
  await button(root, 'Run the tests').click();
  await expect(root).toContainText('Best 100%', SLOW);
  await page.close();
});

test('after a pass, the cost of my program is charted beside ours', async ({ page }) => {
  const root = await open(page, `embed/${CODE}/`, CODE);
  const offer = root.getByText('What does mine cost?');
  await expect(offer).toHaveCount(0);
  await runProgram(root, readFileSync(`tests/programs/${CODE}/right/filter-the-rest.js`, 'utf8'));
  await offer.click();
  await expect(root.locator('.cost-report [role=status] p')).toHaveText(
    [/like n²/, /like n log n/, /loop inside a loop/],
    SLOW,
  );
  await expect(root).toContainText(/Best 100%\s+· 1 attempt/);
  await typeProgram(root, '// changed');
  await expect(offer).toHaveCount(0);
});

test('a figure’s code can be edited and run on its input, and is kept for that figure', async ({
  page,
}) => {
  let figure = await open(page, 'embed/cutting-sweep/', 'cutting-sweep');
  await button(figure, 'Edit and run').click();
  await figure
    .getByRole('textbox', { name: 'Your code' })
    .fill('function fewestCuts(all) { return [all.length]; }');
  await page.reload();
  await wake(page, 'cutting-sweep');
  await button(figure, 'Edit and run').click();
  await button(figure, 'Run and step through').click();
  await expect(figure).toContainText('It returned [6]');
  await button(figure, 'Back to our steps').click();
  await expect(button(figure, 'Edit and run')).toBeFocused();
  figure = await open(page, 'embed/cutting-by-end/', 'cutting-by-end');
  await button(figure, 'Edit and run').click();
  await expect(figure.getByRole('textbox', { name: 'Your code' })).toContainText('cuts');
  await expect(figure.getByRole('textbox', { name: 'Your code' })).not.toContainText('all.length');
});
