import { afterAll, expect, test } from 'vitest';
import { endNodeInterpreter, runInNode } from '../../../src/interpreter/in-node.ts';
import { marksCsv } from '../../../src/lib/classroom/csv.ts';
import { classInsights } from '../../../src/lib/classroom/insights.ts';
import { markExercise } from '../../../src/lib/classroom/mark-exercise.ts';
import { catalogue } from '../../../src/lib/exercise/catalogue.ts';
import { TimedOut } from '../../../src/lib/exercise/program.ts';
import { blankAttempt } from '../../../src/lib/progress/record.ts';
import { feedbackFor } from '../../support/class-book.ts';
import { modelTries, student } from '../../support/students.ts';
import { markFiles } from '../../support/marking.ts';

afterAll(endNodeInterpreter);
const CODE = 'cutting-write-sweep';
const homework = { id: 'hw', title: 'Cuts', note: '', due: '', exercises: [CODE] };
const STUCK = { move: '// stuck' };
const run = (job) => (job.source === STUCK.move ? Promise.reject(new TimedOut()) : runInNode(job));

test('a program that the clock stops is flagged, and is given no mark anywhere', async () => {
  const handIns = [
    student(homework, 'A', { triesFor: () => [STUCK] }),
    student(homework, 'B', { id: 'b' }),
  ];
  const work = handIns.map(({ handIn }) => handIn()).join('');
  const { students } = await markFiles(homework, { work }, run);

  const [, stuck, right] = marksCsv(homework, students).split('\r\n');
  expect(stuck).toMatch(
    /^A,,[^,]+,Not marked: the program for .* ran too long,,,,1,0,JavaScript,typed$/,
  );
  expect(right).toMatch(/^B,100,[^,]+,,,100,100,1,0,JavaScript,typed$/);
  expect(feedbackFor(homework, students[0], ['Sweep'])).toMatch(
    /^Cuts\nA: not marked\n\nSweep: not marked[^%]*$/,
  );
  expect(classInsights(students)).toMatchObject([{ tried: 1, best: 1, mistakes: [] }]);
});

test('a pass beside it still counts', async () => {
  const [pass] = modelTries(CODE, 0);
  const mark = (...attempts) =>
    markExercise(
      catalogue.get(CODE),
      attempts.map((tries, round) => ({ ...blankAttempt(1, CODE, round, round), tries })),
      run,
    );
  expect(await mark([pass, STUCK])).toMatchObject({
    summary: { best: 1 },
    notMarked: { best: false, first: false },
  });
  expect(await mark([STUCK], [pass])).toMatchObject({
    summary: { best: 1 },
    notMarked: { best: false, first: true },
  });
});
