import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { assignmentToken, readAssignmentLink } from '../../../src/lib/classroom/assignment.ts';
import { itemOf } from '../../../src/lib/classroom/items.ts';
import { markItem } from '../../../src/lib/classroom/mark-item.ts';
import { keepingOneAttempt } from '../../../src/lib/classroom/questions/attempts.ts';
import { readMark } from '../../../src/lib/classroom/questions/hand-marks.ts';
import { recordOfAnswer, writtenAnswer } from '../../../src/lib/classroom/questions/written.ts';
import { packSuspendData, resumeFromSuspendData } from '../../../src/lib/classroom/scorm-state.ts';
import { draftFor, NO_DRAFT, withQuestion } from '../../../src/lib/classroom/setting/draft.ts';
import { ownTotal } from '../../../src/lib/classroom/student/own-total.ts';
import { resultOf } from '../../../src/lib/classroom/total.ts';
import { catalogue } from '../../../src/lib/exercise/catalogue.ts';
import { replaySteps, workedAnswer } from '../../../src/lib/exercise/replay.ts';
import { mergeRecords } from '../../../src/lib/progress/merge.ts';
import { openProgressStore } from '../../../src/lib/progress/progress-store.ts';
import { NO_RECORD } from '../../../src/lib/progress/record.ts';
import { createRandom } from '../../../src/lib/random.ts';
import { memoryStore } from '../../../src/lib/store.ts';
import { attemptBy, cuts, why, withOwn } from '../../support/own-questions.ts';

const throughLink = (assignment) =>
  readAssignmentLink(assignmentToken(assignment), catalogue.values());
const withCuts = (changes) => ({ ...withOwn, questions: [{ ...cuts, ...changes }, why] });
const newStore = () => keepingOneAttempt(openProgressStore(memoryStore(), 'a', 0), withOwn);

describe('a link', () => {
  test('carries questions among exercises, with their words and points', () => {
    const exercises = [cuts.id, 'tiles-send-home', why.id];
    const mixed = { ...withOwn, exercises, points: { ...withOwn.points, 'tiles-send-home': 3 } };
    expect(throughLink(mixed)).toEqual(mixed);
  });

  test('that was made with this release keeps its answers', () => {
    const { link, answers } = JSON.parse(
      readFileSync('tests/samples/classroom/link-v2-questions.json', 'utf8'),
    );
    const assignment = readAssignmentLink(link, catalogue.values());
    const found = assignment.exercises.map((id) => {
      const { definition } = itemOf(assignment, id);
      return definition
        ? workedAnswer(definition, definition.generate(0)).map(({ move }) => move)
        : null;
    });
    expect(found).toEqual(answers);
  });

  const on = (input, exercise = cuts.on.exercise) => ({ on: { exercise, input } });
  test.each([
    [{ words: 'x'.repeat(601) }, /damaged/],
    [{ on: undefined }, /damaged/],
    [on('['.repeat(9000)), /damaged/],
    [on('['.repeat(4000) + ']'.repeat(4000)), /damaged/],
    [on('[{"start":1'), /damaged/],
    [on('[]', 'cutting-not-yet'), /newer Solvable/],
    [on('[]', 'cutting-write-sweep'), /newer Solvable/],
    [on('[{"start":-999999,"end":0},{"start":1,"end":999999}]'), /ruler no longer than 1,000/],
    [on(JSON.stringify(Array(15).fill({ start: 1, end: 2 }))), /at most 14 segments/],
  ])('with a bad question is refused: %#', (changes, message) => {
    expect(() => itemOf(throughLink(withCuts(changes)), cuts.id)).toThrow(message);
  });
});

describe('a fixed input has one attempt, for the student and the teacher alike', () => {
  const item = itemOf(withOwn, cuts.id);
  function attempt(moves, when) {
    const made = attemptBy('Ada', cuts.id, moves, when);
    const { score, finished } = replaySteps(
      item.definition,
      item.definition.generate(0),
      made.tries,
    );
    return { ...made, score, finished };
  }
  const slip = attempt([108, 105, 110]);

  test.each([
    ['alone', [slip], 0.5],
    ['before a perfect one on another device', [slip, attempt([105, 110], { at: 2000 })], 0.5],
    ['before a later round', [slip, attempt([105, 110], { at: 5, round: 1 })], 0.5],
    ['that was reset', [attempt([105, 110], { round: 1 })], 0],
  ])('an attempt %s', async (_, attempts, score) => {
    const store = newStore();
    store.write(cuts.id, { attempts });
    expect(ownTotal(withOwn, store.read).points).toBe(2 * score);
    const marked = await markItem(item, attempts, undefined);
    expect([marked.summary.best, resultOf(withOwn, marked).score]).toEqual([score, score]);
  });

  test('after two devices are merged, the attempt that counts is the one to carry on', () => {
    const store = newStore();
    const begun = attempt([105]);
    store.write(
      cuts.id,
      mergeRecords({ attempts: [begun] }, { attempts: [attempt([105, 110], { at: 2000 })] }),
    );
    expect(store.read(cuts.id).attempts).toEqual([begun]);
  });
});

describe('a written answer', () => {
  const typed = (before, text, now) =>
    recordOfAnswer({ ...writtenAnswer(before.attempts), text }, before, {
      learnerSeed: 0,
      id: why.id,
      now,
    });

  test('keeps both devices’ versions, and the next edit wins even on a slow clock', () => {
    const start = typed(NO_RECORD, 'It ends', 10);
    const [home, school] = [
      typed(start, 'It ends first.', 9000),
      typed(start, 'It ends soonest.', 20),
    ];
    const merged = [home, school, start].reduce(mergeRecords);
    expect(writtenAnswer(merged.attempts)).toEqual({
      text: 'It ends first.',
      others: ['It ends soonest.'],
    });
    expect(writtenAnswer(mergeRecords(home, typed(merged, 'Neither.', 30)).attempts).text).toBe(
      'Neither.',
    );
  });

  test.each([
    ['Because.', true],
    [' \n', false],
  ])('%j is pending on both sides: %s', async (text, isPending) => {
    const record = typed(NO_RECORD, text, 10);
    const marked = await markItem(itemOf(withOwn, why.id), record.attempts, undefined);
    expect(resultOf(withOwn, marked).isPending ?? false).toBe(isPending);
    expect(ownTotal(withOwn, (id) => (id === why.id ? record : NO_RECORD)).isPending).toBe(
      isPending,
    );
  });

  test('goes through a platform if it fits, and is known to exist if it does not', () => {
    const random = createRandom(1);
    const long = Array.from({ length: 4000 }, () =>
      String.fromCharCode(random.int(0x4e00, 0x9000)),
    ).join('');
    const resumed = ['Short.', long].map((text) => {
      const store = newStore();
      resumeFromSuspendData(store, packSuspendData({ [why.id]: typed(NO_RECORD, text, 10) }), 20);
      return [
        writtenAnswer(store.read(why.id).attempts).text,
        ownTotal(withOwn, store.read).isPending,
      ];
    });
    expect(resumed).toEqual([
      ['Short.', true],
      ['', true],
    ]);
  });

  test('takes a mark as a teacher types it', () => {
    const read = ['3', ' 1,5 ', '.5', '50 %', '3/4', '½', '２', '0'].map((text) =>
      readMark(text, 4),
    );
    expect(read).toEqual([3, 1.5, 0.5, 2, 3, 2, 2, 0]);
    for (const text of ['', '5', '-1', '101%', '1/0', 'good', '1 2 3'])
      expect(() => readMark(text, 4)).toThrow('Type a mark from 0 to 4');
  });
});

test('a half-made assignment takes a question once, up to the limit, and a plan’s exercises once', () => {
  const draft = withQuestion({ ...NO_DRAFT, chosen: ['a'] }, why);
  expect(withQuestion(draft, { ...why, id: 'own-again' })).toBe(draft);
  expect(withQuestion(draft, { ...why, words: 'New' }).questions).toEqual([
    { ...why, words: 'New' },
  ]);
  const many = Array.from({ length: 13 }, (_, at) => ({ ...why, id: `own-${at}`, words: `${at}` }));
  expect(() => many.reduce(withQuestion, NO_DRAFT)).toThrow('already has 12 questions');

  const asked = { ...NO_DRAFT, search: '?topic=x', chosen: ['b'] };
  const both = draftFor(asked, draft);
  expect(both).toMatchObject({ chosen: ['a', 'b'], questions: [why] });
  expect(draftFor(asked, { ...both, chosen: ['a'] }).chosen).toEqual(['a']);
});
