import { assignmentPath } from '../../src/lib/classroom/assignment.ts';
import { catalogue } from '../../src/lib/exercise/catalogue.ts';
import { handIn, week } from '../support/class-book.ts';
import { sample } from '../support/sample.ts';
import { CODE, typeProgram } from './answering.ts';
import { embedIds } from './pages.ts';
import { button, expect, fieldOf, open, test, wake } from './support.ts';
import { translate } from './translator.ts';

/** Runs in the page. It presses controls in a fixed order, and gives the text after each press. */
async function pressAbout(root) {
  const SLOW = /play|present|link|embed|run|race|edit|own|arrange|new|another|question|save|test/i;
  const pause = () => new Promise((resolve) => setTimeout(resolve));
  const texts = [];
  for (let press = 0; press < 14; press++) {
    for (let wait = 0; wait < 3; wait++) await pause();
    texts.push(root.textContent.toUpperCase().replace(/\s+/g, ''));
    const controls = [...root.querySelectorAll('button, [role=button], [type=radio]')].filter(
      (each) =>
        !each.matches('[aria-disabled=true], .panel-head *') &&
        !SLOW.test(each.closest('label')?.textContent ?? each.textContent),
    );
    const control = controls[(press * 7 + 1) % controls.length];
    control?.dispatchEvent(new MouseEvent('click', { bubbles: true }));
  }
  return texts;
}

/** Their text comes from a worker or a clock, or is loaded late, as a code exercise's is. */
const UNSTEADY = /race|many-|errors|explosion|shuffle|sandbox|editor|doubling|toll-house/;

async function whileAsleep(page, path, work) {
  const { promise: isAllowed, resolve: allow } = Promise.withResolvers();
  await page.route(/client\.svelte/, (route) => isAllowed.then(() => route.continue()));
  await page.goto(path, { waitUntil: 'commit' });
  await page.waitForFunction(() => document.readyState !== 'loading');
  await expect(page.locator('[data-live]')).toHaveCount(0);
  await work();
  allow();
}

const steadyIds = embedIds.filter((id) => !UNSTEADY.test(id) && catalogue.get(id)?.kind !== 'code');
for (const [at, id] of sample(steadyIds, 16).entries()) {
  const when = at % 2 ? 'after' : 'before';
  test(`${id} says the same when translated ${when} it wakes`, async ({ page }) => {
    const path = `embed/${id}/`;
    const plain = await (await open(page, path, id)).evaluate(pressAbout);
    await page.goto('404.html');
    await page.evaluate(() => (localStorage.clear(), sessionStorage.clear()));
    if (when === 'before') await whileAsleep(page, path, () => page.evaluate(translate));
    else await open(page, path, id).then(() => page.evaluate(translate));
    const root = await wake(page, id);
    expect(await root.evaluate(pressAbout)).toEqual(plain);
    await expect(root.locator('font').first()).toBeAttached();
    await expect(
      root.locator(':is(svg, code, pre, textarea, .code-lines:not(.pseudocode)) font'),
    ).toHaveCount(0);
  });
}

test('in a lesson, the narration goes on in one piece, and rooms keep their names', async ({
  page,
}) => {
  await whileAsleep(page, 'dungeons/search-instead/', () => page.evaluate(translate, true));
  const figure = await wake(page, 'dungeons-flood-fill');
  const narration = figure.locator('.narration p').first();
  await button(figure, 'STEP FORWARD').click();
  await expect(narration).toHaveText(/^THE pantry IS AT THE FRONT OF THE QUEUE/);
  await expect(narration.locator('> *')).toHaveCount(1);
  await expect(figure.locator('text.name', { hasText: /^pantry$/ })).toHaveCount(1);
  await expect(page.getByText(/PASSES THROUGH THE kitchen TWICE/)).toBeAttached();
  await expect(page.locator('code font')).toHaveCount(0);

  await button(figure, 'YOUR OWN INPUT').click();
  await fieldOf(figure).fill('{ "Gift (a+)": { exits: ["図書館"] }, "図書館": { exits: [] } }');
  await button(figure, 'USE THIS').click();
  await expect(narration).toHaveText(/ROOM Gift \(a\+\)\.$/);
});

test('a translator that swaps text for text does not freeze the narration', async ({ page }) => {
  const figure = await open(page, 'embed/cutting-sweep/', 'cutting-sweep');
  const narration = figure.locator('.narration p').first();
  for (let step = 0; step < 2; step++) {
    await narration.evaluate((sentence) => sentence.firstChild.replaceWith('Translated.'));
    await button(figure, 'Step forward').click();
    await expect(narration).not.toContainText('Translated.');
  }
});

test('going back to the original shows each sentence once', async ({ page }) => {
  const figure = await open(page, 'embed/cutting-sweep/', 'cutting-sweep');
  const narration = figure.locator('.narration p').first();
  const words = await narration.textContent();
  await narration.evaluate((one) => one.firstChild.replaceWith(document.createElement('font')));
  await expect(narration).toHaveText('');
  await narration.evaluate((one, words) => one.querySelector('font').replaceWith(words), words);
  await expect(narration).toHaveText(words);
});

test('a student’s name, their code and their hand-in stay as typed', async ({ page }) => {
  const homework = { ...week(1), exercises: [CODE] };
  await page.goto(assignmentPath(homework).slice(1));
  await page.getByLabel('Your name').fill('Pupil One');
  await page.evaluate(translate);
  await button(page, 'START').click();
  await expect(page.getByText(/WORKING AS Pupil One/)).toBeVisible();
  await expect(page.getByLabel('Your name')).toHaveCount(0);

  const exercise = await open(page, 'cutting/sort-then-sweep/', CODE);
  await typeProgram(exercise, catalogue.get(CODE).languages.javascript.solution);
  await page.evaluate(translate);
  await button(exercise, 'RUN THE TESTS').click();
  await expect(page.getByLabel('Homework').locator('summary')).toContainText(/100% ·\s+Pupil One/);
  await expect(exercise).not.toContainText('NOT TRIED YET');
  await expect(exercise.getByRole('textbox', { name: 'Your code' })).toContainText('fewestCuts');
});

test('the class book shows names as they were typed', async ({ page }) => {
  await page.goto('teach/class/');
  await expect(page.getByLabel('Choose the list')).toBeEnabled();
  await page.evaluate(translate);
  const file = (text) => ({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await page.getByLabel('Choose the list').setInputFiles(file('Pupil One\nPupil Two'));
  await expect(page.getByText('Pupil Two', { exact: true })).toBeVisible();
  await button(page, 'USE THIS LIST').click();
  await page.getByLabel('Choose hand-ins').setInputFiles(file(handIn(week(1), 'Pupil One')));
  const link = `https://school.example${assignmentPath(week(1))}`;
  await page.getByRole('region', { name: 'Waiting for a link' }).getByRole('textbox').fill(link);
  await expect(page.getByRole('row', { name: /Pupil One.*100%/ })).toBeVisible();
  await expect(page.locator('main')).not.toContainText(/PUPIL (ONE|TWO)/);
});
