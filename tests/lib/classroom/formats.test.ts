import { strFromU8, unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import {
  assignmentPath,
  exerciseCode,
  readAssignmentLink,
} from '../../../src/lib/classroom/assignment.ts';
import { readHandIns } from '../../../src/lib/classroom/hand-in.ts';
import { scormPackage } from '../../../src/lib/classroom/scorm-package.ts';
import {
  attemptIn,
  packSuspendData,
  resumeFromSuspendData,
} from '../../../src/lib/classroom/scorm-state.ts';
import { draftSchema, questionDraftSchema } from '../../../src/lib/classroom/setting/draft.ts';
import { catalogue } from '../../../src/lib/exercise/catalogue.ts';
import { openProgressStore } from '../../../src/lib/progress/progress-store.ts';
import { mergeInto, recordsOf } from '../../../src/lib/progress/merge.ts';
import { summarise } from '../../../src/lib/progress/record.ts';
import { sessionSchema } from '../../../src/lib/review/session.ts';
import { memoryStore } from '../../../src/lib/store.ts';
import { packToken } from '../../../src/lib/token.ts';
import { altered, damaged, expectResultOrInputError } from '../../support/damage.ts';
import { student } from '../../support/students.ts';

const codeInVersion2 = JSON.parse(readFileSync('tests/samples/progress/file-v2.json', 'utf8'))
  .homework[0].records['cutting-write-sweep'].attempts;
const ids = [...catalogue.keys()];
const everything = {
  id: 'hw1',
  title: '<b>第1回</b> & more',
  note: 'Two\nlines',
  due: '2027-01-10',
  exercises: ids,
};

describe('an assignment link', () => {
  const link = `https://school.example${assignmentPath(everything)}`;
  const read = (text) => readAssignmentLink(text, catalogue.values());

  test('holds the whole course in a chat message', () => {
    expect(new Set(ids.map(exerciseCode)).size).toBe(ids.length);
    expect(read(`Homework: <${link.slice(0, 70)}\r\n${link.slice(70)}>.`)).toEqual(everything);
    expect(link.length).toBeLessThan(150 + 4 * ids.length);
  });

  test('names what is wrong', () => {
    expect(() => read(link.slice(0, -9))).toThrow(/cut short/);
    expect(() => read('https://school.example/')).toThrow(/not an assignment link/);
    expect(() => read(packToken([3]))).toThrow(/newer/);
    expect(() => readAssignmentLink(link, [...catalogue.values()].slice(1))).toThrow(/newer/);
  });

  test('survives damage', async () => {
    await expectResultOrInputError(damaged(link), read);
    await expectResultOrInputError(
      altered([1, 'a', 'b', '', '', exerciseCode(ids[0])]).map(packToken),
      read,
    );
  });
});

test('a version 2 hand-in opens with each program’s language', () => {
  const [{ work }] = readHandIns(readFileSync('tests/samples/classroom/hand-in-v2.txt', 'utf8'));
  expect(work['cutting-write-sweep'][0].tries).toEqual(codeInVersion2[0].tries);
  expect(codeInVersion2[0].tries[1]).toMatchObject({ language: 'python', arranged: true });
});

describe('SCORM', () => {
  const summaries = (records) =>
    Object.fromEntries(Object.entries(records).map(([id, record]) => [id, summarise(record)]));
  const resumed = (data, here = {}) => {
    const progressStore = openProgressStore(memoryStore(), 'a', 0);
    mergeInto(progressStore, here);
    resumeFromSuspendData(progressStore, data, 2e12);
    return recordsOf(progressStore);
  };

  test('every exercise finished five times fits in 4,096 characters, with every score', () => {
    const rounds = [...'ABCDE'].map((name) => student(everything, name).records);
    const attemptsAt = (id) =>
      rounds.map((records, round) => ({
        ...records[id].attempts[0],
        at: round + 1,
        round,
        hints: [round],
        score: ((round + id.length) % 7) / 7,
      }));
    const records = Object.fromEntries(ids.map((id) => [id, { attempts: attemptsAt(id) }]));
    const data = packSuspendData(records);
    expect(data.length).toBeLessThanOrEqual(4096);
    expect(summaries(resumed(data))).toEqual(summaries(records));
    expect(resumed(data, records)).toEqual(records);
  });

  test('version 1 of the saved state resumes with its moves', () => {
    const records = resumed(readFileSync('tests/samples/classroom/suspend-data-v1.txt', 'utf8'));
    expect(records).toEqual(
      JSON.parse(readFileSync('tests/samples/progress/file-v1.json', 'utf8')).homework.records,
    );
  });

  test('version 2 resumes with each program’s language', () => {
    const records = resumed(readFileSync('tests/samples/classroom/suspend-data-v2.txt', 'utf8'));
    expect(records['cutting-write-sweep']).toEqual({ attempts: codeInVersion2 });
  });

  test('the name of the platform’s attempt follows the token, and older state has none', () => {
    const [named, older] = ['v2-attempt', 'v2'].map((name) =>
      readFileSync(`tests/samples/classroom/suspend-data-${name}.txt`, 'utf8'),
    );
    expect(resumed(named)).toEqual(resumed(older));
    const names = [named, older, `${older}~`, ''].map((data) => attemptIn(data, 'new'));
    expect(names).toEqual(['k3x9a2', '', '', 'new']);
  });

  test('the title stays text in the zip', () => {
    const files = unzipSync(scormPackage(everything, 'https://school.example/', ''));
    expect(Object.keys(files)).toEqual(['imsmanifest.xml', 'index.html', 'launcher.js']);
    for (const name of ['imsmanifest.xml', 'index.html']) {
      expect(strFromU8(files[name])).toContain(
        '<title>&#60;b&#62;第1回&#60;/b&#62; &#38; more</title>',
      );
    }
  });
});

test('version 1 of a half-made assignment, a half-worded question and a link’s practice opens', () => {
  const read = (name) => JSON.parse(readFileSync(`tests/samples/${name}.json`, 'utf8'));
  const drafts = read('classroom/drafts-v1');
  for (const [schema, { value }] of [
    [draftSchema, drafts['draft-assignment']],
    [questionDraftSchema, drafts['draft-question']],
    [sessionSchema, read('review/link-session-1')],
  ])
    expect(v.parse(schema, value)).toEqual(value);
});
