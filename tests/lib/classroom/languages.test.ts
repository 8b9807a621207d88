import { readFileSync } from 'node:fs';
import { afterAll, expect, test, vi } from 'vitest';
import { endNodeInterpreter, runInNode } from '../../../src/interpreter/in-node.ts';
import { marksCsv } from '../../../src/lib/classroom/csv.ts';
import { classInsights } from '../../../src/lib/classroom/insights.ts';
import { feedbackFor } from '../../support/class-book.ts';
import {
  handInsOf,
  marksIn,
  MIXED_CLASS,
  mixedHomework,
  passIn,
} from '../../support/mixed-class.ts';
import { student } from '../../support/students.ts';
import { markFiles } from '../../support/marking.ts';

afterAll(endNodeInterpreter);
vi.setConfig({ testTimeout: 60_000 });

async function mark(text, run = runInNode) {
  const { students, reports } = await markFiles(mixedHomework, { work: text }, run);
  return { students, reports, csv: marksCsv(mixedHomework, students) };
}

const failing = (fails) =>
  vi.fn((job, options) =>
    fails(job) ? Promise.reject(new Error('No.')) : runInNode(job, options),
  );
const isPython = ({ language }) => language === 'python';

test('either language earns the mark, and the marks say how', async () => {
  const { students, csv } = await mark(handInsOf());
  expect(marksIn(csv)).toEqual(Object.values(MIXED_CLASS).map(([, marks]) => marks));
  expect(feedbackFor(mixedHomework, students[3], ['Sweep'])).toMatch(
    /Sweep: 100% .*arranged in Python/,
  );
  expect(classInsights(students)).toMatchObject([{ tried: 8, arranged: 1 }]);
});

test('the sample of a mixed class gives the same marks in every release', async () => {
  const sample = (name) => readFileSync(`tests/samples/classroom/${name}`, 'utf8');
  expect((await mark(sample('hand-in-v2-languages.txt'))).csv).toBe(sample('marks-languages.csv'));
});

test('Python is left alone unless a hand-in needs it', async () => {
  const run = failing(isPython);
  const { reports } = await mark(handInsOf(['A', 'I']), run);
  expect(run.mock.calls.map(([job]) => job.language)).toEqual(['javascript']);
  expect(reports.filter(({ isLoadingPython }) => isLoadingPython)).toEqual([]);
});

test('Python’s download is reported before the students', async () => {
  const slow = async (job, options) => {
    for (const share of options ? [0.25, 1] : []) {
      await new Promise((resolve) => setTimeout(resolve));
      options.onloading(share);
    }
    return runInNode(job);
  };
  const { reports } = await mark(handInsOf(['B']), slow);
  const loading = [0, 0.25, 1].map((progress) => ({ progress, isLoadingPython: true }));
  expect(reports).toEqual([...loading, { progress: 0 }]);
});

test.each([
  ['never starts', isPython, 1],
  ['breaks later', (job) => isPython(job) && job.source !== '', 4],
])('where Python %s, its programs are not marked, and the rest are', async (_, fails, jobs) => {
  const run = failing(fails);
  const { students, csv } = await mark(handInsOf(['A', 'B', 'C', 'H']), run);
  expect(students.map(({ total }) => total)).toEqual([1, undefined, 1, undefined]);
  expect(csv).toMatch(/\r\nB,,[^,]+,"Not marked: .* needs Python, which did not load",,,,1,0,/);
  expect(feedbackFor(mixedHomework, students[1], ['Sweep'])).toContain('Python did not load');
  expect(run.mock.calls.filter(([job]) => isPython(job))).toHaveLength(jobs);
});

test('“arranged” is flagged as unsure beside a typed program that could not be run', async () => {
  const triesFor = () => [passIn('python'), passIn('javascript', { arranged: true })];
  const { students } = await mark(
    student(mixedHomework, 'A', { triesFor }).handIn(),
    failing(isPython),
  );
  expect(students).toMatchObject([
    { total: 1, flags: [expect.stringContaining('a typed program')] },
  ]);
});
