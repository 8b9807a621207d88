import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { assignmentToken, readAssignmentLink } from '../../../src/lib/classroom/assignment.ts';
import { countedScore } from '../../../src/lib/classroom/counted.ts';
import {
  clockTime,
  daysLate,
  deadlineOf,
  instantOf,
  momentAt,
} from '../../../src/lib/classroom/deadline.ts';
import { writeHandIn } from '../../../src/lib/classroom/hand-in.ts';
import { learnerSeed } from '../../../src/lib/classroom/model.ts';
import { describeDue, describeScore } from '../../../src/lib/classroom/rule-words.ts';
import { packSuspendData, resumeFromSuspendData } from '../../../src/lib/classroom/scorm-state.ts';
import { formOf, termsOf } from '../../../src/lib/classroom/setting/rules-form.ts';
import { ownTotal, withScoreKept } from '../../../src/lib/classroom/student/own-total.ts';
import { stakesAt } from '../../../src/lib/classroom/student/stakes.ts';
import { resultOf, totalOf } from '../../../src/lib/classroom/total.ts';
import { catalogue } from '../../../src/lib/exercise/catalogue.ts';
import { withProgram } from '../../../src/lib/exercise/program-tries.ts';
import { replaySteps } from '../../../src/lib/exercise/replay.ts';
import { findRevision } from '../../../src/lib/exercise/every-revision.ts';
import { readProgressFile, writeProgressFile } from '../../../src/lib/progress/file.ts';
import { mergeRecords, resetExercise } from '../../../src/lib/progress/merge.ts';
import { openProgressStore } from '../../../src/lib/progress/progress-store.ts';
import {
  blankAttempt,
  meanScore,
  NO_RECORD,
  ROUNDS_A_SERIES,
  summarise,
} from '../../../src/lib/progress/record.ts';
import { memoryStore } from '../../../src/lib/store.ts';
import { packToken, unpackToken } from '../../../src/lib/token.ts';
import { runInNode } from '../../../src/interpreter/in-node.ts';
import { altered, expectResultOrInputError } from '../../support/damage.ts';
import '../../support/run-program.ts';
import { modelTries } from '../../support/students.ts';
import { markFiles } from '../../support/marking.ts';

const [PREDICT, CODE] = ['cutting-what-melts', 'cutting-write-sweep'];
const plain = { id: 'hw', title: 'Week 1', note: '', due: '', exercises: [PREDICT, CODE] };
const items = plain.exercises.map((id) => catalogue.get(id));
const sample = (path) => readFileSync(`tests/samples/${path}`, 'utf8');
const utc = (text) => Date.parse(`${text}Z`);

const mark = async (assignment, text) =>
  (await markFiles(assignment, { 'a.txt': text }, runInNode)).students;

describe('a due time', () => {
  // New York's clocks go forward on that morning, and London's do not.
  const deadline = deadlineOf('2027-03-14', '23:59', 'America/New_York');

  test('is one instant, which each side reads on its own clock', () => {
    expect(deadline.dueTime.at).toBe(utc('2027-03-15T03:59'));
    expect(describeDue(deadline, 'America/New_York')).toEqual({
      text: expect.stringMatching(/14 March 2027 at 23:59, New York time$/),
    });
    expect(describeDue(deadline, 'Asia/Kathmandu')).toEqual({
      text: expect.stringMatching(/15 March 2027 at 09:44/),
      asSet: 'That is 14 Mar 2027 at 23:59, New York time.',
    });
  });

  test.each([
    ['2027-03-14 23:30:00', 'America/New_York', 0],
    ['2027-03-14 23:59:59', 'America/New_York', 0],
    ['2027-03-15 00:00:00', 'America/New_York', 1],
    ['2027-03-15 23:59:59', 'America/New_York', 1],
    ['2027-03-16 00:00:00', 'America/New_York', 2],
    ['2027-03-14 23:30:00', 'America/Los_Angeles', 1],
    ['2027-03-15 12:30:00', 'Asia/Tokyo', 0],
  ])('a hand-in at %s in %s is %i days late', (clock, zone, days) => {
    expect(daysLate(deadline, momentAt(instantOf(clock, zone), zone))).toBe(days);
  });

  test('a date alone ends on the student’s own clock, as it always has', () => {
    const late = (date) => daysLate({ due: '2027-03-14' }, { date, at: utc('2030-01-01T00:00') });
    expect(['2027-03-14 23:59:59', '2027-03-15 00:00:00'].map(late)).toEqual([0, 1]);
    expect(daysLate({ due: '' }, { date: '2099-01-01 00:00:00' })).toBe(0);
  });

  test('a time that a clock change repeats or skips is read as the later one', () => {
    expect(instantOf('2027-10-31 01:30', 'Europe/London')).toBe(utc('2027-10-31T01:30'));
    expect(instantOf('2027-03-28 01:30', 'Europe/London')).toBe(utc('2027-03-28T01:30'));
  });

  test('every clock reading leads back to itself', async () => {
    const zones = fc.constantFrom(
      'Europe/London',
      'Australia/Lord_Howe',
      'America/Santiago',
      'Pacific/Kiritimati',
      'No/Such',
    );
    await fc.assert(
      fc.property(fc.nat(365 * 48), zones, (halfHours, zone) => {
        const at = utc('2027-01-01T00:00') + halfHours * 1_800_000;
        const found = instantOf(clockTime(at, zone), zone);
        expect(clockTime(found, zone)).toBe(clockTime(at, zone));
        expect(found).toBeGreaterThanOrEqual(at);
      }),
    );
  });

  test('a year that is still being typed, or is out of range, breaks nothing', () => {
    for (const due of ['0002-01-01', '0202-01-01', '9999-12-31', '20277-01-01', '2027-13-45'])
      expect(describeDue(deadlineOf(due, '23:59', 'Europe/Paris'), 'Asia/Tokyo').text).toMatch(
        /^Due /,
      );
  });
});

describe('the total', () => {
  const set = { ...plain, due: '2027-01-10', points: { [PREDICT]: 2, [CODE]: 8 } };
  const results = [{ score: 0.5 }, { score: 1 }];
  const on = (day) => ({ date: `2027-01-${day} 09:00:00` });

  test.each([
    [undefined, 13, 9],
    [{ percent: 20 }, 10, 9],
    [{ percent: 20 }, 13, 7.2],
    [{ percent: 20, daily: true }, 13, 3.6],
    [{ percent: 20, daily: true }, 30, 0],
    [{ percent: 100 }, 11, 0],
  ])('with the late rule %j on day %i is %d', (late, day, points) => {
    expect(totalOf({ ...set, late }, results, on(day)).points).toBeCloseTo(points);
  });

  test('takes an extension and overrides', () => {
    const strict = { ...set, late: { percent: 50 } };
    const points = (adjustments) => totalOf(strict, results, on(13), adjustments).points;
    expect(points({ extension: { due: '2027-01-13' } })).toBe(9);
    expect(points({ overrides: { [PREDICT]: 2 } })).toBe(5);
    expect(points({ total: 6 })).toBe(6);
    expect(describeScore(set, totalOf(set, [{ score: 1 / 3 }, { score: 1 }]))).toBe(
      '8.67 of 10 points (87%)',
    );
  });

  test('waits for a program that could not be run only if it could count', () => {
    const programs = [{ passed: false, arranged: true, obstacle: 'no-python' }];
    const work = {
      attempts: [{ ...blankAttempt(0, CODE, 0, 1), tries: [{ move: '' }], programs }],
    };
    expect(resultOf({}, work)).toEqual({ score: 0, isPending: true });
    expect(resultOf({ noArranged: true }, work)).toEqual({ score: 0 });
  });
});

const seed = learnerSeed(plain.id, 'Pupil One');

function predicted(round, { slip, revealed } = {}, at = round + 1) {
  const attempt = blankAttempt(seed, PREDICT, round, at);
  const right = modelTries(PREDICT, attempt.seed).map((each, step) =>
    revealed && step > 0 ? { ...each, afterReveal: true } : each,
  );
  const tries = slip ? [{ move: null, mistake: 'x' }, ...right] : right;
  const exercise = findRevision(PREDICT, 1);
  const { score, finished } = replaySteps(exercise, exercise.generate(attempt.seed), tries);
  return { ...attempt, tries, score, finished, ...(revealed && { revealed }) };
}

function coded(round, { slip, revealed, ...how } = {}, at = round + 1) {
  const attempt = { ...blankAttempt(seed, CODE, round, at), ...(revealed && { revealed }) };
  const source = slip ? '' : catalogue.get(CODE).languages.javascript.solution;
  return { ...attempt, ...withProgram(attempt, source, { right: !slip, mistake: 'x' }, how) };
}

describe('what counts', () => {
  test.each([
    [{}, [{ arranged: true, revealed: true }], 1],
    [{ firstAttempt: true }, [{ slip: true }, {}], 0],
    [{ firstAttempt: true }, [{}, { slip: true }], 1],
    [{ noSeenAnswers: true }, [{ revealed: true }], 0],
    [{ noSeenAnswers: true }, [{ slip: true, revealed: true }, {}], 0],
    [{ noSeenAnswers: true }, [{}, { revealed: true }], 1],
    [{ noSeenAnswers: true }, [{ arranged: true }], 1],
    [{ noArranged: true }, [{ arranged: true }], 0],
    [{ noArranged: true }, [{ arranged: true }, { afterLines: true }], 1],
    [{ noArranged: true, noSeenAnswers: true }, [{ afterLines: true }], 0],
  ])('under %j, the programs %j earn %i', (rules, ways, score) => {
    expect(countedScore(rules, { attempts: ways.map((way, round) => coded(round, way)) })).toBe(
      score,
    );
  });

  test('of two devices’ first attempts, the earlier is the first', () => {
    const school = { attempts: [coded(9 * ROUNDS_A_SERIES, { slip: true }, 100)] };
    const home = { attempts: [coded(2 * ROUNDS_A_SERIES, {}, 200)] };
    const merged = mergeRecords(home, school);
    expect(countedScore({ firstAttempt: true }, merged)).toBe(0);
    expect(summarise(merged)).toMatchObject({ first: 0, best: 1, attempts: 2 });
  });

  test('a reset is no way round the first attempt', () => {
    const store = { ...openProgressStore(memoryStore(), 'hw', seed), keepsAttempts: true };
    const record = { attempts: [coded(0, { slip: true })] };
    store.write(CODE, record);
    resetExercise(store, CODE, 5);
    expect(store.read(CODE)).toEqual(record);
  });

  test('starting again under one’s name is flagged where the first attempt counts', async () => {
    const flags = async (assignment) => {
      const learner = {
        id: 'b',
        assignment,
        name: 'One',
        seedName: 'One',
        series: 2,
        isNamesake: true,
      };
      return (await mark(assignment, writeHandIn(learner, {}, '2027-01-01 09:00:00')))[0].flags;
    };
    expect(await flags({ ...plain, firstAttempt: true })).toEqual([
      'Started where this name had started before',
    ]);
    expect(await flags(plain)).toEqual([]);
  });

  test('the student’s total is the teacher’s, and with no rules it is the mean of the best', async () => {
    const maybe = fc.constantFrom(undefined, true);
    const ways = fc.array(
      fc.record({ slip: maybe, revealed: maybe, arranged: maybe, afterLines: maybe }),
      { maxLength: 3 },
    );
    const rules = fc.record({ firstAttempt: maybe, noSeenAnswers: maybe, noArranged: maybe });
    const moment = momentAt(utc('2027-01-12T09:00'), 'Asia/Tokyo');
    await fc.assert(
      fc.asyncProperty(
        rules,
        ways,
        ways,
        ways,
        async (chosen, predictions, programs, elsewhere) => {
          const assignment = {
            ...plain,
            ...chosen,
            ...deadlineOf('2027-01-10', '16:00', 'Europe/Paris'),
            late: { percent: 10, daily: true },
            points: { [PREDICT]: 3, [CODE]: 4.5 },
          };
          const [here, there] = [programs, elsewhere].map((each) => ({
            attempts: each.map((way, round) => coded(round, way)),
          }));
          const records = {
            [PREDICT]: { attempts: predictions.map((way, round) => predicted(round, way)) },
            [CODE]: mergeRecords(here, there),
          };
          const learner = { id: 'a', assignment, name: 'Pupil One', seedName: 'Pupil One' };
          const [marked] = await mark(
            assignment,
            writeHandIn(learner, records, moment.date, moment.at),
          );
          expect(marked.total).toBe(ownTotal(assignment, (id) => records[id], moment).share);
          expect(ownTotal(plain, (id) => records[id], moment).share).toBe(
            meanScore(Object.values(records).map(summarise)),
          );
        },
      ),
      { numRuns: 25 },
    );
  });
});

describe('on a learning platform', () => {
  test('the rules still hold on another device, where the moves did not fit', () => {
    const noise = Array.from({ length: 900 }, (_, at) => learnerSeed('x', `${at}`)).join();
    const arranged = coded(0, { arranged: true });
    const record = { attempts: [{ ...arranged, tries: [{ move: noise, arranged: true }] }] };
    const rules = { noArranged: true, late: { percent: 10 } };
    const store = openProgressStore(memoryStore(), 'hw', seed);
    expect(
      resumeFromSuspendData(store, packSuspendData({ [CODE]: record }, rules, 0.25), 5, rules),
    ).toBe(0.25);
    expect(store.read(CODE).carried.best).toBe(1);
    expect(countedScore(rules, store.read(CODE))).toBe(0);
  });

  test('a score from before the due time stands until late work beats it', () => {
    const set = { ...plain, due: '2027-01-10', late: { percent: 20 } };
    const late = (scores, kept) =>
      withScoreKept(
        totalOf(
          set,
          scores.map((score) => ({ score })),
          { date: '2027-02-01' },
        ),
        kept,
      );
    expect(late([1, 0], 0.5)).toMatchObject({ share: 0.5, penalty: 0, daysLate: 0 });
    expect(late([1, 0.1], 0.5)).toMatchObject({ share: 0.5, daysLate: 22 });
    expect(late([1, 1], 0.5).share).toBe(0.8);
  });
});

describe('at an exercise', () => {
  const now = momentAt(1000, 'UTC');
  const stakes = (rules, attempts) =>
    stakesAt(
      { ...plain, ...rules },
      {
        id: CODE,
        isCode: true,
        record: { attempts },
        attempt: attempts.at(-1) ?? blankAttempt(seed, CODE, 0, 0),
      },
      now,
    );
  const failed = coded(0, { slip: true });

  test('the usual rules add nothing', () => {
    expect(Object.values(stakes({}, [failed])).filter(Boolean)).toEqual([]);
  });

  test('the student is told before credit is lost, and not once it is safe or gone', () => {
    const first = { firstAttempt: true };
    expect(stakes(first, NO_RECORD.attempts)).toMatchObject({
      notice: expect.stringContaining('first attempt'),
      beforeAnother: undefined,
    });
    expect(stakes(first, [failed]).beforeAnother).toMatch(/earns nothing/);
    expect(stakes(first, [coded(0)]).beforeAnother).toBeUndefined();
    expect(stakes(first, [failed, blankAttempt(seed, CODE, 1, 9)])).toMatchObject({
      notice: expect.stringContaining('practice'),
      beforeAnother: undefined,
    });
    expect(stakes({ noSeenAnswers: true }, [failed]).beforeAnswer).toMatch(/earns no more/);
    expect(stakes({ noSeenAnswers: true }, [coded(0, { revealed: true })]).notice).toMatch(
      /have seen the answer/,
    );
    expect(stakes({ noArranged: true }, []).beforeLines).toMatch(/earns nothing/);
    expect(stakes({ due: '1969-01-01', late: { percent: 100 } }, []).notice).toMatch(
      /handed in now earns nothing/,
    );
  });
});

describe('formats', () => {
  const link = sample('classroom/link-v2-rules.txt');
  const assignment = readAssignmentLink(link, catalogue.values());

  test('an untouched form gives a version 1 link', () => {
    const terms = termsOf(formOf({ due: '' }, 'Europe/Paris'), items);
    expect(terms).toEqual({ due: '' });
    expect(unpackToken(assignmentToken({ ...plain, ...terms }), '')).toEqual([
      1,
      'hw',
      'Week 1',
      '',
      '',
      expect.any(String),
    ]);
  });

  test('a copy made in another zone has the same terms', () => {
    const { id, title, note, exercises, ...terms } = assignment;
    expect(termsOf(formOf(assignment, 'Asia/Tokyo'), items)).toEqual(terms);
    expect(termsOf(formOf({ due: '2027-01-10' }, 'Asia/Tokyo'), items)).toEqual({
      due: '2027-01-10',
    });
  });

  test('the samples give one mark: 3 of 10 points, a day late', async () => {
    expect(link).toContain(assignmentToken(assignment));
    const [marked] = await mark(assignment, sample('classroom/hand-in-v2-series.txt'));
    expect(marked).toMatchObject({ total: expect.closeTo(0.27), flags: ['Late'] });
    const text = sample('progress/file-v4.json');
    const file = readProgressFile(text);
    expect(file.assignments).toEqual([assignment]);
    expect(JSON.parse(writeProgressFile(file))).toEqual(JSON.parse(text));
  });

  test('a link with any field altered is read or refused', async () => {
    await expectResultOrInputError(
      altered(unpackToken(assignmentToken(assignment), '')).map(packToken),
      (token) => {
        const read = readAssignmentLink(token, catalogue.values());
        describeDue(read, 'UTC');
        expect(totalOf(read, [], momentAt(0, 'UTC')).share).toBe(0);
      },
    );
  });
});
