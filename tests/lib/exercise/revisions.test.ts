import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, test, vi } from 'vitest';
import {
  assignmentPath,
  exerciseCode,
  readAssignmentLink,
} from '../../../src/lib/classroom/assignment.ts';
import { learnerSchema, revisionsOf } from '../../../src/lib/classroom/model.ts';
import { packSuspendData, resumeFromSuspendData } from '../../../src/lib/classroom/scorm-state.ts';
import { latestSet, revisionsOfSet } from '../../../src/lib/classroom/worksheet-set.ts';
import { collectRevisions } from '../../../src/lib/exercise/collect-revisions.ts';
import { currentAttempt } from '../../../src/lib/progress/current-attempt.ts';
import { buildDraftName } from '../../../src/lib/progress/drafts.ts';
import { readProgressFile, writeProgressFile } from '../../../src/lib/progress/file.ts';
import { mergeRecords, recordsOf } from '../../../src/lib/progress/merge.ts';
import {
  openProgressStore,
  readStoredRecord,
  writeStoredRecord,
} from '../../../src/lib/progress/progress-store.ts';
import {
  blankAttempt,
  NO_RECORD,
  recordSchema,
  summarise,
} from '../../../src/lib/progress/record.ts';
import { memoryStore } from '../../../src/lib/store.ts';
import { packToken, unpackToken } from '../../../src/lib/token.ts';
import { altered, expectResultOrInputError } from '../../support/damage.ts';
import { student } from '../../support/students.ts';
import { countingFirst, countingSecond } from '../../support/toy-exercises.ts';
import { markFiles } from '../../support/marking.ts';

vi.mock('../../../src/lib/exercise/generated/definition-files.ts', async () => {
  const { countingSecond } = await import('../../support/toy-exercises.ts');
  return { definitionFiles: { 'src/lib/toy/exercises/counting.ts': { countingSecond } } };
});
vi.mock('../../../src/lib/exercise/generated/earlier-files.ts', async () => {
  const { countingFirst } = await import('../../support/toy-exercises.ts');
  return { earlierFiles: { 'src/lib/toy/exercises/earlier/counting-1.ts': { countingFirst } } };
});

const { id } = countingSecond;
const sample = (path) => readFileSync(`tests/samples/${path}`, 'utf8');
const oldHomework = { id: 'hw', title: 'Count', note: '', due: '', exercises: [id] };
const newHomework = { ...oldHomework, ...revisionsOf([countingSecond]) };
const blank = blankAttempt(0, id, 0, 5);
const begun = { ...blank, tries: [{ move: 1 }], score: 0.25 };

test('a missing, misnamed or needless earlier file is named', () => {
  const collect = (latest, file, earlier = countingFirst) =>
    collectRevisions(
      new Map([[id, latest]]),
      file ? { [`src/lib/toy/exercises/earlier/${file}.ts`]: { earlier } } : {},
    );
  expect(collect(countingSecond, 'counting-1').get(id)).toEqual([countingFirst, countingSecond]);
  expect(() => collect(countingSecond)).toThrow('Revision 1 of toy-counting is not in');
  expect(() => collect(countingSecond, 'counting-1', countingSecond)).toThrow('misnamed');
  expect(() => collect(countingFirst, 'counting-1')).toThrow('revision: 2');
  expect(() => collect({ ...countingSecond, kind: 'break' }, 'counting-1')).toThrow('new id');
  expect(() => collect({ ...countingSecond, kind: 'code' }, 'counting-1')).toThrow('addedCases');
});

describe('the attempt on show', () => {
  const drafts = (revision) => ({
    [buildDraftName(blank.seed, revision)]: [{ value: 2, edits: {}, at: 1 }],
  });

  test.for([
    ['a first visit', NO_RECORD, undefined, 2],
    [
      '“Another one”, pressed before the revision',
      { attempts: [begun, { ...blank, round: 1 }] },
      undefined,
      2,
    ],
    ['a try', { attempts: [begun] }, undefined, 1],
    ['a hint', { attempts: [{ ...blank, hints: [1] }] }, undefined, 1],
    ['an unchecked build', { attempts: [], drafts: drafts(1) }, undefined, 1],
    ['builds on both', { attempts: [], drafts: { ...drafts(1), ...drafts(2) } }, undefined, 2],
    ['an old link', NO_RECORD, {}, 1],
    ['“Another one” in an old link', { attempts: [begun, { ...blank, round: 1 }] }, {}, 1],
    ['a new link', NO_RECORD, { [id]: 2 }, 2],
    ['work from a newer release', { attempts: [{ ...begun, revision: 3 }] }, undefined, 3],
  ])('after %s', ([, record, revisions, expected]) => {
    const { revision = 1 } = currentAttempt(record, countingSecond, { learnerSeed: 0, revisions });
    expect(revision).toBe(expected);
  });
});

test('two revisions of one seed merge as two attempts, in any order, and the best score stays', () => {
  const mine = { attempts: [{ ...begun, score: 1, finished: true }] };
  const theirs = { attempts: [{ ...begun, revision: 2, hints: [2] }] };
  const merged = mergeRecords(mine, theirs);
  expect(merged).toEqual({ attempts: [...theirs.attempts, ...mine.attempts] });
  expect(mergeRecords(theirs, mine)).toEqual(merged);
  expect(summarise(merged)).toMatchObject({ best: 1, attempts: 2 });
});

describe('a link', () => {
  const read = (link, exercise = countingSecond) => readAssignmentLink(link, [exercise]);
  const withOptions = (options) => [2, 'hw', '', '', '', exerciseCode(id), options];

  test('keeps the revisions of its day', () => {
    for (const homework of [oldHomework, newHomework]) {
      expect(read(assignmentPath(homework), { id, revision: 3 })).toStrictEqual(homework);
    }
  });

  test('with an unknown revision or option needs a newer release', () => {
    expect(() => read(assignmentPath(newHomework), countingFirst)).toThrow(/newer/);
    expect(() => read(packToken(withOptions({ stars: [3] })))).toThrow(/newer/);
  });

  test('survives damage', () =>
    expectResultOrInputError(altered(withOptions({ revisions: [2] })).map(packToken), read));
});

const mark = async (assignment, text) => (await markFiles(assignment, { a: text })).students[0];

describe('marking', () => {
  test.for([
    [oldHomework, newHomework],
    [newHomework, oldHomework],
  ])('goes by the assignment’s revision, and no other (%#)', async ([set, other]) => {
    expect(await mark(set, student(set, 'A').handIn())).toMatchObject({ total: 1, flags: [] });
    expect(await mark(set, student(other, 'A').handIn())).toMatchObject({
      total: 0,
      flags: [expect.stringContaining('another revision')],
    });
  });

  test('refuses an assignment on a revision that it does not know', async () => {
    const newer = { ...oldHomework, revisions: { [id]: 3 } };
    await expect(mark(newer, student(oldHomework, 'A').handIn())).rejects.toThrow(/newer/);
  });
});

describe('the formats', () => {
  const file = readProgressFile(sample('progress/file-v3.json'));
  const [{ learner, records }] = file.homework;

  test('each sample opens whole', async () => {
    expect(records[id].attempts[0].revision).toBe(2);
    expect(JSON.parse(writeProgressFile(file))).toEqual(
      JSON.parse(sample('progress/file-v3.json')),
    );
    const assignment = readAssignmentLink(sample('classroom/link-v2.txt'), [countingSecond]);
    expect(assignment).toEqual(learner.assignment);
    const { total, exercises } = await mark(assignment, sample('classroom/hand-in-v3.txt'));
    expect([total, exercises[0].attempts[0].mistakes[0].kind]).toEqual([2 / 3, 'Went astray']);

    const progressStore = openProgressStore(memoryStore(), 'a', 0);
    resumeFromSuspendData(progressStore, sample('classroom/suspend-data-v3.txt'), 9);
    expect(recordsOf(progressStore)).toEqual(records);
    const stored = JSON.parse(sample('progress/storage-v3.json'));
    expect(readStoredRecord(stored[`solvable:progress:sample3:a1:${id}`])).toEqual(records[id]);
    expect(v.parse(learnerSchema, JSON.parse(stored['solvable:learner-2:a1']).value)).toEqual(
      learner,
    );
    const embedded = JSON.parse(sample('progress/embed-state-v3.json'));
    expect(v.parse(recordSchema, embedded.value)).toEqual(records[id]);
  });

  test.for([
    [oldHomework, 2],
    [newHomework, 3],
  ])('only what an older release would misread has the new version (%#)', ([homework, version]) => {
    const { records, handIn } = student(homework, 'A');
    const empty = { records: {}, embedded: {}, homework: [], documents: [], assignments: [] };
    const written = [
      JSON.parse(writeStoredRecord(records[id])),
      JSON.parse(writeProgressFile({ ...empty, embedded: records })),
      JSON.parse(writeProgressFile({ ...empty, assignments: [homework] })),
      unpackToken(packSuspendData(records), ''),
      unpackToken(handIn().split('\n').slice(2, -2).join(''), ''),
    ];
    expect(written.map((each) => each.version)).toEqual(written.map(() => version));
    expect(unpackToken(assignmentPath(homework).split('=')[1], '')[0]).toBe(version - 1);
  });
});

test('a worksheet’s set keeps its revisions through later ones, and new exercises', () => {
  const then = [{ id: 'a', revision: 2 }, { id: 'b' }, { id: 'c', revision: 3 }];
  const now = ['d', 'c', 'b', 'a'].map((id) => ({ id, revision: 3 }));
  const set = latestSet('9B', then);
  expect(set).toBe('9B@t2vu5');
  expect(revisionsOfSet(set.toUpperCase(), now)).toEqual({ a: 2, c: 3 });
  expect(revisionsOfSet('9B', now)).toEqual({});
  expect(latestSet(set, [{ id: 'a' }])).toBe('9B');
  expect(() => revisionsOfSet(latestSet(set, now), then)).toThrow(/newer/);
});
