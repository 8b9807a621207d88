import { afterAll, describe, expect, test } from 'vitest';
import { endNodeInterpreter, runInNode } from '../../../src/interpreter/in-node.ts';
import { readHandIns, writeHandIn } from '../../../src/lib/classroom/hand-in.ts';
import { judgeAgain } from '../../../src/lib/classroom/judge-again.ts';
import { markStudents } from '../../../src/lib/classroom/mark.ts';
import { MAX_ATTEMPTS, mergeHandIns } from '../../../src/lib/classroom/merge-hand-ins.ts';
import { learnerSeed } from '../../../src/lib/classroom/model.ts';
import { findRevision } from '../../../src/lib/exercise/every-revision.ts';
import { blankAttempt } from '../../../src/lib/progress/record.ts';
import { modelTries } from '../../support/students.ts';

afterAll(endNodeInterpreter);
const [CUTS, CODE] = ['cutting-place-cuts', 'cutting-write-sweep'];
const homework = { id: 'hw1', title: 'Cuts', note: '', due: '', exercises: [CUTS] };

/** `rounds` says how far each attempt got: all the way, or so many moves. */
function handIn(name, rounds, { id = 'a1', day = 10 } = {}) {
  const attempts = Object.entries(rounds).map(([round, moves]) => {
    const attempt = blankAttempt(learnerSeed('hw1', name), CUTS, Number(round), Number(round));
    if (moves === 0) return { ...attempt, revealed: true };
    return { ...attempt, tries: modelTries(CUTS, attempt.seed).slice(0, moves) };
  });
  const learner = { id, assignment: homework, name, seedName: name };
  return readHandIns(writeHandIn(learner, { [CUTS]: { attempts } }, `2027-01-${day} 09:00:00`))[0];
}

async function mark(...work) {
  const marking = markStudents(homework, work, runInNode);
  let next = await marking.next();
  while (!next.done) next = await marking.next();
  return next.value;
}

test('a 501st attempt counts, and past the limit the rest are still marked', async () => {
  const long = handIn('A', [...Array(500).fill(0), Infinity]);
  const endless = {
    ...long,
    work: { [CUTS]: Array(MAX_ATTEMPTS + 1).fill({ ...long.work[CUTS][0], seed: 0 }) },
  };
  endless.work[CUTS][0] = long.work[CUTS][500];
  const [[a], [b]] = [await mark(long), await mark(endless)];
  expect([a.total, a.exercises[0].summary.attempts]).toEqual([1, 501]);
  expect([b.total, b.flags[0]]).toEqual([1, expect.stringContaining('5,000 attempts')]);
});

describe('merging one student’s hand-ins', () => {
  const summary = async (...handIns) => (await mark(mergeHandIns(handIns)))[0].exercises[0].summary;

  test('counts a carried-on attempt once, in any order', async () => {
    const [early, late] = [handIn('A', [1]), handIn('A', [Infinity, 1], { day: 11 })];
    expect(mergeHandIns([late, early, late])).toEqual(mergeHandIns([early, late]));
    expect(mergeHandIns([late, early]).work).toEqual(late.work);
  });

  test('keeps the work of two devices, under two names', async () => {
    const home = handIn('Pupil A. One', [1], { id: 'b2', day: 11 });
    const [student] = await mark(mergeHandIns([handIn('Pupil One', [Infinity]), home]));
    expect(student).toMatchObject({
      name: 'Pupil A. One',
      total: 1,
      flags: ['Started under the name “Pupil One”'],
      exercises: [{ summary: { attempts: 2 } }],
    });
  });

  test('leaves out what the student reset', async () => {
    const again = handIn('A', { 1: Infinity }, { day: 11 });
    expect(await summary(handIn('A', [0]), again)).toMatchObject({ first: 1, attempts: 1 });
  });
});

test('a class that shares one seed names five of the others', async () => {
  const students = await mark(...[...'ABCDEFGH'].map((name) => ({ ...handIn('A', []), name })));
  expect(students[7].flags.at(-1)).toMatch(/^Same questions as A, B, C, D,? and E$/);
  expect(students[0].flags.at(-1)).toMatch(/^Same questions as B, C, D, E,? and F$/);
});

describe('a program that was handed in', () => {
  const exercise = findRevision(CODE, 1);
  const { solution } = exercise.languages.javascript;
  const slowly = (source) => `for (let i = 0; i < 1e6; i++);\n${source}`;

  async function judged(source, recorded, language) {
    const runs = [];
    const { right, mistake } = await judgeAgain(exercise, 1, source, recorded, (job) => {
      runs.push(job.brief ? 'brief' : 'full');
      return runInNode({ ...job, language });
    });
    return [right || mistake, ...runs];
  }

  test.each([
    ['function fewestCuts() { let cuts = []; for (;;) cuts = [...cuts, 1]; }', 'steps'],
    ['function fewestCuts() { for (;;) try { "a".repeat(1e6).split("b"); } catch {} }', 'steps'],
    ['function fewestCuts() { const cuts = []; for (;;) cuts.push(1); }', 'memory'],
    ['def fewest_cuts(s):\n  cuts = []\n  while True: cuts = [*cuts, 1]', 'steps', 'python'],
  ])('fails as the student saw, after a brief run: %s', async (source, recorded, language) => {
    expect(await judged(source, recorded, language)).toEqual([recorded, 'brief']);
  });

  test('is caught on a wrong answer before a later test makes it loop', async () => {
    const source = 'let calls = 0; function fewestCuts() { while (++calls > 9); return []; }';
    const [mistake, ...runs] = await judged(source, 'anything');
    expect([mistake in exercise.mistakes, runs]).toEqual([true, ['brief']]);
  });

  test('gets the whole limit where it needs it', async () => {
    expect(await judged(slowly(solution), undefined)).toEqual([true, 'full']);
    expect(await judged(slowly(solution), 'error')).toEqual([true, 'brief', 'full']);
  });

  test('passes if it is right, whatever a slow device recorded', async () => {
    expect(await judged(solution, 'steps')).toEqual([true, 'brief']);
  });
});
