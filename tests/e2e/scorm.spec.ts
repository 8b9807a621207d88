import { unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { assignmentPath, readAssignmentLink } from '../../src/lib/classroom/assignment.ts';
import { learnerSeed, revisionsOf } from '../../src/lib/classroom/model.ts';
import { scormPackage } from '../../src/lib/classroom/scorm-package.ts';
import { catalogue } from '../../src/lib/exercise/catalogue.ts';
import { answerPrediction, CODE, PREDICT } from './answering.ts';
import { hostOnSameSite, moodle, test } from './platforms.ts';
import { button, downloaded, expect, wake } from './support.ts';

const [SCORE, STATUS] = ['cmi.core.score.raw', 'cmi.core.lesson_status'];
const LAUNCHERS = {
  first: 'tests/samples/classroom/scorm-launcher-v1.txt',
  latest: 'src/components/classroom/scorm/launcher.js',
};
const homework = {
  id: 'hw1',
  title: 'Melting',
  note: '',
  due: '',
  exercises: [PREDICT],
  ...revisionsOf([catalogue.get(PREDICT)]),
};

const zipOf = (launcher, site, assignment = homework) =>
  unzipSync(
    scormPackage(
      assignment,
      site + assignmentPath(assignment).slice(1),
      readFileSync(LAUNCHERS[launcher], 'utf8'),
    ),
  );

async function doHomework(course, id = homework.id) {
  await course.locator('.checklist li a').first().click();
  await answerPrediction(await wake(course, PREDICT), { learnerSeed: learnerSeed(id, 's42') });
}

test('a SCORM zip takes the name, reports the score and time, and resumes on another device', async ({
  page,
  browser,
  host,
}) => {
  await page.goto('teach/assign/');
  await page.getByText('Lessons and exercises in Cutting').click();
  await page.getByRole('checkbox', { name: `${catalogue.get(PREDICT).title} Predict` }).check();
  await button(page, 'Make the link').click();
  const link = await page.getByLabel('Link for your students').inputValue();
  const { id } = readAssignmentLink(link, catalogue.values());
  await page.getByText('For Moodle or Canvas').click();
  const zip = await downloaded(page, button(page, 'Download SCORM zip'));
  const platform = moodle(host, unzipSync(zip));

  const { course } = await platform.launch(page);
  await expect(course.getByText('Working as Student One')).toBeVisible();
  await page.evaluate(() =>
    frames[0].postMessage({ subject: 'solvable.report', score: 77, complete: true }, '*'),
  );
  await expect.poll(() => platform.kept).toMatchObject({ [SCORE]: '0', [STATUS]: 'incomplete' });
  await doHomework(course, id);
  await expect.poll(() => platform.kept).toMatchObject({ [SCORE]: '100', [STATUS]: 'completed' });
  await platform.leave(page);
  await expect.poll(() => platform.kept.time).toMatch(/^00:0\d:\d\d$/);
  expect(platform.kept.time).not.toBe('00:00:00');

  const device = await browser.newPage();
  await expect((await platform.launch(device)).course.locator('[data-total]')).toHaveText('100%');
  await device.close();
});

test('the platform gets the total by points, and the page still shows it after the due time', async ({
  page,
  browser,
  host,
  baseURL,
}) => {
  const weighted = {
    ...homework,
    exercises: [PREDICT, CODE],
    points: { [PREDICT]: 3, [CODE]: 7 },
    due: '2090-01-10',
    late: { percent: 50 },
  };
  const platform = moodle(host, zipOf('latest', baseURL, weighted));
  await doHomework((await platform.launch(page)).course);
  await expect.poll(() => platform.kept[SCORE]).toBe('30');
  await platform.leave(page);

  const device = await browser.newPage();
  await device.clock.setFixedTime('2090-02-01');
  await expect((await platform.launch(device)).course.locator('[data-total]')).toHaveText('30%');
  await device.close();
});

for (const launcher of ['first', 'latest']) {
  test(`with the ${launcher} launcher, a lost save is made good and a new attempt starts empty`, async ({
    page,
    context,
    baseURL,
  }) => {
    const platform = moodle(await hostOnSameSite(context, baseURL), zipOf(launcher, baseURL));
    let lost = 0;
    platform.loses = (changes) => changes[SCORE] > 99 && lost++ === 0;
    await doHomework((await platform.launch(page)).course);
    await expect.soft
      .poll(() => platform.kept, { timeout: 8000 })
      .toMatchObject({ [SCORE]: '100', [STATUS]: 'completed' });
    expect(lost).toBeGreaterThan(0);

    await page.goto('assignment/');
    await expect.soft(page.getByText('Open the link from your teacher')).toBeVisible();
    await expect.soft(page.getByText('Student One')).toHaveCount(0);

    platform.kept = {};
    const { course } = await platform.launch(page);
    await expect.soft(course.locator('[data-total]')).toHaveText('0%');
    await expect.poll(() => platform.kept['cmi.suspend_data']).toBeTruthy();
    expect(platform.kept[SCORE]).toBe('0');
  });

  test(`with the ${launcher} launcher, work done with no network arrives when it is back`, async ({
    context,
    baseURL,
  }) => {
    // Its own page, since the browser logs each failed request as an error.
    const page = await context.newPage();
    const host = await hostOnSameSite(context, baseURL);
    const platform = moodle(host, zipOf(launcher, baseURL));
    const frames = await platform.launch(page);
    await frames.course.locator('.checklist li a').click();
    const root = await wake(frames.course, PREDICT);
    host.isDown = true;
    await context.setOffline(true);
    await answerPrediction(root, { learnerSeed: learnerSeed(homework.id, 's42') });
    const where = launcher === 'first' ? frames.course : frames.launcher;
    const warning = where.getByText('have not reached the learning platform');
    await expect(warning).toBeVisible();
    expect(platform.kept[SCORE]).toBe('0');

    host.isDown = false;
    await context.setOffline(false);
    await expect.poll(() => platform.kept).toMatchObject({ [SCORE]: '100', [STATUS]: 'completed' });
    await expect(warning).toBeHidden();
    await page.close();
  });
}

test('a preview saves nothing, then or later', async ({ page, host, baseURL }) => {
  const platform = moodle(host, zipOf('latest', baseURL));
  await platform.launch(page);
  await expect.poll(() => platform.kept['cmi.suspend_data']).toBeTruthy();
  await platform.leave(page);

  const preview = { 'cmi.core.lesson_mode': 'browse', 'cmi.core.credit': 'no-credit' };
  const { launcher, course } = await platform.launch(page, preview);
  await expect(launcher.getByRole('status')).toContainText('This is a preview');
  await doHomework(course);
  await platform.leave(page);
  await expect((await platform.launch(page)).course.locator('[data-total]')).toHaveText('0%');
  expect(platform.kept).toMatchObject({ [SCORE]: '0', [STATUS]: 'incomplete' });
});

test('a course that does not answer is explained, and the visit completes nothing', async ({
  page,
  host,
}) => {
  const platform = moodle(host, zipOf('latest', `${host.address}gone/`));
  const { launcher } = await platform.launch(page);
  await expect(launcher.getByRole('status')).toContainText(/127\.0\.0\.1:\d+ has not answered/);
  await platform.leave(page);
  await expect.poll(() => platform.kept[STATUS]).toBe('incomplete');
});
