import * as fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  isBookFile,
  openBookFile,
  writeBookFile,
} from '../../../../src/lib/classroom/book/book-file.ts';
import { BookStore } from '../../../../src/lib/classroom/book/book-store.ts';
import { studentsOf } from '../../../../src/lib/classroom/book/class-record.ts';
import { holdingRefusals, memoryDatabase } from '../../../../src/lib/classroom/book/database.ts';
import { mergeEntry, setEntry } from '../../../../src/lib/classroom/book/entry.ts';
import { exportGradebook } from '../../../../src/lib/classroom/book/export-gradebook.ts';
import { emptySheet } from '../../../../src/lib/classroom/book/sheet.ts';
import {
  stoppedHandingIn,
  termRows,
  topicResults,
} from '../../../../src/lib/classroom/book/term.ts';
import { classCsv, marksCsv, termCsv } from '../../../../src/lib/classroom/csv.ts';
import { feedbackText } from '../../../../src/lib/classroom/feedback.ts';
import { CUTS, handIn, openBook, OTHER, sampleList, week } from '../../../support/class-book.ts';

const [one, two, three] = [week(1), week(2), week(3)];
const fileOf = async (book) => Buffer.concat(await writeBookFile(book.store, await book.record()));

async function copyOf(bytes) {
  const database = memoryDatabase();
  await openBookFile(new BookStore(database), bytes);
  return openBook(database);
}

describe('the teacher’s notes', () => {
  const strict = week(1, { points: { [CUTS]: 6, [OTHER]: 4 }, late: { percent: 50 } });
  const late = { does: [CUTS], date: '2027-01-13 09:00:00' };

  test('survive marking again, a second hand-in and a list that comes later', async () => {
    const book = await openBook();
    await book.drop([strict], { a: handIn(strict, 'Pupil One', late) });
    expect((await book.view(strict)).rows[0]).toMatchObject({
      total: { points: 3 },
      flags: ['Late'],
    });
    await book.note(strict, 'Pupil One', { field: 'extension', value: { due: '2027-01-14' } });
    await book.note(strict, 'Pupil One', { field: 'points', item: OTHER, value: 1.5 });
    await book.note(strict, 'Pupil One', { field: 'comment', value: '=Good start' });

    await book.store.forgetMarking('c1', strict.id);
    await book.list('Name,ID\n"One, Pupil A.",007\n-Z,8');
    await book.drop([strict], {
      b: handIn(strict, 'Pupil One', { ...late, date: '2027-01-14 09:00:00' }),
    });
    const { rows } = await book.view(strict);
    expect(rows[1]).toMatchObject({
      total: { points: 7.5 },
      flags: ['Has an extension', 'Handed in again after you gave a mark'],
    });
    expect(feedbackText(strict, rows[1], ['A', 'B'])).toMatch(
      /7.5 of 10 points \(75%\)\n\n=Good start\n[^]*B: 1.5 of 4 points, given by your teacher/,
    );
    const [header, first, second] = classCsv(strict, rows).split('\r\n');
    expect(header).toContain(
      `${OTHER} hints,ID,Points,Out of,Days late,Extension,Comment,${CUTS} points`,
    );
    expect(first).toMatch(/^"One, Pupil A.",75,.*,'007,7.5,10,0,2027-01-14,'=Good start,6,1.5$/);
    expect(second).toMatch(/^'-Z,,,Not handed in,/);

    await book.note(strict, 'One, Pupil A.', { field: 'points', item: OTHER, value: undefined });
    await book.note(strict, '-Z', { field: 'total', value: 2 });
    expect(await book.marks(strict)).toEqual([
      ['-Z', 20],
      ['One, Pupil A.', 60],
    ]);
  });

  test('with none, and no list, the CSV has only the released columns', async () => {
    const book = await openBook();
    await book.drop([one], { a: handIn(one, 'A'), b: handIn(one, 'B', late) });
    const { rows } = await book.view(one);
    expect(classCsv(one, rows)).toBe(
      marksCsv(
        one,
        rows.map(({ student }) => student),
      ),
    );
  });
});

test('only new hand-ins are marked, and the same one twice is one', async () => {
  const book = await openBook();
  for (const name of ['A', 'B', 'A']) {
    await book.drop([one], { [name]: handIn(one, name) });
    await book.view(one);
  }
  expect([book.marked, (await book.view(one)).sheet.arrivals.length]).toEqual([['A', 'B'], 2]);
});

test('several weeks in one drop make the term’s table, and one that is unknown waits for its link', async () => {
  const book = await openBook();
  await book.list(sampleList('canvas-gradebook.csv'));
  await book.drop([one, two], {
    a: [one, two, three].map((each) => handIn(each, 'Pupil One', { does: [CUTS] })).join(''),
    b: handIn(one, 'Lukasz Four'),
    'twopupil_502_1_a.txt': handIn(three, 'Pupil Two').slice(0, 300),
  });
  expect((await book.view(three)).summary).toMatchObject({
    title: 'Week 3',
    handIns: 2,
    cells: [],
  });
  await book.store.addBatch('c1', { sheet: emptySheet(three), handIns: {} });

  const summaries = [];
  for (const each of [one, two, three]) summaries.push((await book.view(each)).summary);
  const record = await book.record();
  const rows = termRows(studentsOf(record), summaries);
  expect(termCsv(summaries, rows).split('\r\n').slice(1, 3)).toEqual([
    '"Four, Łukasz",504,100,100,,',
    '"One, Pupil A.",501,50,50,50,50',
  ]);
  const stopped = (today) =>
    stoppedHandingIn(rows, summaries, today).map(({ row, missed }) => [row.listed.ids[0], missed]);
  expect(stopped('2027-02-01')).toEqual([
    ['canvas:503', 3],
    ['canvas:504', 2],
  ]);
  expect(stopped('2027-01-13')).toEqual([['canvas:503', 2]]);

  const { bytes, notes } = exportGradebook(record.roll.value, summaries, [one, two, three]);
  expect(strFromU8(bytes)).toContain('"One, Pupil A.",501,U1001,p1,Class 9B,9,90,50,50,50\r\n');
  expect(notes.at(-1)).toMatch(/damaged.*Two, Pupil/);
});

test('topics are ranked by first attempts, weighted by how many tried', () => {
  const item = (id, tried, first) => ({ id, tried, first, best: 1 });
  const summaries = [{ items: [item('a', 3, 1), item('b', 1, 0.2)] }, { items: [item('c', 0, 0)] }];
  const topics = { a: ['x'], b: ['x', 'y'], c: ['z'] };
  const ranked = topicResults(summaries, (_, id) => topics[id].map((id) => ({ id, name: id })));
  expect(ranked.map(({ id, first }) => [id, first])).toEqual([
    ['y', 0.2],
    ['x', 0.8],
  ]);
});

test('last week’s Moodle worksheet does not get this week’s marks', async () => {
  const book = await openBook();
  await book.list(sampleList('moodle-worksheet.csv'));
  await book.drop([two], {
    'Pupil A. One_91_assignsubmission_file_a.txt': handIn(two, 'Pupil One'),
  });
  const exported = async () => {
    const { summary, sheet } = await book.view(two);
    return strFromU8(
      exportGradebook((await book.record()).roll.value, [summary], [two], sheet.arrivals).bytes,
    );
  };
  await expect(exported()).rejects.toThrow(/another Moodle assignment/);
  await book.list(
    String(sampleList('moodle-worksheet.csv')).replaceAll('Participant 1', 'Participant 9'),
  );
  expect(await exported()).toContain('p1@example.org,"Submitted for grading",20,20.00');
});

describe('the file', () => {
  test('opens over another copy with the work of both, in either order, and twice', async () => {
    const school = await openBook();
    await school.list('Pupil One\nPupil Two');
    await school.drop([one], { a: handIn(one, 'Pupil One') });
    await school.note(one, 'Pupil One', { field: 'total', value: 1 });
    const home = await copyOf(await fileOf(school));

    await school.drop([two], { a: handIn(two, 'Pupil Two') });
    await school.note(one, 'Pupil One', { field: 'comment', value: 'From school' });
    await home.drop([one], { a: handIn(one, 'Pupil Two', { does: [CUTS] }) });
    await home.note(one, 'Pupil One', { field: 'comment', value: 'From home' });
    await home.note(one, 'Pupil One', { field: 'total', value: undefined });
    const files = [await fileOf(school), await fileOf(home)];
    expect(isBookFile(files[0])).toBe(true);
    for (const book of [school, home]) {
      for (const file of [...files, ...files]) await openBookFile(book.store, file);
      expect(await book.marks(one)).toEqual([
        ['Pupil One', 100],
        ['Pupil Two', 50],
      ]);
      expect(await book.marks(two)).toEqual([
        ['Pupil One', 'missing'],
        ['Pupil Two', 100],
      ]);
      expect((await book.view(one)).rows[0]).toMatchObject({
        notes: { comment: 'From home' },
        rivalNotes: [{ value: 'From school' }],
      });
    }
  });

  test('however copies are changed and merged, each value that nobody replaced is kept', async () => {
    const step = fc.tuple(fc.nat(2), fc.option(fc.nat(2)), fc.nat(50));
    await fc.assert(
      fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
        const copies = Array(3).fill(setEntry(undefined, 'start', 0));
        const seen = copies.map(() => new Set(['start']));
        const [written, replaced] = [['start'], new Set()];
        steps.forEach(([at, from, clock], index) => {
          if (from === null) {
            seen[at].forEach((value) => replaced.add(value));
            copies[at] = setEntry(copies[at], `value ${index}`, clock * 1000 + index * 20);
            written.push(`value ${index}`);
            seen[at].add(`value ${index}`);
          } else {
            copies[at] = mergeEntry(copies[at], copies[from]);
            seen[from].forEach((value) => seen[at].add(value));
          }
        });
        const { value, rivals = [] } = copies.reduce(mergeEntry);
        expect([value, ...rivals]).toEqual(
          expect.arrayContaining(written.filter((each) => !replaced.has(each))),
        );
      }),
      { numRuns: 2000, seed: 1 },
    );
  });

  test('version 1 opens whole, as a file and as it was stored', async () => {
    const stored = memoryDatabase();
    const entries = Object.entries(
      JSON.parse(readFileSync('tests/samples/classroom/book-storage-v1.json', 'utf8')),
    );
    await stored.update({ changes: entries.map(([key, value]) => [key, () => value]) });
    const file = readFileSync('tests/samples/classroom/book-v1.solvable-class');
    for (const book of [await openBook(stored), await copyOf(file)]) {
      expect(await book.marks(one)).toEqual([
        ['Four, Łukasz', 'damaged'],
        ['One, Pupil A.', 75],
        ['Two, Pupil', 'missing'],
        ['Two, Pupil', 100],
      ]);
      expect((await book.view(one)).rows[1].notes).toMatchObject({
        comment: 'Well done',
        extension: { due: '2027-01-20' },
      });
      expect((await book.record()).roll.value.file.text).toBe(
        String(sampleList('canvas-gradebook.csv')),
      );
    }
  });

  test('one that is newer, cut short or damaged in part says so', async () => {
    const file = readFileSync('tests/samples/classroom/book-v1.solvable-class');
    const changed = (name, from, to) => {
      const entries = unzipSync(file);
      return zipSync({ ...entries, [name]: strToU8(strFromU8(entries[name]).replace(from, to)) });
    };
    const store = new BookStore(memoryDatabase());
    await expect(
      openBookFile(store, changed('solvable-class.json', '"version":1', '"version":2')),
    ).rejects.toThrow(/newer/);
    await expect(openBookFile(store, file.subarray(0, 900))).rejects.toThrow(/cut short/);
    expect(await store.classes()).toEqual([]);
    const { problem } = await openBookFile(
      store,
      changed('assignments/week1.json', '"Well done"', '7'),
    );
    expect(problem).toMatch(/1 could not be read/);
  });
});

describe('storage', () => {
  test('when full it holds the changes, and stores them later beside another tab’s', async () => {
    const stored = memoryDatabase();
    let [isFull, isHolding] = [false, false];
    const refusing = {
      ...stored,
      update: (update) => (isFull ? Promise.reject(new Error('Full')) : stored.update(update)),
    };
    const tab = await openBook(holdingRefusals(refusing, (held) => (isHolding = held)));
    const other = await openBook(stored);
    isFull = true;
    await tab.drop([one], { a: handIn(one, 'A') });
    expect([await tab.marks(one), isHolding, await other.store.sheetIds('c1')]).toEqual([
      [['A', 100]],
      true,
      [],
    ]);
    await other.drop([one], { b: handIn(one, 'B') });
    isFull = false;
    await tab.note(one, 'A', { field: 'total', value: 1 });
    expect([await other.marks(one), isHolding]).toEqual([
      [
        ['A', 50],
        ['B', 100],
      ],
      false,
    ]);

    isFull = true;
    await tab.drop([two], { a: handIn(two, 'A') });
    await tab.store.removeClass('c1');
    await other.drop([two], { a: handIn(two, 'B') });
    expect([await stored.keys(), await tab.store.classes(), isHolding]).toEqual([[], [], false]);
  });

  test('the 101st assignment is refused, and a newer release’s data is left alone', async () => {
    const database = memoryDatabase();
    const { store } = await openBook(database);
    const add = (id) => store.addBatch('c1', { sheet: emptySheet({ ...one, id }), handIns: {} });
    for (let at = 0; at < 100; at++) await add(`a${at}`);
    await expect(add('more')).rejects.toThrow(/100 assignments/);
    await database.update({ changes: [['c1/sheet/a0', () => ({ version: 2 })]] });
    await expect(add('a0')).rejects.toThrow(/newer/);
    expect(await database.get('c1/sheet/a0')).toEqual({ version: 2 });
  });
});
