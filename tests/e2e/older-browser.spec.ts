import { isTooNew, namesUnder } from '../engines/compatibility/data.ts';
import { CODE, typeProgram } from './answering.ts';
import { button, expect, open, test } from './support.ts';

/** Misspelt, these are unknown to the browser, which drops them and fails `@supports` as an old one does. */
const NEWER_CSS =
  /light-dark\(|color-mix\(|(?<=:)has\(|(?<=@)container|container(?=(-type)?:)|cqw|subgrid/g;
const withoutPopover = (text) => text.replace(/(?<=[Pp])opover(?!\.[\w-]{8}\.js)/g, 'opunder');

const NEWER_METHODS = ['Array', 'Map', 'Object', 'Promise', 'Set', 'String'].flatMap((owner) =>
  namesUnder(`javascript.builtins.${owner}`)
    .filter((name) => isTooNew(`javascript.builtins.${owner}.${name}`))
    .map((name) => [owner, name]),
);

test('a browser as old as the oldest draws in colour, opens the contents and runs code', async ({
  page,
}) => {
  const polyfills = [];
  page.on('request', (request) => /popover/.test(request.url()) && polyfills.push(request.url()));
  const colours = async () => {
    await page.goto('dungeons/');
    const floor = page.locator('.floor-plan .floor').first();
    const fills = [];
    for (const colorScheme of ['light', 'dark'] as const) {
      await page.emulateMedia({ colorScheme });
      fills.push(await floor.evaluate((mark) => getComputedStyle(mark).fill));
    }
    return fills;
  };
  await page.setViewportSize({ width: 360, height: 740 });
  const modern = await colours();
  expect([new Set([...modern, 'rgb(0, 0, 0)']).size, polyfills]).toEqual([3, []]);

  await page.addInitScript((methods) => {
    for (const [owner, name] of methods) {
      for (const holder of [window[owner], window[owner].prototype]) {
        Reflect.deleteProperty(holder, name);
      }
    }
  }, NEWER_METHODS);
  await page.route(/\/$|\.css$|\/popover\./, async (route) => {
    const response = await route.fetch();
    const body = withoutPopover(await response.text());
    const isScript = route.request().resourceType() === 'script';
    await route.fulfill({ response, body: isScript ? body : body.replace(NEWER_CSS, 'x$&') });
  });
  await page.route(/browser-worker/, async (route) => {
    const response = await route.fetch();
    const body = `WebAssembly.validate = () => false;${await response.text()}`;
    await route.fulfill({ response, body });
  });
  expect(await colours()).toEqual(modern);
  expect(await page.evaluate(() => [].toSorted)).toBeUndefined();

  const contents = page.getByRole('navigation', { name: 'Contents' });
  await expect(contents).toBeHidden();
  await expect.poll(() => page.evaluate(() => 'popunder' in document.body)).toBe(true);
  await button(page, 'Contents').click();
  await expect(contents).toBeInViewport();
  await page.keyboard.press('Escape');
  await expect(contents).toBeHidden();

  const exercise = await open(page, `embed/${CODE}/`, CODE);
  const python = exercise.getByRole('radio', { name: 'Python' });
  await python.check();
  await expect(python).toHaveCSS('border-top-width', '2px');
  await typeProgram(exercise, 'def fewest_cuts(segments): return []');
  await button(exercise, 'Run the tests').click();
  await expect(exercise).toContainText('too old to run Python. Update it, or choose JavaScript.');
  await exercise.getByRole('radio', { name: 'JavaScript' }).check();
  await typeProgram(exercise, 'function fewestCuts() { return []; }');
  await button(exercise, 'Run the tests').click();
  await expect(exercise.locator('.trace-viewer')).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
