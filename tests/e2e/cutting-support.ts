import { fromPairs } from '../../src/lib/cutting/segment.ts';
import { button, pressByKeyboard } from './support.ts';

export const wireOf = (root) => root.getByRole('slider', { name: 'Hot wire' });

/** The segments on show, read from the drawing's description. */
export async function levelIn(root) {
  const label = await root.locator('.stage > svg').first().getAttribute('aria-label');
  const pairs = [...label.split('.')[0].matchAll(/(\d+)–(\d+)/g)];
  return fromPairs(...pairs.map(([, start, end]) => [Number(start), Number(end)]));
}

export async function cutByKeyboard(page, root, at) {
  await pressByKeyboard(page, wireOf(root), 'Home');
  const first = Number(await wireOf(root).getAttribute('aria-valuemin'));
  for (let aim = first; aim < at; aim++) await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
}

/** Where a position of the ruler is, inside the wire's box. */
export async function placeOf(root, at) {
  const { width } = await root.locator('.stage > svg').first().boundingBox();
  const [first, last] = await Promise.all(
    ['min', 'max'].map(async (side) =>
      Number(await wireOf(root).getAttribute(`aria-value${side}`)),
    ),
  );
  return { x: 6 + ((at - first + 0.5) * (width - 12)) / (last - first + 1), y: 150 };
}

export async function cutByMouse(root, ...cuts) {
  for (const at of cuts) {
    await root
      .locator('.stage > svg')
      .last()
      .click({ position: await placeOf(root, at) });
  }
}

export async function useLevel(figure, text) {
  await button(figure, 'Your own input').click();
  await figure.getByRole('textbox', { name: 'Segments' }).fill(text);
  await button(figure, 'Use this').click();
}

export const sentenceOf = (figure) => figure.locator('.narration p').first();
