import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { openProgressStore } from '../../../src/lib/progress/progress-store.ts';
import { candidatesFor, chooseReview, isDue } from '../../../src/lib/review/choose.ts';
import { reasonFor } from '../../../src/lib/review/reason.ts';
import { beginItem, freshRound, resultOf, sessionSchema } from '../../../src/lib/review/session.ts';
import { DAY, HOUR, standingOf } from '../../../src/lib/review/standing.ts';

const NOW = 1000 * DAY;
const KINDS = ['predict', 'perform', 'break', 'code'];
const lessonOf = (chapter, name) => ({
  path: `/${chapter}/${name}/`,
  title: name,
  minutes: 10,
  exercises: KINDS.map((kind) => ({ id: `${chapter}-${name}-${kind}`, kind })),
});
const outline = ['a', 'b', 'c'].map((id) => ({
  id,
  lessons: ['one', 'two', 'elsewhere'].map((name) => lessonOf(id, name)),
}));
const ids = outline.flatMap(({ lessons }) =>
  lessons.flatMap(({ exercises }) => exercises.map(({ id }) => id)),
);

const attempt = (daysAgo, score, ...mistakes) => ({
  at: NOW - daysAgo * DAY,
  round: 0,
  seed: 1,
  hints: [],
  tries: [...mistakes.map((mistake) => ({ move: 0, mistake })), { move: 1 }],
  score,
  finished: true,
});
const candidates = (history) => candidatesFor(outline, (id) => history[id] ?? []);
const idsOf = (list) => list.map(({ exercise }) => exercise.id);
const daysTrusted = (...days) => {
  const { at, dueAt } = standingOf(days.map((daysAgo) => attempt(daysAgo, 1)));
  return (dueAt - at) / DAY;
};

test('a right answer is trusted for longer after each day on which it was right, until a miss', () => {
  expect([daysTrusted(9), daysTrusted(9, 8.9), daysTrusted(9, 5), daysTrusted(1, 9, 5)]).toEqual([
    3, 3, 7, 16,
  ]);
  const { at, dueAt } = standingOf([
    attempt(9, 1),
    attempt(7, 1),
    attempt(5, 0, 'x'),
    attempt(1, 1),
  ]);
  expect(dueAt - at).toBe(3 * DAY);
});

test('only studied lessons are offered, and closing problems once all their chapter’s are', () => {
  expect(candidates({})).toEqual([]);
  const one = { 'a-one-code': [attempt(1, 1)] };
  expect(idsOf(candidates(one))).toEqual(['a-one-predict', 'a-one-perform', 'a-one-break']);
  expect(idsOf(candidates({ ...one, 'a-two-break': [attempt(1, 1)] }))).toContain(
    'a-elsewhere-predict',
  );
});

test('mistakes come first, then what is longest overdue, and each says why', () => {
  const chosen = chooseReview(
    candidates({
      'a-one-predict': [attempt(30, 1), attempt(3, 0.5, 'early', 'late', 'late')],
      'b-one-predict': [attempt(4, 1)],
      'c-one-predict': [attempt(21, 1)],
    }),
    NOW,
  );
  expect(chosen.slice(0, 4).map((each) => reasonFor(each, { late: 'Cut too late' }, NOW))).toEqual([
    'You scored 50% on this 3 days ago. Your most common mistake: “Cut too late”. You last got it right 4 weeks ago.',
    'You last got this right 3 weeks ago. Can you still do it?',
    'You last got this right 4 days ago. Can you still do it?',
    'You have worked on “one”, but not on this yet.',
  ]);
});

test('a reason does not give a closing problem’s method away', () => {
  const [closing] = candidates({ 'a-elsewhere-predict': [attempt(2, 0, 'x')] });
  expect(reasonFor(closing, { x: 'Did not sort by end' }, NOW)).toBe(
    'You scored 0% on this 2 days ago.',
  );
});

test('nothing is due on the day, and work left half done today is left alone', () => {
  const half = { ...attempt(0.1, 0.5), finished: false };
  const all = candidates({ 'a-one-predict': [attempt(0.1, 0, 'x')], 'a-one-perform': [half] });
  expect(all.filter((each) => isDue(each, NOW))).toEqual([]);
  expect(idsOf(all.filter((each) => isDue(each, NOW + 12 * HOUR)))).toEqual(['a-one-predict']);
  expect(idsOf(chooseReview(all, NOW))).toEqual(['a-one-predict', 'a-one-break']);
});

test('any history gives ten minutes, with what is due, and chapters mixed where they can be', async () => {
  const anyAttempt = fc
    .tuple(fc.integer({ min: -2, max: 200 }), fc.constantFrom(0, 0.5, 1))
    .map((each) => attempt(...each));
  await fc.assert(
    fc.property(
      fc.dictionary(fc.constantFrom(...ids), fc.array(anyAttempt, { maxLength: 3 })),
      (history) => {
        const all = candidates(history);
        const chosen = chooseReview(all, NOW);
        const minutes = chosen.reduce((sum, each) => sum + each.minutes, 0);
        expect(minutes).toBeLessThanOrEqual(10.5);
        if (chosen.length < all.length) expect(minutes).toBeGreaterThan(7.5);
        expect(new Set(chosen).size).toBe(chosen.length);
        expect(chosen.some((each) => isDue(each, NOW))).toBe(all.some((each) => isDue(each, NOW)));
        const chapters = chosen.map(({ exercise }) => exercise.chapter.id);
        const most = Math.max(
          0,
          ...chapters.map((id) => chapters.filter((each) => each === id).length),
        );
        const repeats = chapters.filter((id, at) => id === chapters[at - 1]).length;
        expect(repeats).toBe(Math.max(0, 2 * most - chapters.length - 1));
      },
    ),
  );
});

test('an item gets an instance that was never shown, once, and keeps the earlier work', () => {
  const held = new Map();
  const store = openProgressStore(
    { get: (key) => held.get(key), set: (key, text) => held.set(key, text) },
    'practice',
    0,
  );
  expect(freshRound(store.read('x'))).toBe(1);
  store.write('x', { attempts: [attempt(1, 1)] });
  const item = { id: 'x', reason: '', round: freshRound(store.read('x')) };
  beginItem(store, item, NOW);
  beginItem(store, item, NOW + 1);
  expect(store.read('x').attempts).toMatchObject([attempt(1, 1), { round: 1, at: NOW, tries: [] }]);
  expect(resultOf(store, item)).toBeUndefined();
});

test('version 1 of a review under way opens', () => {
  const { value } = JSON.parse(readFileSync('tests/samples/review/session-1.json', 'utf8'));
  expect(v.parse(sessionSchema, value)).toEqual(value);
});
