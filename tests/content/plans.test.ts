import { globSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { checkTopics } from '../../src/components/site/lesson-topics.ts';
import { lessonIdIn, readFirst } from '../../src/components/site/reading-order.ts';
import { idOfView } from '../../src/lib/outline.ts';

const read = (path) => readFileSync(`src/content/${path}`, 'utf8');
const plans = parse(read('course-plans.yaml'));
const topics = parse(read('topics.yaml')).groups.flatMap((group) => Object.keys(group.topics));

const lessons = globSync('*/*.mdx', { cwd: 'src/content' })
  .flatMap((path) => {
    const [chapter, name] = path.split(/[\\/.]/);
    const data = parse(/^---\n(.*?)\n---/s.exec(read(path))?.[1] ?? '{}');
    const views = read(path).match(/components\/\w+\/exercises\/\w+\.svelte/g) ?? [];
    const lesson = { id: lessonIdIn(chapter, name), chapter, exercises: views.map(idOfView) };
    return data.minutes && !data.draft ? { ...lesson, data: { needs: [], ...data } } : [];
  })
  .sort((a, b) => a.data.order - b.data.order);
const lessonOf = (id) => lessons.find((lesson) => lesson.id === id);
const idsOf = (some) => some.map(({ id }) => id);

describe.each(Object.entries(plans))('the %s-week plan', (_, { weeks }) => {
  const planned = weeks.flatMap((week) => week.lessons);

  test('has each lesson once, after all that it needs', () => {
    expect(new Set(planned).size).toBe(planned.length);
    for (const [at, id] of planned.entries())
      expect(planned.slice(0, at), id).toEqual(
        expect.arrayContaining(idsOf(readFirst(lessonOf(id), lessons))),
      );
  });

  test('sets homework from the week’s own lessons', () => {
    for (const week of weeks) {
      const taught = week.lessons.flatMap((id) => lessonOf(id).exercises);
      expect(taught, week.title).toEqual(expect.arrayContaining(week.homework));
    }
  });
});

test('four weeks are the cores, and eight reach every topic', () => {
  expect([plans.four.weeks.length, plans.eight.weeks.length]).toEqual([4, 8]);
  const [four, eight] = [plans.four, plans.eight].map(({ weeks }) =>
    weeks.flatMap((week) => week.lessons.map(lessonOf)),
  );
  expect(idsOf(four).sort()).toEqual(idsOf(lessons.filter(({ data }) => !data.further)).sort());
  expect(new Set(eight.flatMap(({ data }) => Object.keys(data.topics)))).toEqual(new Set(topics));
});

test('no core lesson needs one that goes further', () => {
  const needed = lessons
    .filter(({ data }) => !data.further)
    .flatMap((lesson) => readFirst(lesson, lessons));
  expect(needed.length).toBeGreaterThan(0);
  expect(idsOf(needed.filter(({ data }) => data.further))).toEqual([]);
});

test('an author’s slip in the front matter is named', () => {
  const check = (given) => () =>
    checkTopics('a/b', { teaches: {}, ...given }, [{ name: 'Game' }], [{ id: 'trees' }]);
  expect(check({ topics: { tree: ['Game'] } })).toThrow('“tree”, which is not in topics.yaml');
  expect(check({ topics: { trees: ['Gme'] } })).toThrow('names Gme');
  const early = { id: 'a', data: { needs: ['b'] } };
  expect(() => readFirst(early, [early, { id: 'a/b', data: { needs: [] } }])).toThrow('no earlier');
});
