import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readHandIns, writeHandIn } from '../../../src/lib/classroom/hand-in.ts';
import { programsOf, withProgram } from '../../../src/lib/exercise/program-tries.ts';
import { right, wrong } from '../../../src/lib/exercise/types.ts';
import { withDraft } from '../../../src/lib/progress/drafts.ts';
import { earlierAttempts, earlierPrograms } from '../../../src/lib/progress/earlier-work.ts';
import { mergeRecords } from '../../../src/lib/progress/merge.ts';
import { readStoredRecord, writeStoredRecord } from '../../../src/lib/progress/progress-store.ts';
import { blankAttempt, isBlank, NO_RECORD, summarise } from '../../../src/lib/progress/record.ts';

let writers = 0;

/** A browser whose clock reads `now`, acting as the page does. */
function device(now = 1000) {
  const current = () => self.record.attempts.at(-1) ?? blankAttempt(0, 'x', 0, self.now);
  const set = (changes) => ((self.record = { ...self.record, ...changes }), self);
  const update = (changes) =>
    set({ attempts: [...self.record.attempts.slice(0, -1), { ...current(), ...changes }] });
  const self = {
    now,
    record: NO_RECORD,
    shown: (name = 'javascript') => self.record.drafts?.[name]?.at(-1).value,
    type(value, name = 'javascript') {
      const { drafts } = self.record;
      const edit = { value, from: drafts?.[name]?.at(-1), writer: `w${writers++}`, now: self.now };
      return set({ drafts: withDraft(drafts, name, edit) });
    },
    run: (source, passes, how) =>
      update(withProgram(current(), source, passes ? right('') : wrong('no', ''), how)),
    answer: (move, score, finished) =>
      update({ tries: [...current().tries, { move }], score, finished }),
    hint: () => update({ hints: [(current().hints[0] ?? 0) + 1] }),
    reveal: () => update({ revealed: true }),
    another: () =>
      set({
        attempts: [
          ...self.record.attempts.filter((each) => !isBlank(each)),
          blankAttempt(0, 'x', current().round + 1, self.now),
        ],
      }),
    carry: (carried) => set({ carried }),
    load: (other) =>
      set(mergeRecords(self.record, readStoredRecord(writeStoredRecord(other.record)))),
  };
  return self;
}

function handedIn(record) {
  const assignment = { id: 'a', title: '', note: '', due: '', exercises: ['x'] };
  const learner = { id: 'a', assignment, name: 'A', seedName: 'A' };
  return readHandIns(writeHandIn(learner, { x: record }, '2027-01-10 09:00:00'))[0].work.x;
}

describe('carrying a file between two browsers', () => {
  test.each([1, 1e12])('an edit that was never run comes back (B’s clock at %d)', (clock) => {
    const a = device().type('v1');
    const b = device(clock).load(a).type('v2');
    a.load(b);
    b.load(a);
    expect([a.shown(), b.shown()]).toEqual(['v2', 'v2']);
    expect(earlierPrograms(a.record, 'javascript')).toEqual([]);
  });

  test('where both edited, one text is on show and the other stays in reach', () => {
    const a = device().type('v1');
    const b = device(5000).load(a).type('from B');
    a.type('from A').load(b).type('from B, edited');
    expect(earlierPrograms(b.load(a).record, 'javascript')).toEqual([
      { source: 'from A', kind: 'displaced' },
    ]);
    expect(b.shown()).toBe('from B, edited');
  });

  test('a later hint does not beat a pass', () => {
    const b = device(5000).hint().load(device().type('mine').run('mine', true));
    expect(b.shown()).toBe('mine');
    expect(b.record.attempts.at(-1).finished).toBe(true);
    expect(summarise(b.record)).toMatchObject({ best: 1, attempts: 1, hints: 1 });
  });

  test('one attempt, finished in A and scoring more in B, keeps both and counts once', () => {
    const a = device().hint().answer(1, 0.25, false);
    const b = device().load(a).answer(2, 0.75, false);
    const { record } = a.answer(3, 0.5, true).load(b);
    expect(summarise(record)).toMatchObject({ best: 0.75, finished: true, attempts: 1, hints: 1 });
    expect(record.attempts.at(-1).finished).toBe(true);
    expect(earlierAttempts(record)).toMatchObject([{ number: 1, attempt: { score: 0.75 } }]);
    expect(handedIn(record).map(({ tries }) => tries.at(-1).move)).toEqual([2, 3]);
  });

  test('an old file does not bring back an old pass as the last one', () => {
    const a = device().run('z old', true);
    const b = device().load(a).run('a new', true).load(a);
    expect(earlierPrograms(b.record, 'javascript')[0]).toMatchObject({ source: 'a new' });
  });

  test('version 1 drafts move out of their attempts', () => {
    const attempt = { ...blankAttempt(0, 'x', 0, 5), seed: 7 };
    const read = (draft) =>
      readStoredRecord(
        JSON.stringify({ version: 1, record: { attempts: [{ ...attempt, draft }] } }),
      );
    expect(read([1, 2]).drafts['build-7'][0].value).toEqual([1, 2]);
    const edited = device()
      .load({ record: read('v1') })
      .type('v2');
    expect(edited.load({ record: read('v1') }).record.drafts.javascript).toMatchObject([
      { value: 'v2' },
    ]);
    expect(mergeRecords(read('one'), read('two')).drafts.javascript).toHaveLength(2);
  });
});

test('each language keeps its latest and its latest passing program, and hands them in', () => {
  const python = { language: 'python' };
  const a = device().run('js pass', true).run('py pass', true, python).run('js latest', false);
  a.run('py arranged', true, { ...python, arranged: true });
  for (let run = 0; run < 2000; run++) a.run(`py ${run}`, false, python);
  expect(programsOf(handedIn(a.record)[0].tries).map(Object.values)).toEqual([
    ['js pass', 'javascript', false, true],
    ['py pass', 'python', false, true],
    ['js latest', 'javascript', false, false],
    ['py arranged', 'python', true, true],
    ['py 1999', 'python', false, false],
  ]);
});

describe('three devices with any clocks and any history', () => {
  const share = fc.constantFrom(0, 0.5, 1);
  const language = fc.constantFrom('javascript', 'python');
  const action = (name, ...args) => fc.tuple(fc.constant(name), ...args);
  const summary = fc.record(
    {
      best: share,
      first: share,
      attempts: fc.nat(3),
      hints: fc.nat(3),
      revealed: fc.boolean(),
      finished: fc.boolean(),
    },
    { noNullPrototype: true },
  );
  const actions = fc.oneof(
    action('type', fc.constant(''), language),
    action('run', fc.constantFrom('p', 'q', 'r'), fc.boolean(), fc.record({ language })),
    action('answer', fc.nat(2), share, fc.boolean()),
    action('hint'),
    action('reveal'),
    action('another'),
    action('carry', summary),
    { weight: 3, arbitrary: action('load', fc.nat(2)) },
  );
  const histories = fc.array(fc.tuple(fc.nat(2), fc.integer({ min: 1, max: 3 }), actions), {
    maxLength: 40,
    size: 'max',
  });

  /** Also gives the texts that were typed and that nobody then typed over. */
  function play(history) {
    const devices = [device(), device(), device()];
    const standing = new Set();
    history.forEach(([who, now, [name, ...args]], index) => {
      const actor = Object.assign(devices[who], { now });
      if (name === 'load') return actor.load(devices[args[0]]);
      if (name !== 'type') return actor[name](...args);
      standing.delete(actor.shown(args[1]));
      standing.add(`text ${index}`);
      expect(actor.type(`text ${index}`, args[1]).shown(args[1])).toBe(`text ${index}`);
    });
    return { records: devices.map(({ record }) => record), standing };
  }
  const holds = (check) =>
    fc.assert(
      fc.property(histories, (history) => void check(play(history))),
      { numRuns: 500 },
    );

  test('order, grouping and repeats do not matter', () =>
    holds(({ records: [a, b, c] }) => {
      const ab = mergeRecords(a, b);
      expect(mergeRecords(b, a)).toEqual(ab);
      expect(mergeRecords(ab, c)).toEqual(mergeRecords(a, mergeRecords(b, c)));
      for (const again of [a, b, ab]) expect(mergeRecords(ab, again)).toEqual(ab);
    }));

  test('the drafts are exactly the texts that nobody typed over', () =>
    holds(({ records, standing }) => {
      const drafts = Object.values(records.reduce(mergeRecords).drafts ?? {}).flat();
      expect(new Set(drafts.map(({ value }) => value))).toEqual(standing);
    }));

  test('no try, score, tick or hint is lost', () =>
    holds(({ records }) => {
      const merged = records.reduce(mergeRecords);
      for (const record of records) {
        for (const measure of ['best', 'attempts', 'hints', 'finished', 'revealed']) {
          expect(+summarise(merged)[measure]).toBeGreaterThanOrEqual(+summarise(record)[measure]);
        }
        for (const { seed, tries } of record.attempts.filter((each) => each.tries.length > 0)) {
          const beginnings = merged.attempts
            .filter((each) => each.seed === seed)
            .map((each) => each.tries.slice(0, tries.length));
          expect(beginnings).toContainEqual(tries);
        }
      }
    }));
});
