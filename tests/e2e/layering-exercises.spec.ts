import { FULL, nameOf, tableOf } from '../../src/lib/layering/deck.ts';
import { foolTheRule } from '../../src/lib/layering/exercises/fool-the-rule.ts';
import { mendLayers } from '../../src/lib/layering/exercises/mend-layers.ts';
import { fallLevels } from '../../src/lib/layering/algorithms/fast/heights.ts';
import { catalogue } from '../../src/lib/exercise/catalogue.ts';
import { workedAnswer } from '../../src/lib/exercise/replay.ts';
import { seedOfRound } from '../../src/lib/progress/record.ts';
import { typeProgram } from './answering.ts';
import { button, expect, open, pressByKeyboard, test, wake } from './support.ts';

const table = tableOf(FULL);

async function numbersIn(locator, phrase) {
  const [, text] = phrase.exec(await locator.textContent());
  return text.match(/\d+/g).map(Number);
}

test('a prediction is made by keyboard alone', async ({ page }) => {
  const exercise = await open(page, 'layering/', 'layering-spot-the-swap');
  for (let turn = 0; turn < 4; turn++) {
    const [a, b] = await numbersIn(exercise.locator('.question'), /(.*) change places/);
    await pressByKeyboard(
      page,
      button(exercise, table[a].includes(b) ? 'It stays the same' : 'It changes'),
    );
  }
  await expect(exercise).toContainText('Best 100%');
});

test('patterns are dropped by keyboard alone, and a wrong drop is explained', async ({ page }) => {
  const exercise = await open(page, 'layering/when-the-rule-says-no/', 'layering-drop-patterns');
  const levels = fallLevels(
    await numbersIn(exercise.locator('.prompt'), /putting (.*) into/),
    table,
  );
  for (let at = 3; at < levels.length; at++) {
    const isNew = levels[at] > Math.max(...levels.slice(0, at));
    if (at === 3) {
      await pressByKeyboard(page, button(exercise, isNew ? 'Layer 1' : 'New layer'));
      await expect(exercise.locator('[data-tone="wrong"]')).toContainText(
        /fall further|overlaps|pass through/,
      );
    }
    await pressByKeyboard(page, button(exercise, isNew ? 'New layer' : `Layer ${levels[at] + 1}`));
  }
  await expect(exercise).toContainText('Best 75%');
});

test('the rule is broken by keyboard alone, and the verdict goes with an edit', async ({
  page,
}) => {
  const exercise = await open(page, 'layering/when-the-rule-says-no/', 'layering-fool-the-rule');
  const hand = await numbersIn(exercise.locator('.prompt'), /all of (.*), and may/);
  const [target, yours] = foolTheRule.modelBuild(hand);
  for (const pattern of target)
    await pressByKeyboard(page, button(exercise, nameOf(FULL, pattern)));
  await pressByKeyboard(page, exercise.getByRole('radio', { name: 'Target' }), 'ArrowRight');
  for (const pattern of yours) await pressByKeyboard(page, button(exercise, nameOf(FULL, pattern)));
  await pressByKeyboard(page, button(exercise, 'Check'));
  await expect(exercise).toContainText('Caught!');
  await exercise.getByRole('slider', { name: 'Step' }).press('End');
  await expect(exercise.locator('.narration p').first()).toContainText('the rule says no');
  await pressByKeyboard(page, button(exercise, 'Take one off'));
  await expect(exercise).not.toContainText('Caught!');
  await expect(exercise.getByRole('slider')).toHaveCount(0);
});

test('the program is mended by keyboard alone, after its failure is drawn', async ({ page }) => {
  const exercise = await open(page, 'layering/from-sequence-to-layers/', 'layering-mend-layers');
  await pressByKeyboard(page, button(exercise, 'Run the tests'));
  await pressByKeyboard(page, exercise.getByText('Draw both answers side by side'));
  await expect(
    exercise.locator('.both-answers').getByRole('img', { name: /layers \[10,\s2\]/ }),
  ).toBeVisible();
  await pressByKeyboard(page, button(exercise, 'Edit the code'));
  await expect(exercise.getByRole('textbox', { name: 'Your code' })).toBeFocused();
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.insertText(mendLayers.languages.javascript.solution);
  await page.keyboard.press('Escape');
  await pressByKeyboard(page, button(exercise, 'Run the tests'));
  await expect(exercise).toHaveAttribute('data-finished');
});

test('forms, the proof and the problems elsewhere are answered on their boards', async ({
  page,
}) => {
  async function answer(id, controlFor = (root, label) => button(root, label)) {
    const root = await wake(page, id);
    const exercise = catalogue.get(id);
    const instance = exercise.generate(seedOfRound(0, id, 0));
    for (const { done, move } of workedAnswer(exercise, instance)) {
      await pressByKeyboard(page, controlFor(root, exercise.describe(instance, done, move), move));
    }
    await expect(root).toContainText('Best 100%');
  }

  const forms = await open(page, 'layering/one-stack-one-form/', 'layering-which-half');
  await forms.getByText('Try the rule on two sequences').click();
  const pattern = forms.getByRole('group', { name: 'Patterns' }).getByRole('button').first();
  await pattern.click();
  await pressByKeyboard(page, forms.getByRole('radio', { name: 'A' }), 'ArrowRight');
  await pattern.click();
  await expect(forms).toContainText('They make the same stack');
  await answer('layering-which-half');
  await answer('layering-check-the-proof', (root, _, line) =>
    root
      .getByRole('list', { name: 'The proof' })
      .getByRole('button')
      .nth(line - 1),
  );

  const shop = await open(page, 'layering/elsewhere/', 'layering-bead-shop');
  await typeProgram(shop, 'function countDesigns(all) { return new Set(all).size; }');
  await button(shop, 'Run the tests').click();
  await expect(shop).toContainText('are the same design');
  await answer('layering-magic-school');
  await answer('layering-fast-chip');
});
