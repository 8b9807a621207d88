import { setTimeout as delay } from 'node:timers/promises';
import { vi } from 'vitest';
import type { Driver } from './drivers/driver.ts';

export const PATIENCE = { timeout: 40_000, interval: 100 };
const DOUBLE_CLICK_MS = 700;

/** Runs in the page: the first shown control in `root` whose name is this, or begins `name,`. */
function findControl(root, name) {
  const controls = 'button, summary, input, textarea, [role]';
  const found = [...document.querySelector(root).querySelectorAll(controls)].find((each) => {
    const label = each.getAttribute('aria-label') ?? (each.labels?.[0] ?? each).textContent.trim();
    return (label === name || label.startsWith(`${name},`)) && each.getClientRects().length > 0;
  });
  if (!found || found.matches(':disabled, [aria-disabled=true]')) {
    throw new Error(`${root} has no working control named ${name}.`);
  }
  return found;
}

/** What a reader does inside one element of a page. Each action waits until it can be done. */
function part(driver: Driver, root) {
  /** `work` is sent as text, so it can use only its arguments. */
  const call = async (element, work, args) =>
    JSON.parse(
      await driver.evaluate(
        `Promise.resolve((${work})(${element}, ...${JSON.stringify(args)})).then((value) => JSON.stringify(value ?? null))`,
      ),
    );
  const evaluate = (work, ...args) =>
    call(`document.querySelector(${JSON.stringify(root)})`, work, args);
  const withControl = (name, work, ...args) =>
    vi.waitFor(
      () => call(`(${findControl})(...${JSON.stringify([root, name])})`, work, args),
      PATIENCE,
    );

  let lastPlace;
  return {
    evaluate,
    withControl,
    text: () =>
      evaluate((element) => {
        const copy = element.cloneNode(true);
        for (const unseen of copy.querySelectorAll('script, style')) unseen.remove();
        return copy.textContent.replace(/\s+/g, ' ');
      }),
    /** With the real pointer, once the control is still and nothing covers it. */
    async click(name) {
      const [x, y] = await withControl(name, async (control) => {
        const middle = () => {
          const { x, y, width, height } = control.getBoundingClientRect();
          return [Math.round(x + width / 2), Math.round(y + height / 2)];
        };
        control.scrollIntoView({ block: 'center', behavior: 'instant' });
        const before = middle();
        await new Promise((resolve) => setTimeout(resolve, 80));
        const isStill = String(before) === String(middle());
        if (isStill && control.contains(document.elementFromPoint(...before))) return before;
        throw new Error('The control is moving, or covered.');
      });
      // Two quick clicks in one place are a double click, which Run and Stop ignore.
      if (lastPlace === `${x} ${y}`) await delay(DOUBLE_CLICK_MS);
      lastPlace = `${x} ${y}`;
      await driver.click(x, y);
    },
    /** As if the reader had chosen this file. */
    choose: (name, { name: fileName, mimeType = '', buffer }) =>
      withControl(
        name,
        (control, fileName, type, base64) => {
          const chosen = new DataTransfer();
          const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
          chosen.items.add(new File([bytes], fileName, { type }));
          control.files = chosen.files;
          control.dispatchEvent(new Event('change', { bubbles: true }));
        },
        fileName,
        mimeType,
        Buffer.from(buffer).toString('base64'),
      ),
    /** Replaces the text of a box, or of the code editor. */
    fill: (name, text) =>
      withControl(
        name,
        (control, text) => {
          control.focus();
          if (control.isContentEditable) getSelection().selectAllChildren(control);
          else control.select();
          document.execCommand('insertText', false, text);
        },
        text,
      ),
  };
}

function clearStorage() {
  localStorage.clear();
  for (const name of ['solvable-classes', 'solvable-notebooks']) indexedDB.deleteDatabase(name);
}

export function pageOn(driver: Driver, site) {
  return {
    /** Opens a page with nothing stored, and gives one figure or exercise, or else all of it, once live. */
    async open(path, id?, { keepsStorage = false, isStill = false } = {}) {
      await driver.goto(keepsStorage ? 'about:blank' : `${site}404.html`);
      if (!keepsStorage) await part(driver, 'main').evaluate(clearStorage);
      await driver.goto(site + path);
      const opened = part(driver, id ? `[id="${id}"]` : 'main');
      const isLive = (element, isStill) => {
        element.scrollIntoView({ behavior: 'instant' });
        return isStill || element.querySelector('[data-live]') !== null;
      };
      await vi.waitUntil(() => opened.evaluate(isLive, isStill), PATIENCE);
      return opened;
    },
  };
}
