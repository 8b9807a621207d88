import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { assignmentToken } from '../../src/lib/classroom/assignment.ts';
import { CUTS, handIn, sampleList, week } from '../support/class-book.ts';

const one = week(1);
const input = handIn(one, 'Lukasz Four', { does: [CUTS] }) + handIn(one, 'Pupil Two');
const mark = (...flags) =>
  spawnSync(
    process.execPath,
    ['src/cli/main.ts', 'mark', '--assignment', assignmentToken(one), ...flags, '-'],
    { input, encoding: 'utf8' },
  );

test('--gradebook prints the list back with the marks, and names the work that it cannot pair', () => {
  const { stdout, stderr, status } = mark(
    '--class',
    'tests/samples/classes/moodle-worksheet.csv',
    '--gradebook',
  );
  expect(stdout).toBe(
    String(sampleList('moodle-worksheet.csv')).replace('"No submission",', '$&10'),
  );
  expect([status, stderr]).toEqual([0, expect.stringMatching(/Not paired: “Pupil Two”/)]);
});

test('--class adds who has not handed in, and the ids after the released columns', () => {
  const { stdout } = mark('--class', 'tests/samples/classes/moodle-german.csv');
  expect(stdout).toMatch(/hints,ID,Email\r\nŁukasz Four,50,.*,'001004,p4@example.org\r\n/);
  expect(stdout).toContain('\r\nPupil A. One,,,Not handed in,');
});
