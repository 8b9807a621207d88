import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { assignmentToken } from '../../../src/lib/classroom/assignment.ts';
import { classCsv } from '../../../src/lib/classroom/csv.ts';
import { answersTo } from '../../../src/lib/classroom/questions/answers-to-mark.ts';
import { answerStamp } from '../../../src/lib/classroom/questions/hand-marks.ts';
import { openBook } from '../../support/class-book.ts';
import { handInOf, why, withOwn } from '../../support/own-questions.ts';

test('a mark given by hand outlasts new hand-ins, and is flagged only if the answer changes', async () => {
  const book = await openBook();
  async function state() {
    const { rows } = await book.view(withOwn);
    const [answer] = answersTo({ assignment: withOwn, rows }, why.id);
    return {
      answer,
      flags: rows[0].flags,
      totals: classCsv(withOwn, rows).match(/^(Ada|Bo),\d*/gm),
    };
  }
  const mark = async (value) => {
    const stamp = answerStamp((await state()).answer.answer);
    await book.note(withOwn, 'Ada', { field: 'points', item: why.id, value, stamp });
  };

  await book.drop([withOwn], { 'a.txt': handInOf('Ada', 'Because.'), 'b.txt': handInOf('Bo', '') });
  expect(await state()).toMatchObject({
    answer: { state: 'unmarked' },
    flags: ['Not marked yet: the written answer to “Why?”'],
    totals: ['Ada,', 'Bo,33'],
  });

  await mark(1);
  await book.drop([withOwn], { 'a.txt': handInOf('Ada', 'Because.\n', { at: 2000 }) });
  expect(await state()).toMatchObject({
    answer: { state: 'marked' },
    flags: [],
    totals: ['Ada,50', 'Bo,33'],
  });

  await book.drop([withOwn], { 'a.txt': handInOf('Ada', 'It ends first.', { at: 3000 }) });
  expect(await state()).toMatchObject({
    answer: { state: 'changed', points: 1, answer: { text: 'It ends first.' } },
    flags: ['The answer to “Why?” has changed since you marked it'],
  });

  await mark(4);
  expect(await state()).toMatchObject({ flags: [], totals: ['Ada,100', 'Bo,33'] });
});

test('the command replays an own question, and leaves a written one to the teacher', () => {
  const { status, stdout } = spawnSync(
    process.execPath,
    ['src/cli/main.ts', 'mark', '--assignment', assignmentToken(withOwn), '-'],
    { input: handInOf('Ada', 'Because.', { moves: [108, 105, 110] }), encoding: 'utf8' },
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /^Ada,,[^,]*,Not marked yet: the written answer to “Why\?”,,50,50,1,0,,,1,0/m,
  );
});
