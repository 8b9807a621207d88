import AxeBuilder from '@axe-core/playwright';
import { LinkChecker } from 'linkinator';
import { overweight, watchWeight } from '../../bench/weight.ts';
import { sample } from '../support/sample.ts';
import {
  embedIds,
  exerciseIds,
  lessons,
  outline,
  siteFolder,
  sitemapPaths,
  wakeAll,
} from './pages.ts';
import { expect, test } from './support.ts';

function layoutFaults() {
  const { scrollWidth, clientWidth } = document.documentElement;
  const isTiny = (text) => {
    const { a, b } = text.getScreenCTM();
    const size = parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b);
    return text.checkVisibility() && text.getBoundingClientRect().width > 0 && size < 11.9;
  };
  const cueFails = ({ dataset }) => !document.getElementById(dataset.cue);
  const trapsThumb = (element) =>
    element instanceof HTMLElement || element instanceof SVGSVGElement
      ? getComputedStyle(element).touchAction === 'none' && element.clientWidth > clientWidth * 0.85
      : false;
  return [
    ...[...document.querySelectorAll('.figure *')]
      .filter(trapsThumb)
      .map(() => 'a thumb cannot scroll past a figure'),
    ...(scrollWidth > clientWidth ? ['scrolls sideways'] : []),
    ...[...document.querySelectorAll('svg text')]
      .filter(isTiny)
      .map((text) => `tiny label: ${text.textContent}`),
    ...[...document.querySelectorAll('[data-cue]')]
      .filter(cueFails)
      .map((cue) => `cue without a figure: ${cue.textContent}`),
  ];
}

async function axeFaults(page) {
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ['violations'] })
    .setLegacyMode()
    .analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

for (const path of [...sitemapPaths, '404.html']) {
  test(`/${path} is accessible, fits a phone and keeps to its budget`, async ({
    page,
    baseURL,
  }) => {
    const weigh = watchWeight(page, siteFolder, baseURL);
    const [own, strangers] = [[], []];
    page.on('request', (request) => {
      const address = request.url();
      if (address.startsWith(baseURL)) own.push(address.slice(baseURL.length));
      else if (/^http/.test(address)) strangers.push(address);
    });
    await page.goto(path);
    await wakeAll(page);

    const isLesson = lessons.some((lesson) => lesson.minutes && lesson.path === `/${path}`);
    if (isLesson) {
      expect.soft(await page.locator('.lesson-cell').count(), 'runnable cells').toBeGreaterThan(0);
      expect.soft(overweight(weigh())).toEqual([]);
      const named = await page.locator('meta[name=release]').getAttribute('data-files');
      const unnamed = own.filter((file) => /\.\w+$/.test(file) && !named.includes(file));
      expect.soft(unnamed, 'not kept for offline').toEqual([]);
    }
    expect.soft(strangers).toEqual([]);
    const ids = await page.locator('.figure').evaluateAll((figures) => figures.map(({ id }) => id));
    expect.soft(ids.filter((id) => !embedIds.includes(id) && !/^own-/.test(id))).toEqual([]);
    if (sample(sitemapPaths, 8, 1).includes(path)) expect.soft(await axeFaults(page)).toEqual([]);

    await page.emulateMedia({ colorScheme: 'dark' });
    // 640 px is a desktop window at 200% zoom.
    for (const width of [640, 360]) {
      await page.setViewportSize({ width, height: 740 });
      await expect.poll(() => page.evaluate(layoutFaults)).toEqual([]);
    }
    if (!isLesson || sample(sitemapPaths, 6).includes(path))
      expect(await axeFaults(page)).toEqual([]);
  });
}

test('every link and fragment leads somewhere', async ({ baseURL }) => {
  const { links } = await new LinkChecker().check({
    path: baseURL,
    recurse: true,
    checkFragments: true,
    concurrency: 8,
    linksToSkip: async (link) => new URL(link).origin !== new URL(baseURL).origin,
  });
  expect(links.length).toBeGreaterThan(sitemapPaths.length);
  expect(
    links.filter(({ state }) => state === 'BROKEN').map(({ url, parent }) => `${url} in ${parent}`),
  ).toEqual([]);
});

test('every lesson has two exercises, every chapter all four kinds, and each exercise one lesson', () => {
  for (const chapter of outline) {
    const taught = chapter.lessons.filter(({ minutes }) => minutes);
    for (const { exercises } of taught) expect(exercises.length).toBeGreaterThanOrEqual(2);
    const kinds = taught.flatMap(({ exercises }) => exercises.map(({ kind }) => kind));
    expect(new Set(kinds).size).toBe(4);
    expect(kinds.filter((kind) => kind === 'code').length).toBeGreaterThanOrEqual(2);
  }
  expect(lessons.flatMap(({ exercises }) => exercises.map(({ id }) => id)).sort()).toEqual(
    exerciseIds.toSorted(),
  );
});
