import { greatest, median, sum } from 'd3-array';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import type { Browser } from 'playwright-core';
import { SITE_FOLDER } from '../src/cli/serve.ts';
import { staticSite } from '../src/cli/static-site.ts';
import type { Outline } from '../src/lib/outline.ts';
import { showTime } from './measure.ts';
import { onServedPages } from './served-pages.ts';
import type { Row, Suite } from './suite.ts';

const BYTES_A_SECOND = 400_000 / 8;
const NETWORK = {
  offline: false,
  latency: 400,
  downloadThroughput: BYTES_A_SECOND,
  uploadThroughput: BYTES_A_SECOND,
};
const CPU_SLOWDOWN = 4;
const VISITS = 3;

const read = (path: string): string => readFileSync(SITE_FOLDER + path, 'utf8');

/** The page, and the styles and scripts that its head names. */
function bytesBeforeWaking(path: string): number {
  const html = read(`${path}index.html`);
  const files = [...html.matchAll(/<link rel="(?:stylesheet|modulepreload)" href="([^"]+)"/g)];
  return sum([html, ...files.map(([, file]) => read(file))], (text) => gzipSync(text).length);
}

/** Runs in the page. Gives the end of the first frame in which the figure takes a press. */
function watchFirstFigure(): void {
  const awake = new Promise<number>((resolve) => {
    let figure: Element | null = null;
    const look = (): void => {
      if (!figure) (figure = document.querySelector('figure.figure'))?.scrollIntoView();
      if (figure?.querySelector('[data-live] > fieldset:enabled'))
        setTimeout(() => resolve(performance.now()));
      else requestAnimationFrame(look);
    };
    look();
  });
  Object.assign(window, { awake });
}

async function timeVisit(browser: Browser, address: string): Promise<number> {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', NETWORK);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await page.addInitScript(watchFirstFigure);
  await page.goto(address, { waitUntil: 'commit' });
  const time = await page.waitForFunction(() => Reflect.get(window, 'awake'), null, {
    timeout: 120_000,
  });
  return time.jsonValue().finally(() => page.close());
}

async function medianTime(browser: Browser, address: string): Promise<number> {
  const times = [];
  for (let visit = 0; visit < VISITS; visit++) times.push(await timeVisit(browser, address));
  return median(times) ?? NaN;
}

async function measure(browser: Browser, baseURL: string): Promise<Row[]> {
  const outline: Outline = JSON.parse(read('/outline.json'));
  const paths = outline
    .flatMap((chapter) => chapter.lessons)
    .flatMap(({ path, minutes }) => (minutes ? [path] : []));
  const lessons = { first: paths[0], heaviest: greatest(paths, bytesBeforeWaking) };

  const plain = staticSite(SITE_FOLDER, '/', { compress: false }).listen(0, '127.0.0.1');
  await once(plain, 'listening');
  const plainURL = `http://127.0.0.1:${(plain.address() as AddressInfo).port}`;
  try {
    const rows: Row[] = [];
    for (const [name, path] of Object.entries(lessons)) {
      const time = await medianTime(browser, baseURL + path);
      rows.push({
        measure: `Until the first figure answers, ${name} lesson (${path})`,
        result: showTime(time),
        baseline: `${showTime(await medianTime(browser, plainURL + path))} without compression`,
        target: { text: 'under 5 s', met: time < 5000 },
      });
    }
    return rows;
  } finally {
    plain.close();
  }
}

export const suite: Suite = () => onServedPages(measure);
