import * as fc from 'fast-check';
import { dsvFormat } from 'd3-dsv';
import { describe, expect, test } from 'vitest';
import { readClassList, readClassTable } from '../../../../src/lib/classroom/class-list.ts';
import { writeGradebook } from '../../../../src/lib/classroom/lists/gradebook.ts';
import {
  encodeText,
  ENCODINGS,
  openListFile,
} from '../../../../src/lib/classroom/lists/list-file.ts';
import { cellText, readTable } from '../../../../src/lib/classroom/lists/table.ts';
import { looseKey } from '../../../../src/lib/classroom/name-match.ts';
import { sampleList } from '../../../support/class-book.ts';
import { damaged, expectResultOrInputError } from '../../../support/damage.ts';

const textOf = (name) => openListFile(name, sampleList(name)).text;

describe('reading', () => {
  test.each([
    ['canvas-gradebook.csv', 'canvas', ['canvas:504', 'id:U1004', 'id:p4']],
    ['moodle-german.csv', 'table', ['id:001004', 'email:p4@example.org']],
    ['moodle-worksheet.csv', 'moodle-worksheet', ['moodle:14', 'email:p4@example.org']],
    ['pasted-cells.txt', 'table', []],
  ])('%s has the same four students, with its ids', (name, form, ids) => {
    const table = readClassTable(textOf(name));
    expect(table.students.map(({ name }) => looseKey(name))).toEqual([
      'four lukasz',
      'a one pupil',
      'pupil two',
      'pupil two',
    ]);
    expect([table.form, table.students[0].ids]).toEqual([form, ids]);
  });

  test.each([
    'Pupil Oné\r\n\r\n Pupil Two \r\n',
    '\uFEFFPupil One\rPupil Two',
    '1. Pupil Oné\n2. Pupil Two',
    'Pupil Oné, Pupil Two',
    'One, Pupil; Two, Pupil',
    'Pupil One <one@school.example>; Pupil Two <two@school.example>',
    'Year 9\nFirst name\tSurname\tEmail\tGroup\nPupil\tOné\tone@school.example\tB\nPupil\tTwo\t\tA',
    'ID,Student,Section\n1,"ONE, Pupil",A\n,"Two, Pupil",B',
    'Name\nOne, Pupil\nTwo, Pupil',
    'One, Pupil\nTwo, Pupil',
    'Name\tID\nOne, Pupil\t501\nTwo, Pupil\t502',
    'Name\nOne, Pupil\t501\nTwo, Pupil\t502',
    'Last name, First name\tID\nOne, Pupil\t501\nTwo, Pupil\t502',
    'Name,ID\nOne, Pupil,501\nTwo, Pupil,502',
    'Name\tEmail\nOne, Pupil\tone@school.example\nTwo, Pupil\t',
    'Name;Notes\n"One, Pupil";"Sits at\nthe front"\n Pupil Two ; "a; b"',
    'ID, Name\n1, "One, Pupil"\n2, "Two, Pupil" ',
    'One, Pupil\nStudent, Test\nTwo, Pupil',
    'One, Pupil\nTwo, Pupil\nStudent, Test',
    'Student, Test\nOne, Pupil\nTwo, Pupil',
    'Points Possible\nPupil One\nPupil Two\nTotal',
    'Name,Mark\nPupil One,3\nPupil Two,4\nTotal,7\nAverage,3.5',
    'Pupil One\t9B\nPupil Two\t9C',
    'Pupil One,9B\nPupil Two,9B',
    'Spring report\n\nPupil One\t9B\nPupil Two\t9C',
    'Pupil One\nPupil Two\t9C',
    '```txt\nPupil One\nPupil Two\n```',
    'One, Pupil, 9B\nTwo, Pupil, 9B',
    'Pupil One\tBlue\nPupil Two\tBlue',
    'Pupil\tOne\t001\nPupil\tTwo\t002',
    '9B\tPupil One\n9B\tPupil Two',
    'Class 9B\nPrinted 2027-01-04\nPupil One\nPupil Two',
    'sep=;\nName;Vorname;Klasse\nOne;Pupil;9b\nTwo;Pupil;9b',
    'Nombre,Apellido(s),Número de ID\nPupil,One,1\nPupil,Two,2',
    'Όνομα,Επώνυμο,Διεύθυνση\nPupil,One,a@x.example\nPupil,Two,b@x.example',
    '| Name | ID |\n|---|---|\n| Pupil One | 1 |\n| Pupil Two | 2 |',
    'Name,ID\nPupil One,1\nName,ID\nPupil Two,2\nPupil Two,2',
  ])('%j', (text) => {
    expect(readClassList(text).map(looseKey)).toEqual(['one pupil', 'pupil two']);
  });

  test('a worksheet for blind marking has participants, and no date is taken for a name', () => {
    const blind = textOf('moodle-worksheet.csv').replace(/^([^,]*),[^,]*,[^,]*/gm, '$1');
    expect(readClassList(blind)).toEqual([14, 11, 12, 13].map((id) => `Participant ${id}`));
  });

  test('a quotation mark swallows nobody, and what is left out is named', () => {
    const { students, skipped } = readClassTable('"Bo" Two\n"Al Three\nPupil One\nTotal');
    expect([students.map(({ name }) => name), skipped]).toEqual([
      ['"Bo" Two', '"Al Three', 'Pupil One'],
      ['Total'],
    ]);
  });

  test('columns that cannot be told are not guessed, and the teacher’s answer is used', () => {
    const text = 'Pupil One\tTutor Three\nPupil Two\tTutor Four';
    expect(readClassTable(text).students).toEqual([]);
    expect(() => readClassList(text)).toThrow(/which column/);
    const { students } = readClassTable(text, { header: -1, roles: ['other', 'name'] });
    expect(students.map(({ name }) => name)).toEqual(['Tutor Three', 'Tutor Four']);
  });

  test('no names, and too many, get a message', () => {
    for (const text of ['', ' \n,,\n', 'Name,ID\n', '1\n2'])
      expect(() => readClassList(text)).toThrow(/no names/);
    const names = (length) => Array.from({ length }, (_, at) => `Pupil ${at}`).join('\n');
    expect(readClassList(names(3000))).toHaveLength(3000);
    expect(() => readClassList(names(3001))).toThrow(/3,000/);
  });

  test('a table reads as d3-dsv wrote it', async () => {
    const cell = fc
      .string({ unit: fc.constantFrom(...'ab,;"\n'), maxLength: 5 })
      .map((text) => `x${text}x`);
    const rows = fc.array(fc.array(cell, { minLength: 1, maxLength: 4 }), { maxLength: 4 });
    await fc.assert(
      fc.property(rows, fc.constantFrom(',', ';', '\t'), (rows, delimiter) => {
        const read = readTable(dsvFormat(delimiter).formatRows(rows), delimiter);
        expect(read.map(({ raw }) => raw.map(cellText))).toEqual(
          rows.map((row) => row.map((text) => text.replace(/\n+/g, ' '))),
        );
      }),
    );
  });
});

describe('the teacher’s own file', () => {
  const column = { title: 'Cuts', outOf: 100, shares: [1, 0.625, undefined, 0] };
  function write(text, columns = [column]) {
    const file = { name: '', text, encoding: 'utf-8' };
    return new TextDecoder().decode(writeGradebook(file, readClassTable(text), columns).bytes);
  }
  const withEnds = (text, ends) => {
    const queue = [...ends];
    return text.replace(/\r?\n/g, (end) => queue.shift() + end);
  };

  test('Canvas gets a new column with its points possible', () => {
    const text = textOf('canvas-gradebook.csv');
    expect(write(text)).toBe(withEnds(text, [',Cuts', ',100', ',100', ',62.5', ',', ',0', ',']));
  });

  test('a Canvas column of that title is filled, out of its own points, and other marks stay', () => {
    const text = textOf('canvas-gradebook.csv');
    expect(write(text, [{ ...column, title: 'quiz 1' }])).toBe(
      text.replace('9B,6,', '9B,10,').replace('9B,9,', '9B,6.25,').replace('p3,Class 9B,', '$&0'),
    );
  });

  test('Moodle’s gradebook with semicolons gets decimal commas', () => {
    const text = textOf('moodle-german.csv');
    expect(write(text)).toBe(withEnds(text, [';Cuts', ';100', ';62,5', ';', ';0']));
  });

  test('Moodle’s worksheet gets its grades, out of its maximum, in any language', () => {
    const grades = (text, values) =>
      text.replace(/,,("?20[.,]00)/g, (_, most) => `,${values.shift()},${most}`);
    const english = textOf('moodle-worksheet.csv');
    expect(write(english)).toBe(grades(english, ['20', '12.5', '', '0']));
    const other = english
      .replace(/.*/, 'Azonosító,"Teljes név",Cím,Állapot,Pont,Legfeljebb,a,b,c,d')
      .replaceAll('Participant ', 'Résztvevő')
      .replaceAll('20.00', '"20,00"');
    expect(write(other)).toBe(grades(other, ['20', '"12,5"', '', '0']));
    expect(() => write(english, [column, column])).toThrow(/one assignment/);
    expect(() =>
      write(english.replace('Maximum Grade', 'Scale').replaceAll('20.00', 'Pass')),
    ).toThrow(/scale/);
  });

  test('titles, blank lines and quoting stay, and a title stays text', () => {
    const text = 'Class 9B\r\r"Name","ID"\r"=Pupil One","007"\r\r"Pupil Two","008"';
    expect(write(text, [{ ...column, title: '=1+"1"' }])).toBe(
      'Class 9B\r\r"Name","ID","\'=1+""1"""\r"=Pupil One","007","100"\r\r"Pupil Two","008","62.5"',
    );
    expect(write(textOf('canvas-gradebook.csv'), [{ ...column, title: 'Cuts (77)' }])).toContain(
      ',Cuts [77]\r\n',
    );
  });

  test.each(ENCODINGS)('%s comes back in the same bytes', (encoding) => {
    const text = 'Name;ID\r\nZoë € O’Two;1\n';
    const file = openListFile('a.csv', encodeText(text, encoding));
    expect(file).toMatchObject({ text, encoding });
    const { bytes } = writeGradebook(file, readClassTable(file.text), [column]);
    expect(bytes).toEqual(encodeText(withEnds(text, [';Cuts', ';100']), encoding));
  });

  test('Windows-1252 is written as it is defined', () => {
    expect([...encodeText('ë€’Ł', 'windows-1252')]).toEqual([0xeb, 0x80, 0x92, 0x3f]);
  });

  test('a damaged list gets a message, or is given back unchanged', async () => {
    for (const name of ['canvas-gradebook.csv', 'moodle-worksheet.csv', 'pasted-cells.txt']) {
      await expectResultOrInputError(
        damaged(textOf(name)),
        (text) => {
          readClassList(text);
          const { bytes } = writeGradebook(
            { name, text, encoding: 'utf-8' },
            readClassTable(text),
            [],
          );
          expect(bytes).toEqual(encodeText(text, 'utf-8'));
          write(text);
        },
        100,
      );
    }
  });
});
