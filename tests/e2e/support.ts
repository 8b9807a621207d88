import { test as base, expect } from '@playwright/test';
import { readFileSync } from 'node:fs';

/** Fails any test in which the page throws or logs an error. */
export const test = base.extend({
  // The context is reused, and Playwright does not reset these.
  context: async ({ context }, use) => {
    await use(context);
    await context.setOffline(false);
    await context.clearPermissions();
  },
  page: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export { expect };

/** Scrolls to a figure or an exercise and waits until it is live. */
export async function wake(page, id) {
  const root = page.locator(`[id="${id}"]`);
  await root.evaluate((element) => element.closest('.fold')?.setAttribute('open', ''));
  // The browser may put back an old scroll position after the first try.
  await expect(async () => {
    await root.scrollIntoViewIfNeeded();
    await expect(root.locator('[data-live]').first()).toBeAttached({ timeout: 2000 });
  }).toPass({ timeout: 30_000 });
  return root;
}

/** `path` has no leading slash, so that it stays under the base path. */
export async function open(page, path, id) {
  await page.goto(path);
  return wake(page, id);
}

export const button = (root, name) => root.getByRole('button', { name, exact: true });

export const editorButton = (figure) =>
  figure.getByRole('button', { name: /^(Your own input|Type the sequences|Edit as text)$/ });
export const fieldOf = (figure) => figure.locator('.input-editor textarea');

export async function copiedLink(figure) {
  await button(figure, 'Copy link').click();
  return figure.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
}

/** Reaches a control with the Tab key alone, from its figure's first button, then presses a key on it. */
export async function pressByKeyboard(page, control, key = 'Enter') {
  await expect(control).toBeVisible();
  await control.evaluate((element) => {
    const figure = element.closest('.figure');
    if (!figure?.contains(document.activeElement)) figure?.querySelector('button').focus();
  });
  for (let presses = 0; presses < 400; presses++) {
    const direction = await control.evaluate((element) => {
      const focused = document.activeElement;
      if (element === focused) return undefined;
      const isBehind = focused.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING;
      return isBehind ? 'Shift+Tab' : 'Tab';
    });
    if (!direction) return page.keyboard.press(key);
    await page.keyboard.press(direction);
  }
  throw new Error(`The Tab key never reaches ${control}.`);
}

/** The bytes of the file that pressing this control saves. */
export async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFileSync(await download.path());
}
