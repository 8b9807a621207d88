import { unzipSync } from 'fflate';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { readAssignmentLink } from '../../src/lib/classroom/assignment.ts';
import { learnerSeed } from '../../src/lib/classroom/model.ts';
import { catalogue } from '../../src/lib/exercise/catalogue.ts';
import { answerPrediction, PREDICT } from './answering.ts';
import { button, downloaded, expect, open, test as base, wake } from './support.ts';

/** Another origin, on its own port, that serves whatever the test puts in `files`. */
const test = base.extend({
  host: async ({ page: _page }, use) => {
    const files = {};
    const server = createServer(({ url }, response) =>
      response
        .setHeader('content-type', url.endsWith('.js') ? 'text/javascript' : 'text/html')
        .end(files[url.slice(1)] ?? ''),
    ).listen(0, '127.0.0.1');
    await once(server, 'listening');
    await use({ files, address: `http://127.0.0.1:${server.address().port}/` });
    server.closeAllConnections();
    server.close();
  },
});

const SPLICE_HOST = `<script>
  var heard = [];
  addEventListener('message', ({ data, source }) => {
    heard.push(data);
    if (data.subject === 'SPLICE.reportScoreAndState') localStorage.state = JSON.stringify(data.state);
    if (data.subject !== 'SPLICE.getState') return;
    const state = JSON.parse(localStorage.state ?? 'null');
    source.postMessage({ subject: 'SPLICE.getState.response', message_id: data.message_id, state }, '*');
  });
</script>`;
const lastHeard = (page, subject) =>
  page.evaluate((wanted) => window.heard.findLast((each) => each.subject === wanted), subject);

async function embed(page, host, id) {
  const root = await open(page, `embed/${id}/`, id);
  await button(root, 'Copy embed code').click();
  host.files[''] =
    SPLICE_HOST + (await root.getByRole('textbox', { name: 'Embed code' }).inputValue());
  await page.goto(host.address);
  return wake(page.frameLocator('iframe'), id);
}

test('an embedded exercise reports its height, score and state, and gets its state back', async ({
  page,
  host,
}) => {
  const root = await embed(page, host, PREDICT);
  await expect
    .poll(async () => (await lastHeard(page, 'lti.frameResize'))?.height)
    .toBeGreaterThan(200);
  await answerPrediction(root);
  await expect
    .poll(async () => (await lastHeard(page, 'SPLICE.reportScoreAndState'))?.score)
    .toBe(1);
  await page.reload();
  await expect(root).toHaveAttribute('data-finished');

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(root.locator('.score')).toHaveText('Not tried yet');
});

for (const version of [1, 2]) {
  test(`an exercise’s state of version ${version} comes back from its host`, async ({
    page,
    host,
  }) => {
    const root = await embed(page, host, 'cutting-write-sweep');
    const state = readFileSync(`tests/samples/progress/embed-state-v${version}.json`, 'utf8');
    await page.evaluate((text) => localStorage.setItem('state', text), state);
    await page.reload();
    await expect(root.locator('.score')).toContainText('Best 100%');
    await root.getByRole('radio', { name: 'Type it' }).check();
    await expect(root).toContainText('// A draft that was never run');
  });
}

test('an embedded figure comes back at its step', async ({ page, host }) => {
  const slider = (await embed(page, host, 'cutting-sweep')).getByRole('slider', {
    name: 'Step',
    exact: true,
  });
  await page.waitForLoadState('networkidle');
  await slider.fill('5');
  await expect
    .poll(async () => (await lastHeard(page, 'SPLICE.reportScoreAndState'))?.state.value.step)
    .toBe(5);
  await page.reload();
  await page.waitForLoadState('networkidle');
  await expect(slider).toHaveValue('5');
});

test('a SCORM zip takes the name, reports the score and resumes on another device', async ({
  page,
  browser,
  host,
}) => {
  await page.goto('teach/assign/');
  await page.getByText('Lessons and exercises in Cutting').click();
  await page.getByRole('checkbox', { name: `${catalogue.get(PREDICT).title} Predict` }).check();
  await button(page, 'Make the link').click();
  const { id } = readAssignmentLink(
    await page.getByLabel('Link for your students').inputValue(),
    catalogue.values(),
  );
  Object.assign(host.files, unzipSync(await downloaded(page, button(page, 'Download SCORM zip'))));
  host.files['scorm12.js'] = readFileSync('node_modules/scorm-again/dist/scorm12.min.js');

  async function launch(on, core, suspendData = '') {
    const cmi = {
      core: { student_id: 's42', student_name: 'One, Student', ...core },
      suspend_data: suspendData,
    };
    host.files[''] = `<script src="scorm12.js"></script>
      <script>var API = new Scorm12API({ logLevel: 5 }); API.loadFromJSON(${JSON.stringify(cmi)}, 'cmi');</script>
      <iframe src="index.html" width="1000" height="700"></iframe>`;
    await on.goto(host.address);
    return on.frameLocator('iframe').frameLocator('iframe');
  }
  const value = (name) => page.evaluate((element) => window.API.LMSGetValue(element), name);

  const course = await launch(page, {});
  await expect(course.getByText('Working as Student One')).toBeVisible();
  await expect.poll(() => value('cmi.core.lesson_status')).toBe('incomplete');
  await page.evaluate(() =>
    frames[0].postMessage({ subject: 'solvable.report', score: 77, complete: true }, '*'),
  );
  await course.locator('.checklist li a').click();
  const root = await wake(course, PREDICT);
  expect(await value('cmi.core.score.raw')).toBe('0');
  await answerPrediction(root, { learnerSeed: learnerSeed(id, 's42') });
  await expect.poll(() => value('cmi.core.score.raw')).toBe('100');
  expect(await value('cmi.core.lesson_status')).toBe('completed');
  const suspendData = await value('cmi.suspend_data');

  const device = await browser.newPage();
  await expect((await launch(device, {}, suspendData)).locator('[data-total]')).toHaveText('100%');
  await expect((await launch(device, { student_id: 's43' })).locator('[data-total]')).toHaveText(
    '0%',
  );
  await device.close();
});
