import { expect, test } from 'vitest';
import { inEveryEngine } from './engines.ts';
import { PATIENCE } from './page.ts';

inEveryEngine((page) => {
  test('a notebook runs, stops an endless loop, and has its text after a reload', async () => {
    let notebook = await page.open('notebook/#example=tour');
    await notebook.click('Run all');
    await expect.poll(notebook.text, PATIENCE).toContain('Up to date.');
    const drawings = (root) => root.querySelectorAll('.results svg[role=img]').length;
    await expect.poll(() => notebook.evaluate(drawings), PATIENCE).toBeGreaterThan(0);

    await notebook.click('Add code');
    const last = await notebook.evaluate((root) => root.querySelectorAll('.cell').length);
    await notebook.fill(`Code of cell ${last}`, 'while (true) {} // mine');
    await notebook.click('Run all');
    await expect.poll(notebook.text, PATIENCE).toContain('Running…');
    await notebook.click('Stop');
    await expect.poll(notebook.text, PATIENCE).toContain('Stopped.');

    notebook = await page.open('notebook/', undefined, { keepsStorage: true });
    await expect.poll(notebook.text, PATIENCE).toContain('while (true) {} // mine');
  });

  test('a lesson’s cell is changed and run', async () => {
    const cell = await page.open('cutting/elsewhere/', 'cell-coins', { isStill: true });
    await cell.click('Edit: The fewest coins');
    await cell.fill('The fewest coins', 'fewestCuts([{ start: 1, end: 4000 }]).cuts[0] + 321');
    await cell.click('Run');
    await expect.poll(cell.text, PATIENCE).toMatch(/Up to date.*4,?321/);
  });
});
