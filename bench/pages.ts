import { median } from 'd3-array';
import { readFileSync } from 'node:fs';
import type { Browser, Locator, Page } from 'playwright-core';
import { SITE_FOLDER } from '../src/cli/serve.ts';
import type { Outline } from '../src/lib/outline.ts';
import { formatNumber } from '../src/lib/words.ts';
import { showTime } from './measure.ts';
import { onServedPages } from './served-pages.ts';
import type { Row, Suite } from './suite.ts';
import { watchWeight, WEIGHT_LIMITS, type Weight } from './weight.ts';

const VIEWPORTS = [
  { width: 1280, height: 800 },
  { width: 360, height: 740 },
];

interface Visit extends Weight {
  path: string;
  shift: number;
  experiments: string[];
}

async function visit(page: Page, baseURL: string, path: string): Promise<Visit> {
  const weigh = watchWeight(page, SITE_FOLDER, baseURL);
  await page.goto(path);
  const shift = await page.evaluate(async () => {
    let total = 0;
    new PerformanceObserver((list) => {
      for (const entry of list.getEntries()) total += Reflect.get(entry, 'value');
    }).observe({ type: 'layout-shift', buffered: true });
    for (let top = 0; top < document.documentElement.scrollHeight; top += 300) {
      scrollTo(0, top);
      await new Promise((resolve) => setTimeout(resolve, 80));
    }
    return total;
  });
  const experiments = await page
    .locator('figure:has(progress)')
    .evaluateAll((figures) => figures.map(({ id }) => id));
  await page.close();
  return { path, shift, experiments, ...weigh() };
}

async function awake(page: Page, path: string, id: string): Promise<Locator> {
  await page.goto(`${path}#${id}`);
  await page.locator(`#${id} [data-live]`).waitFor();
  await page.waitForTimeout(600);
  return page.locator(`#${id}`);
}

/** The longest wait of a timer that asks to run again at once: no task can have been longer. */
function longestPause(button: HTMLElement, press: boolean): Promise<number> {
  return new Promise((resolve) => {
    const started = performance.now();
    let [previous, longest, quietSince] = [started, 0, started];
    const beat = (): void => {
      const now = performance.now();
      longest = Math.max(longest, now - previous);
      previous = now;
      if (button.textContent.includes('Cancel')) quietSince = now;
      if (now - quietSince > 500) resolve(longest);
      else setTimeout(beat);
    };
    setTimeout(beat);
    if (press) button.click();
  });
}

async function experimentRow(page: Page, path: string, id: string): Promise<Row> {
  const button = (await awake(page, path, id)).locator('.row:has(> progress) > button').first();
  const idle = await button.evaluate(longestPause, false);
  const running = await button.evaluate(longestPause, true);
  return {
    measure: `Longest main-thread task, ${id}`,
    result: showTime(running),
    baseline: `${showTime(idle)} when idle`,
    target: { text: 'under 50 ms', met: running < 50 },
  };
}

/** Times each move of the slider from `from` to `to`: the script, then style, layout and paint. */
async function timeSeeks(slider: HTMLInputElement, [from, to]: number[]): Promise<number[]> {
  const seek = (step: number): Promise<number> =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const started = performance.now();
        slider.value = String(step);
        slider.dispatchEvent(new Event('input', { bubbles: true }));
        const afterPaint = new MessageChannel();
        afterPaint.port1.onmessage = () => resolve(performance.now() - started);
        afterPaint.port2.postMessage(null);
      }),
    );
  const times = [];
  for (let repeat = 0; repeat < 40; repeat++) {
    await seek(from);
    times.push(await seek(to));
  }
  return times;
}

/** A 5 × 5 house whose keys lie behind its locks, so that the walk spends all 10,000 moves. */
function hopelessHouse(): string {
  const name = (x: number, y: number): string => `${'abcde'[x]}${y + 1}`;
  const rooms = Array.from({ length: 25 }, (_, index) => {
    const [x, y] = [index % 5, Math.floor(index / 5)];
    const ways = { east: [x + 1, y], west: [x - 1, y], south: [x, y + 1], north: [x, y - 1] };
    const inside = Object.entries(ways).filter(([, at]) => at.every((n) => n >= 0 && n < 5));
    const exits = Object.fromEntries(inside.map(([way, [toX, toY]]) => [way, name(toX, toY)]));
    return [name(x, y), { exits, ...(y === 4 && { locked: ['key'], keys: ['key'] }) }];
  });
  return JSON.stringify(Object.fromEntries(rooms));
}

async function seekRows(page: Page): Promise<Row[]> {
  const figure = await awake(page, '/dungeons/send-in-a-wanderer/', 'dungeons-wanderer');
  await figure.getByRole('button', { name: 'Your own input' }).click();
  await figure.getByRole('textbox').fill(hopelessHouse());
  await figure.getByRole('button', { name: 'Use this' }).click();
  const slider = figure.getByRole('slider', { name: 'Step' });
  await page.waitForFunction(
    (input) => Number((input as HTMLInputElement).max) >= 10_000,
    await slider.elementHandle(),
  );
  await slider.scrollIntoViewIfNeeded();
  const time = async (from: number, to: number): Promise<number> =>
    median(await slider.evaluate(timeSeeks, [from, to])) ?? NaN;
  await time(100, 101);
  const [early, late, back, forward] = [
    await time(9, 10),
    await time(9989, 9990),
    await time(9990, 10),
    await time(10, 9990),
  ];
  const row = (measure: string, result: number, baseline: number, at: string): Row => ({
    measure: `${measure} of a 10,000-step walk`,
    result: showTime(result),
    baseline: `${showTime(baseline)} ${at}`,
    target: {
      text: 'under 16 ms, and alike',
      met: Math.max(result, baseline) < 16 && result < baseline * 1.5 + 1,
    },
  });
  return [
    row('A step to 9,990', late, early, 'for a step to 10'),
    row('A seek from 10 to 9,990', forward, back, 'for the way back'),
  ];
}

const ENDLESS_SWEEP = `function fewestCuts(segments) {
  const cuts = [];
  for (let i = 0; ; i++) {
    const segment = segments[i % segments.length];
    cuts[i % 5] = segment.end;
  }
}`;

async function ownProgramRow(page: Page): Promise<Row> {
  const exercise = await awake(page, '/cutting/sort-then-sweep/', 'cutting-write-sweep');
  await exercise.getByRole('button', { name: 'Edit the code' }).click();
  await exercise.getByRole('textbox').fill(ENDLESS_SWEEP);
  await exercise.getByRole('button', { name: 'Step through' }).click();
  const slider = exercise.getByRole('slider', { name: 'Step' });
  await slider.press('Home');
  const last = Number(await slider.getAttribute('max'));
  const time = async (from: number, to: number): Promise<number> =>
    median(await slider.evaluate(timeSeeks, [from, to])) ?? NaN;
  const [step, seek] = [await time(20, 21), await time(20, last - 10)];
  return {
    measure: `A seek to the end of a learner’s ${formatNumber(last + 1)} steps, drawn`,
    result: showTime(seek),
    baseline: `${showTime(step)} for one step`,
    target: { text: 'under 16 ms', met: seek < 16 && last + 1 >= 100_000 },
  };
}

async function measure(browser: Browser, baseURL: string): Promise<Row[]> {
  const outline: Outline = JSON.parse(readFileSync(`${SITE_FOLDER}/outline.json`, 'utf8'));
  const lessons = outline.flatMap((chapter) => chapter.lessons).filter(({ minutes }) => minutes);
  const newPage = (viewport = VIEWPORTS[0]): Promise<Page> =>
    browser.newPage({ baseURL, viewport });
  const visits: Visit[] = [];
  for (const viewport of VIEWPORTS) {
    for (const { path } of lessons)
      visits.push(await visit(await newPage(viewport), baseURL, path));
  }
  const worstRow = (
    key: keyof Weight | 'shift',
    name: string,
    show: (value: number) => string,
    limit: number,
  ): Row => {
    const [worst] = visits.toSorted((a, b) => b[key] - a[key]);
    return {
      measure: `${name}, worst lesson (${worst.path})`,
      result: show(worst[key]),
      baseline: `${show(median(visits, (each) => each[key]) ?? NaN)} for the median lesson`,
      target: { text: `under ${show(limit)}`, met: worst[key] < limit },
    };
  };
  const showBytes = (bytes: number): string => `${formatNumber(bytes / 1000, 1)} KB`;
  const rows = [
    worstRow('script', 'Gzipped script', showBytes, WEIGHT_LIMITS.script),
    worstRow('fonts', 'Fonts', showBytes, WEIGHT_LIMITS.fonts),
    worstRow('everything', 'Everything, gzipped', showBytes, WEIGHT_LIMITS.everything),
    worstRow('shift', 'Layout shift', (shift) => formatNumber(shift, 3), 0.02),
  ];
  const page = await newPage();
  rows.push(...(await seekRows(page)), await ownProgramRow(page));
  for (const { path, experiments } of visits.slice(0, lessons.length)) {
    for (const id of experiments) rows.push(await experimentRow(page, path, id));
  }
  return rows;
}

export const suite: Suite = () => onServedPages(measure);
