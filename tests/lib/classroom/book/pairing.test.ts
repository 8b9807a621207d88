import { describe, expect, test } from 'vitest';
import { OWN_ROW } from '../../../../src/lib/classroom/book/identify.ts';
import { rowLabels } from '../../../../src/lib/classroom/book/row-words.ts';
import { nameFinder } from '../../../../src/lib/classroom/name-match.ts';
import { CUTS, handIn, openBook, OTHER, sampleList, week } from '../../../support/class-book.ts';

const [one, two] = [week(1), week(2)];

async function classOf(list, files, known = [one, two]) {
  const book = await openBook();
  if (list) await book.list(list);
  await book.drop(known, files);
  return book;
}

test.each([
  ['Lukasz Four', 'Four, Łukasz', 'same'],
  ['SMITH LEE, Zoe', 'Zoë Smith-Lee', 'same'],
  ['Soren OTwo', 'Søren O’Two', 'same'],
  ['onepupila', 'One, Pupil A.', 'same'],
  ['山田太郎', '山田 太郎', 'same'],
  ['Pupil One', 'One, Pupil A.', 'close'],
  ['Pupil Alpha One', 'Pupil A. One', 'close'],
  ['Sam One', 'Samantha One', 'close'],
  ['Bob One', 'Robert "Bob" One', 'close'],
  ['Pupil Mueller', 'Pupil Müller', 'close'],
  ['Bob One', 'Robert One', 'possible'],
  ['Pupl One', 'Pupil One', 'possible'],
  ['P. One', 'Pupil One', 'possible'],
  ['Pupil', 'Pupil One', 'possible'],
  ['Pupil B. One', 'Pupil A. One', 'possible'],
  ['Pupil Lee', 'Pupil Leeson', 'possible'],
  ['Pupil Five', 'Pupil One', undefined],
  ['Pupil 12', 'Pupil 13', undefined],
])('%s against %s is %s', (typed, listed, expected) => {
  const matches = nameFinder([listed], (name) => [name])(typed);
  expect(Object.keys(matches).find((key) => matches[key].length > 0)).toBe(expected);
});

describe('with a list', () => {
  const twos = (first, second) => ({
    [first]: handIn(one, 'Pupil Two', { id: 'a', does: [CUTS] }),
    [second]: handIn(one, 'Pupil Two', { id: 'b' }),
  });

  test.each([
    [
      'canvas-gradebook.csv',
      'twopupil_502_1_a.txt',
      'twopupil_LATE_503_2_a.txt',
      'fourlukasz_504_3_a.txt',
    ],
    [
      'moodle-worksheet.csv',
      'Pupil Two_12_assignsubmission_file/a.txt',
      'Pupil Two_13_assignsubmission_file_a.txt',
      'Participant_14_assignsubmission_file_a.txt',
    ],
  ])('%s: the platform’s id comes before any name', async (list, first, second, third) => {
    const book = await classOf(sampleList(list), {
      ...twos(first, second),
      [third]: handIn(one, 'xX_Gamer_Xx', { does: [] }),
      loose: handIn(one, 'Pupil One'),
    });
    const { rows, doubts } = await book.view(one);
    expect([rows.map(({ total }) => total.share), doubts]).toEqual([[0, 1, 0.5, 1], []]);
    expect(rows[0].flags).toEqual(['Handed in as “xX_Gamer_Xx”']);
  });

  test('two of one name with no ids are asked about, and neither is called missing', async () => {
    const book = await classOf(sampleList('pasted-cells.txt'), twos('a', 'b'));
    const { doubts } = await book.view(one);
    expect((await book.marks(one)).filter(([name]) => name === 'Two, Pupil')).toEqual(
      Array(2).fill(['Two, Pupil', 'unpaired']),
    );
    expect(doubts.map(({ candidates }) => candidates.length)).toEqual([2, 2]);
    for (const [at, { row, candidates }] of doubts.entries())
      await book.answer(one, row, candidates[at]);
    expect(
      (await book.marks(one))
        .map(([, mark]) => mark)
        .slice(2)
        .sort(),
    ).toEqual([100, 50]);
    await book.drop([two], { a: handIn(two, 'Pupil Two') });
    expect((await book.view(two)).doubts).toHaveLength(1);
  });

  test('another account of a listed student’s name is not taken for them', async () => {
    const book = await classOf(
      'Pupil Two',
      twos('Pupil Two_1_assignsubmission_file_a', 'Pupil Two_2_assignsubmission_file_a'),
    );
    expect((await book.view(one)).doubts).toHaveLength(2);
  });

  test('a nickname is asked about once, through a newer list too', async () => {
    const book = await classOf('Robert One\nPupil Two', { a: handIn(one, 'Bob One') });
    const [{ row, candidates }] = (await book.view(one)).doubts;
    await book.answer(one, row, candidates[0]);
    await book.list('Name,ID\n"Two, Pupil",2\n"One, Robert A.",1');
    await book.drop([two], { a: handIn(two, 'bob one', { id: 'z' }) });
    for (const assignment of [one, two])
      expect(await book.marks(assignment)).toEqual([
        ['One, Robert A.', 100],
        ['Two, Pupil', 'missing'],
      ]);
  });

  test('a visitor is asked about once, until a list has them; one who leaves keeps their marks', async () => {
    const book = await classOf('Pupil One', {
      a: handIn(one, 'New Arrival'),
      b: handIn(one, 'Pupil One'),
    });
    await book.answer(one, (await book.view(one)).doubts[0].row, OWN_ROW);
    await book.drop([two], { a: handIn(two, 'New Arrival', { id: 'z' }) });
    expect((await book.view(two)).doubts).toEqual([]);
    await book.list('Arrival, New');
    expect(await book.marks(one)).toEqual([
      ['Arrival, New', 100],
      ['Pupil One', 100],
    ]);
    expect(await book.marks(two)).toEqual([['Arrival, New', 100]]);
  });

  test('a damaged hand-in is damaged, by its heading or its path, and a photo beside work is not', async () => {
    const book = await classOf(sampleList('canvas-gradebook.csv'), {
      cut: handIn(one, 'Lukasz Four').slice(0, 200),
      'twopupil_502_1_essay.txt': 'Dear teacher',
      'onepupila_501_2_work.txt': handIn(one, 'Pupil One'),
      'onepupila_501_3_note.txt': 'Hello',
    });
    const { rows } = await book.view(one);
    expect(rows.map(({ state, flags }) => [state, ...flags])).toEqual([
      ['damaged', 'Damaged hand-in'],
      ['handed-in'],
      ['damaged', 'Damaged hand-in'],
      ['missing', 'Not handed in'],
    ]);
    await book.drop([one], { again: handIn(one, 'Lukasz Four') });
    expect((await book.view(one)).rows[0]).toMatchObject({ state: 'handed-in', flags: [] });
  });

  test('a friend’s work under one’s own name is two rows, and flagged', async () => {
    const book = await classOf('Pupil One\nPupil Two', { a: handIn(one, 'Pupil One') });
    await book.view(one);
    await book.drop([one], {
      b: handIn(one, 'Pupil Two', { id: 'pupilone', seedName: 'Pupil One' }),
    });
    expect((await book.view(one)).rows.map(({ flags }) => flags.at(-1))).toEqual([
      'Same questions as Pupil Two',
      'Same questions as Pupil One',
    ]);
  });
});

describe.each(['Pupil One', undefined])('one student has one row, with the list %s', (list) => {
  test('after correcting their name', async () => {
    const book = await classOf(list, {
      a: handIn(one, 'Pupl One', { id: 'a', does: [CUTS], date: '2027-01-09 09:00:00' }),
      b: handIn(one, 'Pupil One', { id: 'a', seedName: 'Pupl One' }),
    });
    expect(await book.marks(one)).toEqual([['Pupil One', 100]]);
  });

  test('after working on two devices', async () => {
    const book = await classOf(list, {
      a: handIn(one, 'one, pupil', { id: 'a', does: [CUTS], date: '2027-01-09 09:00:00' }),
      b: handIn(one, 'Pupil One', { id: 'b', does: [OTHER] }),
    });
    expect(await book.marks(one)).toEqual([['Pupil One', 100]]);
    expect((await book.view(one)).rows[0].flags).toContain('Work from 2 devices was put together');
  });
});

test.each([
  [({ candidates }) => candidates[0], 1],
  [() => OWN_ROW, 2],
])(
  'with no list, two of one name who did the same exercises are asked about',
  async (choose, rows) => {
    const book = await classOf(undefined, {
      a: handIn(one, 'Pupil Two', { id: 'a' }),
      b: handIn(one, 'Pupil Two', { id: 'b' }),
    });
    const before = await book.view(one);
    expect([before.rows.length, before.doubts.length]).toEqual([2, 1]);
    await book.answer(one, before.doubts[0].row, choose(before.doubts[0]));
    const after = await book.view(one);
    expect([after.rows.length, after.doubts]).toEqual([rows, []]);
  },
);

test('flags tell a teacher only what is news, and no two rows have one label', async () => {
  const book = await classOf(sampleList('canvas-gradebook.csv'), {
    'fourlukasz_504_1_a.txt': handIn(one, 'Lukasz Four', { does: [CUTS] }),
    'fourlukasz_504_2_a.txt': handIn(one, 'Lucky Four', { date: '2027-01-10 10:00:00' }),
    'onepupila_LATE_501_3_a.txt': handIn(one, 'Pupil One'),
    'a.txt': handIn(one, 'Pupil Two', { id: 'a' }),
    'b.txt': handIn(one, 'Pupil Two', { id: 'b' }),
  });
  await book.list(sampleList('moodle-german.csv'));
  const { rows } = await book.view(one);
  expect(rows.slice(0, 2).map(({ flags }) => flags)).toEqual([
    ['Handed in as “Lucky Four”', 'Work from 2 devices was put together'],
    ['Late in Canvas, but on time by the student’s clock'],
  ]);
  const labels = [...rowLabels(rows).values()];
  expect(new Set(labels).size).toBe(rows.length);
  expect(labels).toContain('Pupil Two (hand-in 2)');
});
