import { strToU8, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { endNodeInterpreter, runInNode } from '../../../src/interpreter/in-node.ts';
import { readAssignmentLink } from '../../../src/lib/classroom/assignment.ts';
import { marksCsv } from '../../../src/lib/classroom/csv.ts';
import { readHandIns } from '../../../src/lib/classroom/hand-in.ts';
import { classInsights } from '../../../src/lib/classroom/insights.ts';
import { revisionsOf } from '../../../src/lib/classroom/model.ts';
import { catalogue } from '../../../src/lib/exercise/catalogue.ts';
import { packToken } from '../../../src/lib/token.ts';
import { altered, damaged, expectResultOrInputError } from '../../support/damage.ts';
import { modelTries, releasedColumns, student } from '../../support/students.ts';
import { markFiles } from '../../support/marking.ts';

afterAll(endNodeInterpreter);
const [CUTS, CODE] = ['cutting-place-cuts', 'cutting-write-sweep'];
const homework = { id: 'hw1', title: 'Cuts', note: '', due: '2027-01-10', exercises: [CUTS, CODE] };
const block = (data) =>
  `BEGIN SOLVABLE HAND-IN\n${packToken({ version: 1, ...data })}\nEND SOLVABLE HAND-IN`;

const mark = (files, assignment = homework) => markFiles(assignment, files, runInNode);
const totals = ({ students }) => students.map(({ name, total }) => [name, total]);

test('the model answers to the whole course score in full', async () => {
  const latest = revisionsOf([...catalogue.values()]);
  const everything = { ...homework, exercises: [...catalogue.keys()], ...latest };
  expect(totals(await mark({ a: student(everything, 'A').handIn() }, everything))).toEqual([
    ['A', 1],
  ]);
});

test('version 1 of the link and of the hand-in give the same marks in every release', async () => {
  const sample = (name) => readFileSync(`tests/samples/classroom/${name}`, 'utf8');
  const assignment = readAssignmentLink(sample('link-v1.txt'), catalogue.values());
  const { students } = await mark({ a: sample('hand-in-v1.txt') }, assignment);
  expect(releasedColumns(marksCsv(assignment, students))).toBe(sample('marks-v1.csv'));
});

test('an endless loop costs only that answer, and makes that exercise the hardest', async () => {
  const triesFor = (id, seed) =>
    id === CODE ? [{ move: 'while (true) {}' }] : modelTries(id, seed);
  const marks = await mark({
    a: student(homework, 'A', { triesFor }).handIn(),
    b: student(homework, 'B').handIn(),
  });
  expect(totals(marks)).toEqual([
    ['A', 0.5],
    ['B', 1],
  ]);
  expect(classInsights(marks.students)[0]).toMatchObject({
    index: 1,
    first: 0.5,
    mistakes: [['An endless or very slow loop', 1]],
  });
});

test('an edited score changes nothing', async () => {
  const [handIn] = readHandIns(
    student(homework, 'A', { triesFor: () => [{ move: 'wrong' }] }).handIn(),
  );
  for (const [attempt] of Object.values(handIn.work))
    Object.assign(attempt, { score: 1, finished: true });
  expect(totals(await mark({ a: block({ ...handIn, score: 1, total: 1 }) }))).toEqual([['A', 0]]);
});

test('damaged and foreign hand-ins are named, and a repeated one is merged', async () => {
  const first = student(homework, 'A', { triesFor: () => [] }).handIn('2027-01-09 09:00:00');
  const marks = await mark({
    'again.txt': student(homework, 'A').handIn(),
    'first.txt': first,
    'cut.txt': student(homework, 'B').handIn().slice(0, 150),
    'other.txt': student({ ...homework, id: 'hw2', title: 'Older' }, 'C').handIn(),
    'essay.txt': 'Dear teacher',
    'broken.zip': zipSync({ 'a.txt': strToU8(first) }).slice(0, 60),
  });
  expect(totals(marks)).toEqual([['A', 1]]);
  expect(
    Object.fromEntries(marks.problems.map(({ source, message }) => [source, message])),
  ).toEqual({
    'cut.txt (B: Cuts)': expect.stringMatching(/cut short/),
    'other.txt': expect.stringMatching(/another assignment, “Older”/),
    'essay.txt': expect.stringMatching(/no hand-in/),
    'broken.zip': expect.stringMatching(/damaged/),
  });
});

test('flags a changed name, a shared seed, borrowed questions and a late date', async () => {
  const [borrowed] = readHandIns(student(homework, 'A').handIn());
  const { students } = await mark({
    a: student(homework, 'A').handIn(),
    b: student(homework, 'B', { seedName: 'A' }).handIn(),
    c: block({ ...borrowed, name: 'C', seedName: 'C' }),
    d: student(homework, 'D  d', { seedName: 'd D' }).handIn('2027-01-11 00:00:01'),
  });
  expect(students.map(({ total, flags }) => [total, flags])).toEqual([
    [1, ['Same questions as B']],
    [1, ['Started under the name “A”', 'Same questions as A']],
    [0, ['Answers to someone else’s questions were left out']],
    [1, ['Late']],
  ]);
});

test('reads a platform’s zip, quoted email, HTML and several pasted at once', async () => {
  const text = (name) => student(homework, name).handIn();
  const zip = zipSync({
    'A_101_assignsubmission_file_/work.txt': Buffer.from(
      `\uFEFF${text('A').replaceAll('\n', '\r\n')}`,
      'utf16le',
    ),
    'B_102_assignsubmission_onlinetext_/onlinetext.html': strToU8(
      `<p>${text('B').replaceAll('\n', '<br />').replace('BEGIN ', 'BEGIN&nbsp;')}</p>`,
    ),
    'c_103_inner.zip': zipSync({ 'work.txt': strToU8(text('C')) }),
    '__MACOSX/._work.txt': Uint8Array.of(0, 5),
  });
  const marks = await mark({
    'class.zip': zip,
    pasted: `Hello!\n${text('D').replace(/^/gm, '> ')}\n${text('E').replaceAll('\n', ' ')}`,
  });
  expect([totals(marks), marks.problems]).toEqual([[...'ABCDE'].map((name) => [name, 1]), []]);
});

test('the CSV suits Excel, and names stay text', async () => {
  const names = ['=1+1', '@x', '図書 "館", 子'];
  const { students } = await mark(
    Object.fromEntries(names.map((name) => [name, student(homework, name).handIn()])),
  );
  const csv = marksCsv(homework, students);
  expect(csv).toMatch(/^\uFEFFName,Total %.*cutting-place-cuts best %/);
  for (const start of ["'=1+1,100,", "'@x,100,", '"図書 ""館"", 子",100,'])
    expect(csv).toContain(`\r\n${start}`);
});

test('no damage to a hand-in stops the marking', async () => {
  const text = student(homework, 'A').handIn();
  await expectResultOrInputError(damaged(text), (broken) => mark({ a: broken }), 100);
  await expectResultOrInputError(
    altered(readHandIns(text)[0]),
    (data) => mark({ a: block(data) }),
    200,
  );
});
