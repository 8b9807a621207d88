import { readFileSync } from 'node:fs';
import { readAssignmentLink } from '../../src/lib/classroom/assignment.ts';
import { catalogue } from '../../src/lib/exercise/catalogue.ts';
import { pageFinder } from '../../src/lib/search/find-pages.ts';
import { lessons, siteFolder } from './pages.ts';
import { button, expect, test } from './support.ts';

const exercises = lessons.flatMap((lesson) => lesson.exercises);
const built = (name) => JSON.parse(readFileSync(`${siteFolder}/${name}.json`, 'utf8'));

async function setWork(page) {
  await button(page, 'Make the link').click();
  return readAssignmentLink(
    await page.getByLabel('Link for your students').inputValue(),
    catalogue.values(),
  );
}

test('search finds each standard name’s lesson first, and the list of topics too', () => {
  const find = pageFinder(built('search-pages'), built('search-aliases'));
  const wanted = {
    BFS: /search-instead|dive-or-flood/,
    DFS: /dive-or-flood/,
    DP: /ribbons-with-prizes/,
    'big O': /neighbours-only/,
    'big-o': /neighbours-only/,
    recursion: /a-function-that-calls-itself/,
    toposort: /what-comes-first/,
    dijkstra: /the-cheapest-way/,
    heap: /the-fewest-rows/,
    'binary search': /find-the-fatal-cut/,
    'merge sort': /neighbours-only/,
    'hash table': /topics/,
  };
  for (const [query, first] of Object.entries(wanted)) {
    const paths = find(query).map(({ page }) => page.path);
    expect.soft(paths[0], query).toMatch(first);
    expect.soft(paths, query).toContain('/topics/');
  }
});

test('a topic leads to its lesson, to what comes first, and to homework on it', async ({
  page,
}) => {
  await page.goto('topics/');
  const topic = page.locator('#shortest-paths');
  await topic.locator('summary').click();
  await expect(topic.getByText('Read first:')).toContainText(/Search instead.*Dive or flood/);
  await topic.getByRole('link', { name: 'For teachers: set this topic' }).click();

  await page.getByText('By topic').click();
  await expect(page.getByRole('checkbox', { name: 'Shortest paths' })).toBeChecked();
  await page.getByLabel(/exercises on Shortest paths/).click();
  const onTopic = exercises.filter(({ topics }) =>
    topics.some(({ id }) => id === 'shortest-paths'),
  );
  await expect(page.getByText(onTopic[0].teaches).filter({ visible: true })).toHaveCount(1);
  expect(await setWork(page)).toMatchObject({
    title: 'Shortest paths',
    exercises: onTopic.map(({ id }) => id),
  });
});

test('a week of a plan sets its own homework', async ({ page }) => {
  await page.goto('teach/');
  await page.getByRole('link', { name: /^Eight weeks/ }).click();
  await page.getByRole('link', { name: /^Set this homework: Week 2/ }).click();
  const { title, exercises } = await setWork(page);
  expect(title).toBe('Week 2: Trees and recursion');
  expect(exercises).toHaveLength(5);
  expect(exercises).toContain('tiles-write-the-swipe');
});

test('every exercise says what it teaches', () => {
  expect(exercises.filter(({ topics, teaches }) => !topics.length || !teaches)).toEqual([]);
});
