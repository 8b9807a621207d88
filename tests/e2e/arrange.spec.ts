import AxeBuilder from '@axe-core/playwright';
import { catalogue } from '../../src/lib/exercise/catalogue.ts';
import { puzzleOf } from '../support/puzzles.ts';
import { sample } from '../support/sample.ts';
import { CODE, runProgram, typeProgram, verdict } from './answering.ts';
import { button, expect, open, pressByKeyboard, test, wake } from './support.ts';

const LESSON = 'cutting/sort-then-sweep/';
const choose = (root, name) => root.getByRole('radio', { name, exact: true }).check();
const placed = (root) => root.locator('[data-place]');
const chosen = (root) => root.locator('[data-place][aria-pressed=true]');
const offered = (root) => root.getByRole('list', { name: 'Lines to use' }).getByRole('button');
const add = (root, text) => button(root, `Add ${text}`).click();

async function showLines(page, path = LESSON, id = CODE) {
  const root = await open(page, path, id);
  await choose(root, 'Arrange it');
  await expect(button(root, 'Run the tests')).toBeDisabled();
  await button(root, 'Show the lines').click();
  return root;
}

async function arrange(root, lines) {
  let arrivesAt = 0;
  for (const [text, indent] of lines) {
    await add(root, text);
    for (; arrivesAt > indent; arrivesAt--) await button(root, 'Indent less').click();
    arrivesAt += Number(/[:{]$/.test(text));
  }
}

async function run(root) {
  await button(root, 'Run the tests').click();
  await expect(verdict(root)).toBeVisible({ timeout: 60_000 });
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test('Python is arranged, passes, is stepped through, and is marked as arranged', async ({
    page,
  }) => {
    test.slow();
    const root = await showLines(page);
    await choose(root, 'Python');
    await arrange(root, puzzleOf(CODE, 'python').answer);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    // The build can leave out the styles of what a lesson loads late.
    await expect(placed(root).first()).toHaveCSS('touch-action', 'manipulation');
    const { violations } = await new AxeBuilder({ page }).include('.arranger').analyze();
    expect(violations).toEqual([]);
    await run(root);
    await expect(verdict(root)).toHaveAttribute('data-tone', 'right');
    await expect(root.locator('.score')).toContainText(/Best 100%.*arranged in Python/s);
    await button(root, 'Step through').tap();
    await expect(root.locator('.code-lines')).toContainText('for segment in in_order');
    await expect(button(root, 'Step forward')).toBeVisible();

    await page.goto('progress/');
    await expect(page.getByText('arranged in Python')).toBeVisible();
  });
});

test('Python’s errors name the line on the screen too', async ({ page }) => {
  test.slow();
  const root = await showLines(page);
  await choose(root, 'Python');
  await arrange(root, [
    ['cuts = []', 0],
    ['cuts.append(last_cut)', 0],
  ]);
  await run(root);
  await expect(verdict(root)).toContainText(/line 3/i);
  await expect(root.locator('.arranger li[aria-current]')).toHaveText(/^3\s*cuts.append/);
});

test('the keyboard adds, moves, indents and takes out, and each is announced', async ({ page }) => {
  const root = await showLines(page);
  const said = root.locator('[data-announcement]');
  const LOOP = 'for (const segment of sorted) {';
  for (const text of ['return cuts;', LOOP])
    await pressByKeyboard(page, button(root, `Add ${text}`));
  await expect(said).toHaveText(`Now line 3, indent 1: ${LOOP}`);
  await pressByKeyboard(page, placed(root).first(), 'ArrowDown');
  await expect(said).toHaveText('Now line 4, indent 1: return cuts;');
  for (const [key, words] of [
    ['ArrowRight', 'Now line 3, indent 2: return cuts;'],
    ['ArrowRight', /does not let/],
    ['Delete', 'Taken out: return cuts;'],
  ]) {
    await page.keyboard.press(key);
    await expect(said).toHaveText(words);
    await expect(chosen(root)).toBeFocused();
  }
  await page.keyboard.press('Delete');
  await expect(offered(root).first()).toBeFocused();
});

test('an error names the line that is on the screen, closing braces counted', async ({ page }) => {
  const root = await showLines(page);
  await arrange(root, [
    ['if (segment.start > lastCut) {', 0],
    ['const cuts = [];', 0],
  ]);
  await add(root, 'let lastCut = 0;');
  await add(root, 'let lastCut = -Infinity;');
  await run(root);
  await expect(verdict(root)).toContainText(/line 6/i);
  await expect(root.locator('.arranger li[aria-current]')).toHaveText(
    /^6\s*let lastCut = -Infinity;/,
  );
});

test('each language’s arrangement and the typed code are kept apart, through a reload and in another tab', async ({
  page,
  context,
}) => {
  const root = await open(page, LESSON, CODE);
  await typeProgram(root, '// mine');
  await choose(root, 'Arrange it');
  await button(root, 'Show the lines').click();
  await button(root, 'Add return cuts;').dblclick();
  await expect(placed(root)).toHaveText(['return cuts;']);
  await choose(root, 'Python');
  await add(root, 'cuts = []');

  await page.reload();
  await wake(page, CODE);
  await expect(placed(root)).toHaveText(['cuts = []']);
  await add(await open(await context.newPage(), LESSON, CODE), 'return cuts');
  await expect(placed(root)).toHaveText(['cuts = []', 'return cuts']);
  await choose(root, 'JavaScript');
  await expect(placed(root)).toHaveText(['return cuts;']);
  await choose(root, 'Type it');
  await expect(root.locator('.code-cell')).toContainText('// mine');
  await runProgram(root);
  await expect(root.locator('.score')).toContainText('typed in JavaScript after seeing the lines');
});

test('two arrangements that were made apart are both kept, and an edited line is dropped', async ({
  page,
}) => {
  const version = (writer, at, ...texts) => ({
    value: texts.map((text) => [text, 0]),
    edits: { [writer]: 1 },
    at,
  });
  const drafts = {
    'arrange-javascript': [
      version('a', 1, 'return cuts;'),
      version('b', 2, 'const cuts = [];', 'gone();'),
    ],
  };
  await page.addInitScript(
    ([key, value]) => localStorage.setItem(key, value),
    [
      `solvable:progress:practice:${CODE}`,
      JSON.stringify({ version: 2, record: { attempts: [], drafts } }),
    ],
  );
  const root = await open(page, LESSON, CODE);
  await expect(placed(root)).toHaveText(['const cuts = [];']);
  await expect(root).toContainText('This exercise has changed');
  for (const text of ['return cuts;', 'const cuts = [];']) {
    await button(root, 'Show my other arrangement').click();
    await expect(placed(root)).toHaveText([text]);
  }
});

test('code exercises offer their own lines in both languages', async ({ page }) => {
  test.slow();
  for (const { id } of sample(
    [...catalogue.values()].filter(({ kind }) => kind === 'code'),
    4,
  )) {
    const root = await showLines(page, `embed/${id}/`, id);
    for (const name of ['Python', 'JavaScript']) {
      const { answer, twins } = puzzleOf(id, name.toLowerCase());
      await choose(root, name);
      await expect(offered(root)).toHaveCount(answer.length + twins.flat().length);
      await expect(button(root, `Add ${answer[0][0]}`)).toBeVisible();
    }
  }
});
