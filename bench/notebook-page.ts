import { median, quantile } from 'd3-array';
import type { Browser, Page } from 'playwright-core';
import { showTime } from './measure.ts';
import { onServedPages } from './served-pages.ts';
import type { Row, Suite } from './suite.ts';

const CODE = `function total(values) {
  let sum = 0;
  for (const value of values) sum += value;
  return sum;
}
total([1, 2, 3])`;
const TEXT = '## A step\n\nThe sum of **these** is $\\sum_i x_i$, as the next cell shows.';

/** In a new browser profile, so that nothing has been fetched or compiled before. */
async function openNotebook(browser: Browser, baseURL: string, count: number): Promise<Page> {
  const cells = Array.from({ length: count }, (_, at) =>
    at % 4 === 1 ? { cell_type: 'markdown', source: TEXT } : { cell_type: 'code', source: CODE },
  );
  const file = { nbformat: 4, metadata: { language_info: { name: 'javascript' } }, cells };
  const buffer = Buffer.from(JSON.stringify(file));
  const page = await browser.newPage({ baseURL, viewport: { width: 1280, height: 800 } });
  await page.goto('notebook/');
  await page.locator('[type=file]').setInputFiles({ name: 'Sums.ipynb', mimeType: '', buffer });
  await page.getByText('From a file.').waitFor();
  await page.waitForLoadState('networkidle');
  return page;
}

function timeRun(button: HTMLElement, cell: number): Promise<number> {
  return new Promise((resolve) => {
    const [started, box] = [performance.now(), document.querySelectorAll('.cell')[cell]];
    const look = (): void => {
      if (box.querySelector('.results')) resolve(performance.now() - started);
      else requestAnimationFrame(look);
    };
    button.click();
    look();
  });
}

async function firstOutputRow(browser: Browser, baseURL: string): Promise<Row> {
  const [first, later]: number[][] = [[], []];
  for (let repeat = 0; repeat < 3; repeat++) {
    const page = await openNotebook(browser, baseURL, 3);
    const runs = page.getByRole('button', { name: 'Run', exact: true });
    first.push(await runs.first().evaluate(timeRun, 0));
    later.push(await runs.last().evaluate(timeRun, 2));
    await page.close();
  }
  const result = median(first) ?? NaN;
  return {
    measure: 'A JavaScript notebook’s first output, from Run',
    result: showTime(result),
    baseline: `${showTime(median(later) ?? NaN)} for the next cell`,
    target: { text: 'under 1,000 ms', met: result < 1000 },
  };
}

/** Times each key: its script, then style, layout and paint. Every tenth is saved at once too. */
async function timeKeys(): Promise<{ keys: number[]; saved: number[] }> {
  const [keys, saved]: number[][] = [[], []];
  for (let at = 1; at <= 150; at++) {
    await new Promise(requestAnimationFrame);
    const started = performance.now();
    document.execCommand('insertText', false, at % 6 === 0 ? ' ' : '1');
    // The editor hears of the key in a microtask.
    await Promise.resolve();
    if (at % 10 === 0) dispatchEvent(new Event('blur'));
    await new Promise((resolve) => {
      const afterPaint = new MessageChannel();
      afterPaint.port1.onmessage = resolve;
      afterPaint.port2.postMessage(null);
    });
    (at % 10 === 0 ? saved : keys).push(performance.now() - started);
  }
  return { keys, saved };
}

async function typeIn(browser: Browser, baseURL: string, count: number): Promise<number[]> {
  const page = await openNotebook(browser, baseURL, count);
  await page.getByRole('button', { name: 'Run all' }).click();
  await page.getByText('Up to date.').waitFor();
  // Every cell is drawn, as it is once the reader has been down the page.
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await page.getByRole('textbox', { name: 'Code of cell 1', exact: true }).click();
  await page.waitForLoadState('networkidle');
  const { keys, saved } = await page.evaluate(timeKeys);
  await page.close();
  return [quantile(keys, 0.95) ?? NaN, median(saved) ?? NaN];
}

export async function measure(browser: Browser, baseURL: string): Promise<Row[]> {
  const [few, many] = [await typeIn(browser, baseURL, 3), await typeIn(browser, baseURL, 200)];
  const typing = ['A key (95th percentile)', 'A key and a save'].map((what, at) => ({
    measure: `${what}, in the first of 200 cells`,
    result: showTime(many[at]),
    baseline: `${showTime(few[at])} with 3 cells`,
    target: { text: 'under 16 ms', met: many[at] < 16 },
  }));
  return [await firstOutputRow(browser, baseURL), ...typing];
}

export const suite: Suite = () => onServedPages(measure);
