import { describe, expect, test } from 'vitest';
import {
  assignmentId,
  assignmentName,
  givesSeries,
} from '../../../src/lib/classroom/assignment-name.ts';
import { crispWidth, MAX_QR_BYTES, qrCodeOf } from '../../../src/lib/classroom/setting/qr-code.ts';
import {
  filterByName,
  matchVisitors,
  nameLearners,
} from '../../../src/lib/classroom/student/known-names.ts';

const assignment = { id: 'hw', title: 'Cuts', note: '', due: '', exercises: ['a'] };
const learner = (id, name, more) => ({ id, assignment, name, seedName: name, ...more });

test('assignments of one title differ by their day, or else by their code', () => {
  const all = [
    { ...assignment, id: assignmentId('2027-01-04', 'aaaa1'), due: '2027-01-10' },
    { ...assignment, id: assignmentId('2027-01-11', 'bbbb2') },
    { ...assignment, id: assignmentId('2027-01-11', 'cccc3') },
    { ...assignment, id: '1x9k3fa' },
    { ...assignment, id: 'other', title: 'Tiles' },
  ];
  expect(all.map((each) => assignmentName(each, all))).toEqual([
    'Cuts (due 10 Jan 2027)',
    'Cuts (set 11 Jan 2027, code 7017)',
    'Cuts (set 11 Jan 2027, code 1087)',
    'Cuts (code 5895)',
    'Tiles',
  ]);
  expect(all.map(givesSeries)).toEqual([true, true, true, false, false]);
});

test('names are sorted, numbered where shared, and found however they are typed', () => {
  const named = nameLearners([
    learner('a', 'Pupil 10'),
    learner('b', 'pupil 9', { startedAt: 2 }),
    learner('c', 'Łukasz Oné'),
    learner('d', 'Pupil 9', { startedAt: 1 }),
    learner('e', '学生'),
  ]);
  const find = (typed) => filterByName(named, typed).map(({ name }) => name);
  expect(find('')).toEqual(['Łukasz Oné', 'Pupil 9 (1)', 'pupil 9 (2)', 'Pupil 10', '学生']);
  expect(find('ONE, luk')).toEqual(['Łukasz Oné']);
  expect(find('生')).toEqual(['学生']);
  expect(find('.*')).toEqual([]);
});

describe('a learner in a file', () => {
  const here = learner('a', 'Pupil One', { series: 1 });
  const there = learner('b', 'pupil one', { series: 2 });
  const match = (visitors, { isUser = false, worked = [] } = {}) =>
    matchVisitors(visitors, [{ learner: here, isUser, seriesWorked: () => worked }]);

  test('is the student of that name who loads it, or whose work it was merged with before', () => {
    expect(match([there], { isUser: true })).toEqual([here]);
    expect(match([there], { worked: [1, 2] })).toEqual([here]);
    expect(match([{ ...there, series: 1 }])).toEqual([here]);
  });

  test('is not a classmate of that name', () => {
    expect(match([there])).toEqual([undefined]);
    expect(match([there, here], { isUser: true })).toEqual([undefined, here]);
    expect(match([learner('c', 'Pupil Two')], { isUser: true })).toEqual([undefined]);
  });
});

test('the longest link that a QR code holds gets one, with whole pixels a square', () => {
  const code = qrCodeOf('a'.repeat(MAX_QR_BYTES));
  expect([code.size, crispWidth(code, 800, 1), crispWidth(code, 300, 2)]).toEqual([
    185, 740, 277.5,
  ]);
  expect(qrCodeOf('a'.repeat(MAX_QR_BYTES + 1))).toBeUndefined();
});
