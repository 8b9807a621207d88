import { button, expect } from './support.ts';

export const cellAt = (page, number) => page.locator('.cell').nth(number - 1);
export const barOf = (page) => page.getByRole('group', { name: 'The whole notebook' });
export const nameOf = (page) => page.getByRole('button', { name: /^Notebooks:/ });
export const outputOf = (page, number) => cellAt(page, number).locator('.results');

export const code = (source, outputs = []) => ({ cell_type: 'code', source, outputs });
export const text = (source, more = {}) => ({ cell_type: 'markdown', source, ...more });

export function ipynb(cells, language = 'javascript') {
  const metadata = { kernelspec: { name: language, language } };
  return JSON.stringify({ nbformat: 4, nbformat_minor: 5, metadata, cells });
}

export async function visit(page, hash = '') {
  await page.goto(`notebook/${hash}`);
  await expect(nameOf(page)).toBeVisible();
}

export const giveFile = (page, name, content) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });

export async function openFile(page, name, content) {
  await giveFile(page, `${name}.ipynb`, content);
  await expect(nameOf(page)).toContainText(name);
}

export async function runAll(page) {
  await button(barOf(page), 'Run all').click();
  await expect(barOf(page)).toContainText('Up to date.', { timeout: 60_000 });
}

export async function typeAtEnd(page, number, typed) {
  await cellAt(page, number).getByRole('textbox').click();
  await page.keyboard.press('Control+End');
  await page.keyboard.type(typed);
}
