import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openProgressStore } from '../../../src/lib/progress/progress-store.ts';
import { readProgressFile, writeProgressFile } from '../../../src/lib/progress/file.ts';
import { resetExercise } from '../../../src/lib/progress/merge.ts';
import { summarise } from '../../../src/lib/progress/record.ts';
import { memoryStore, setAside } from '../../../src/lib/store.ts';
import { altered, damaged, expectResultOrInputError } from '../../support/damage.ts';

const attempt = (at, score, more = {}) => ({
  at,
  round: at,
  seed: at,
  tries: [{ move: 1 }],
  hints: [],
  score,
  ...more,
});

test('an exercise keeps its best score, its first, its attempts and its hints', () => {
  const attempts = [
    attempt(1, 0.5, { hints: [2, 1] }),
    attempt(2, 1),
    attempt(3, 0),
    attempt(4, 0, { tries: [] }),
  ];
  expect(summarise({ attempts })).toMatchObject({ best: 1, first: 0.5, attempts: 3, hints: 3 });
});

test('the work of two learners, and two exercises of one, do not mix', () => {
  const store = memoryStore();
  openProgressStore(store, 'a', 0).write('one', { attempts: [attempt(1, 1)] });
  openProgressStore(store, 'a', 0).write('two', { attempts: [attempt(1, 0.5)] });
  expect(openProgressStore(store, 'a', 0).ids()).toEqual(['one', 'two']);
  expect(openProgressStore(store, 'ab', 0).read('one').attempts).toEqual([]);
});

test('a reset clears the score and deals a fresh instance', () => {
  const progressStore = openProgressStore(memoryStore(), 'a', 0);
  progressStore.write('one', { attempts: [attempt(3, 1)] });
  resetExercise(progressStore, 'one', 9);
  expect(summarise(progressStore.read('one'))).toMatchObject({ best: 0, attempts: 0 });
  expect(progressStore.read('one').attempts[0].round).toBe(4);
});

test('damaged and newer data are each kept aside, never wiped', () => {
  const store = memoryStore();
  const texts = ['{"version":1,"rec', '{"version":4,"record":{"attempts":[]}}'];
  for (const text of texts) {
    store.set('progress:a:one', text);
    expect(openProgressStore(store, 'a', 0).read('one').attempts).toEqual([]);
  }
  expect(store.keys().map(store.get)).toEqual(texts);
});

test('work that a tab of the older release set aside is still there, until it is reset', () => {
  const store = memoryStore();
  const progressStore = openProgressStore(store, 'a', 0);
  for (const at of [1, 2]) {
    progressStore.write('one', {
      attempts: [...progressStore.read('one').attempts, attempt(at, 1)],
    });
    setAside(store, 'progress:a:one', store.get('progress:a:one'));
  }
  expect(progressStore.ids()).toEqual(['one']);
  expect(summarise(progressStore.read('one')).attempts).toBe(2);
  resetExercise(progressStore, 'one', 9);
  expect(store.keys()).toEqual(['progress:a:one']);
});

describe('the progress file', () => {
  const sample = readFileSync('tests/samples/progress/file-v1.json', 'utf8');
  const latest = readFileSync('tests/samples/progress/file-v2.json', 'utf8');

  test('version 1 opens whole, as saved on any system', () => {
    const progress = readProgressFile(`\uFEFF${sample.replaceAll('\n', '\r\n')}`);
    const { records, homework } = JSON.parse(sample);
    expect(progress).toMatchObject({ records, homework: [homework], active: 'a1' });
    expect(readProgressFile(writeProgressFile(progress))).toEqual(progress);
    expect(summarise(progress.homework[0].records['cutting-write-sweep']).best).toBe(1);
  });

  test('version 2 opens whole', () => {
    expect(JSON.parse(writeProgressFile(readProgressFile(latest)))).toEqual(JSON.parse(latest));
  });

  test('names what is wrong', () => {
    expect(() => readProgressFile('[1]')).toThrow(/not a Solvable progress file/);
    expect(() => readProgressFile(sample.slice(0, 200))).toThrow(/cut short/);
    expect(() => readProgressFile(JSON.stringify({ ...JSON.parse(sample), version: 5 }))).toThrow(
      /newer/,
    );
  });

  test.each([sample, latest])('survives damage (%#)', async (sample) => {
    await expectResultOrInputError(damaged(sample), readProgressFile);
    await expectResultOrInputError(
      altered(JSON.parse(sample)).map((value) => JSON.stringify(value)),
      readProgressFile,
    );
  });
});
