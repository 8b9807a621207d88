import { readFileSync } from 'node:fs';
import { catalogue } from '../../src/lib/exercise/catalogue.ts';
import { sample } from '../support/sample.ts';
import { embedIds } from './pages.ts';
import { button, copiedLink, editorButton, expect, fieldOf, open, wake } from './support.ts';
import { test as base } from './support.ts';

const { steppers } = JSON.parse(readFileSync('tests/samples/released.json', 'utf8'));
const stepSlider = (figure) => figure.getByRole('slider', { name: 'Step', exact: true });

const viewport = { width: 360, height: 740 };

/** `elsewhere` is a page in another browser profile. */
const test = base.extend({
  elsewhere: [
    async ({ browser }, use) => {
      const page = await browser.newPage({ viewport, reducedMotion: 'reduce' });
      await use(page);
      await page.close();
    },
    { scope: 'worker' },
  ],
});

test.use({ viewport });

/** The words, settings and marks on show, without what belongs to one browser or one pointer. */
function shownIn(figure) {
  const copy = figure.querySelector('fieldset').cloneNode(true);
  const tools = ['Add to', 'Repeat', 'Paint with', 'Pick a room for the'].map(
    (name) => `[aria-label="${name}"]`,
  );
  const local = `.panel-share, small:has(> [href*='/teach/question/']), .documents, .offer, .own-code, [data-ghost], ${tools}`;
  const settings = [...figure.querySelectorAll('input:not([type=file]), select')]
    .filter((field) => !field.closest(local))
    .map((field) => (/radio|checkbox/.test(field.type) ? field.checked : field.value));
  for (const part of copy.querySelectorAll(local)) part.remove();
  const drawings = [...copy.querySelectorAll('svg[aria-label]')].map((svg) => svg.ariaLabel);
  // This one's remark is about the last swap, which a link does not carry.
  if (figure.id === 'tiles-crossings') copy.querySelector('.message').remove();
  return { words: copy.textContent.replace(/\s+/g, ' '), settings, drawings };
}

async function settled(figure) {
  let before;
  await expect(async () => {
    const [last, now] = [before, (before = await figure.evaluate(shownIn))];
    await expect(figure.getByRole('button', { name: /^(Cancel|Stop|Pause)/ })).toHaveCount(0);
    expect(now).toEqual(last);
  }).toPass({ intervals: [120], timeout: 30_000 });
  return before;
}

/** Uses one control of each sort that the figure has. */
async function changeEverything(figure) {
  const dice = figure.getByRole('button', { name: /^(New example|New puzzle|Other |Walk again)/ });
  if (await button(figure, 'Count the longer ones').count()) {
    await button(figure, 'Your own input').click();
    await figure.getByRole('textbox').fill('1 3 7');
    await button(figure, 'Use this').click();
    await button(figure, 'Your own input').click();
  }
  const mine = ':not(.code-pane *, .transport *, .documents *, .own-code *):visible';
  if (await dice.count()) await dice.first().click();
  for (const select of await figure.locator(`select${mine}`).all()) {
    await select.selectOption({ index: 1 });
  }
  const range = figure.locator(`[type=range]${mine}`);
  if (await range.count()) await range.first().press('ArrowLeft');
  const mark = figure.locator(`svg [role=button]${mine}`);
  for (const at of [0, 1]) if ((await mark.count()) > at) await mark.nth(at).press('Enter');
  const asked = figure.getByRole('spinbutton');
  if (await button(figure, 'Ask').count()) await asked.fill('5').then(() => asked.press('Enter'));
  // The piece in hand is no part of a game, so it is put down.
  const row = figure.getByRole('button', { name: 'Hang in row A' });
  if (await row.count()) await row.press('Enter');
  for (const sort of ['checkbox', 'radio']) {
    const unchecked = figure.locator(`[type=${sort}]:not(:checked)${mine}`);
    if (await unchecked.count()) await unchecked.last().click();
  }
}

async function expectLinkToMatch(figure, id, elsewhere) {
  const here = await settled(figure);
  await elsewhere.evaluate(() => location.protocol === 'about:' || localStorage.clear());
  await elsewhere.goto('about:blank');
  await elsewhere.goto(await copiedLink(figure));
  const there = await wake(elsewhere, id);
  await expect.poll(() => there.evaluate(shownIn)).toEqual(here);
}

async function expectOwnTextToChangeNothing(figure) {
  await editorButton(figure).click();
  const [text, link] = [await fieldOf(figure).inputValue(), await copiedLink(figure)];
  await button(figure, 'Use this').click();
  await figure.page().waitForLoadState('networkidle');
  await settled(figure);
  expect(await copiedLink(figure)).toBe(link);
  await expect(fieldOf(figure)).toHaveValue(text);
}

const figureIds = embedIds.filter((each) => !catalogue.has(each));

for (const id of sample(figureIds, 2)) {
  const isShared = sample(figureIds, 8).includes(id);
  const isSampled = sample(figureIds, 16).includes(id);
  test(`${id} stands alone${isShared ? ', and a link opens it as it was shared' : ''}`, async ({
    page,
    elsewhere,
  }) => {
    const figure = await open(page, `embed/${id}/`, id);
    const slider = stepSlider(figure);
    const example = isShared && (await settled(figure));
    const isStepper = steppers.includes(id) || (await figure.locator('.player').count()) > 0;

    if (isStepper) {
      await expect(slider).toHaveCount(1);
      const last = Number(await slider.getAttribute('max'));
      const heights = new Set();
      for (const share of [0, 0.2, 0.4, 1, 0.8, 0.6]) {
        await slider.fill(String(Math.round(last * share)));
        await expect(figure.locator('.narration [aria-live]')).toHaveText(
          /^(?!.*(undefined|NaN|\[object)).{5,}/,
        );
        heights.add(Math.round((await figure.boundingBox()).height));
      }
      expect([...heights]).toHaveLength(1);
      const top = await figure.locator('.player').boundingBox();
      const bottom = await figure.locator('.transport').boundingBox();
      expect(bottom.y + bottom.height - top.y).toBeLessThanOrEqual(740);
      if (isSampled) await expectLinkToMatch(figure, id, elsewhere);
    }

    await changeEverything(figure);
    if (!isShared) return;
    if (await button(figure, 'Show me').count()) {
      await expectLinkToMatch(figure, id, elsewhere);
      await button(figure, 'Show me').click();
      await slider.press('Home');
    }
    await settled(figure);
    if (await slider.count()) {
      await slider.press('End');
      await slider.press('ArrowLeft');
    }
    expect(await settled(figure)).not.toEqual(example);
    await expectLinkToMatch(figure, id, elsewhere);

    const back = button(figure, 'Back to the lesson’s example');
    const isSandbox = id.endsWith('-sandbox') || id === 'dungeons-editor';
    if (isSampled && !isSandbox && (await back.isVisible())) {
      await page.mouse.move(0, 0);
      const mine = await settled(figure);
      await back.press('Enter');
      await expect.poll(() => figure.evaluate(shownIn)).toEqual(example);
      await button(figure, 'Back to mine').press('Enter');
      await expect.poll(() => figure.evaluate(shownIn)).toEqual(mine);
    }
    if (await editorButton(figure).count()) await expectOwnTextToChangeNothing(figure);
  });
}
