import * as fc from 'fast-check';
import { strToU8, Zip, ZipPassThrough, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { gatherUploads } from '../../../src/lib/classroom/gather.ts';
import { readHandIns, writeHandIn } from '../../../src/lib/classroom/hand-in.ts';
import { platformStudentOf } from '../../../src/lib/classroom/uploads/platform-student.ts';

const sample = (name) => readFileSync(`tests/samples/classroom/${name}`);
const bytesOf = (content) => (typeof content === 'string' ? strToU8(content) : content);
const gather = (content, name = 'work') => gatherUploads([{ name, bytes: bytesOf(content) }]);
const zip = (files, options) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([n, c]) => [n, bytesOf(c)])), options);
const names = ({ received }) => received.map(({ handIn }) => handIn.name);

function handInOf(name, salt = 0) {
  const assignment = { id: 'hw1', title: 'Cuts: part 1', note: '', due: '', exercises: ['x'] };
  const tries = Array.from({ length: 60 }, (_, at) => ({ move: (at * 7919 + salt) % 1009 }));
  const attempts = [{ at: 1, round: 0, seed: 1, tries, hints: [], score: 0 }];
  const learner = { id: 'a1', assignment, name, seedName: name };
  return writeHandIn(learner, { x: { attempts } }, '2027-01-10 09:00:00');
}

const NAME = 'Łukasz Fôur';
/** One whose token has two hyphens together, which editors like to join. */
const TEXT = Array.from({ length: 99 }, (_, salt) => handInOf(NAME, salt)).find((text) =>
  text.includes('--'),
);
const LINES = TEXT.trim().split('\n');
const inRuns = (line, wrap) =>
  line
    .match(/.{1,9}/g)
    .map(wrap)
    .join('');

const docx = (part = 'word/document.xml') => {
  const run = (text) =>
    `<w:proofErr w:type="spellStart"/><w:r w:rsidR="00A1"><w:rPr><w:lang w:val="en-GB"/></w:rPr><w:t xml:space="preserve">${text.replaceAll('-', '</w:t><w:noBreakHyphen/><w:t>')}</w:t></w:r>` +
    '<w:del w:id="1"><w:r><w:delText>gone</w:delText></w:r></w:del><w:r><w:softHyphen/><w:lastRenderedPageBreak/></w:r>';
  const body = LINES.map(
    (line) => `<w:p><w:pPr><w:rPr><w:del w:id="2"/></w:rPr></w:pPr>${inRuns(line, run)}</w:p>`,
  );
  return zip({
    '[Content_Types].xml': '<Types/>',
    [part]: `<?xml version="1.0"?>\r\n<w:document><w:body>${body.join('')}</w:body></w:document>`,
  });
};

const rtfLine = (line) => line.replace('Ł', "\\u321\\'3f").replace('ô', "\\'f4");
const RTF_START =
  '{\\rtf1\\ansi\\ansicpg1252\\uc1{\\fonttbl{\\f0\\fswiss{\\*\\panose 020f}Calibri;}}{\\*\\generator Riched20;}\r\n';
const wordRun = (text) =>
  `{\\rtlch\\fcs1 \\af0 \\ltrch\\fcs0 \\insrsid12 \r\n${rtfLine(text).replaceAll('-', '\\_')}}{\\deleted gone}`;

const base64 = (content) => Buffer.from(content).toString('base64').replace(/.{76}/g, '$&\r\n');
const quotedPrintable = (text) =>
  [...Buffer.from(text)]
    .map((byte) =>
      byte > 126 || byte === 61 ? `=${byte.toString(16).toUpperCase()}` : String.fromCharCode(byte),
    )
    .map((piece, at) => (piece === '\n' ? '\r\n' : at % 23 === 22 ? `${piece}=\r\n` : piece))
    .join('');
const part = (type, encoding, body, more = '') =>
  `Content-Type: ${type}\r\nContent-Transfer-Encoding: ${encoding}\r\n${more}\r\n${body}`;
const plainPart = (text) =>
  part('text/plain; charset=utf-8', 'quoted-printable', quotedPrintable(text));
const attached = (name, content) =>
  part(
    'application/octet-stream',
    'base64',
    base64(content),
    `Content-Disposition: attachment; filename="${name}"\r\n`,
  );
const multipart = (kind, ...parts) =>
  `Content-Type: multipart/${kind}; boundary="=_${kind}"\r\n\r\n${parts.map((each) => `--=_${kind}\r\n${each}\r\n`).join('')}--=_${kind}--\r\n`;
const mail = (body) =>
  `From: =?UTF-8?Q?=C5=81ukasz?= <p4@example.org>\r\nSubject: Homework\r\nMIME-Version: 1.0\r\n${body}`;
const HTML = `<html><style>p { margin: 0 }</style>${LINES.map((line) => `<div>${inRuns(line, (text) => `<span>${text.replaceAll('-', '&#45;')}</span><wbr>`)}</div>`).join('')}</html>`;
const PNG = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0);

describe('a hand-in reads the same', () => {
  test.each(['docx', 'odt', 'rtf'])('in the .%s that LibreOffice wrote', async (type) => {
    const { received, unread } = await gather(sample(`hand-in-libreoffice.${type}`));
    const [handIn] = readHandIns(`${sample('hand-in-v1.txt')}`);
    const heading = 'Sample Student: Sample homework';
    expect([received, unread]).toEqual([[{ source: 'work', heading, handIn }], []]);
  });

  test.each(
    Object.entries({
      'Word, in runs with tracked changes': docx(),
      'Word in a browser': docx('word/document2.xml'),
      'Word’s Rich Text': `${RTF_START}${LINES.map((line) => `${inRuns(line, wordRun)}\\par `).join('')}}`,
      'TextEdit’s Rich Text': `${RTF_START}${LINES.map(rtfLine).join('\\\n')}}`,
      'HTML in spans': HTML,
      'text with long dashes': TEXT.replaceAll('--', '—'),
      'text with short dashes': TEXT.replaceAll('--', '–').replaceAll('HAND-', 'HAND‑'),
      'a reply that wraps its quotes': TEXT.replaceAll(' SOLVABLE ', '\nSOLVABLE ').replace(
        /^/gm,
        '> ',
      ),
      'quoted-printable mail': mail(plainPart(TEXT)),
      'base64 mail': mail(part('text/plain; charset=utf-8', 'base64', base64(TEXT))),
      'mail in text and HTML': mail(
        multipart(
          'alternative',
          plainPart(TEXT),
          part('text/html; charset=utf-8', 'base64', base64(HTML)),
        ),
      ),
      'mail with a greeting, a logo and a Word file': mail(
        multipart(
          'mixed',
          plainPart('Hello!'),
          attached('logo.png', PNG),
          attached('a.docx', docx()),
        ),
      ),
      'mail that both holds it and attaches it': mail(
        multipart('mixed', plainPart(TEXT), attached('a.txt', TEXT)),
      ),
      'forwarded mail': mail(
        multipart('mixed', part('message/rfc822', '7bit', mail(plainPart(TEXT)))),
      ),
      'text pasted after a mail': mail(multipart('mixed', plainPart('Hello!'))) + TEXT,
      'a zip of mail with a zip': zip({
        'a.eml': mail(multipart('mixed', attached('a.zip', zip({ 'a.docx': docx() })))),
      }),
    }),
  )('in %s', async (_, content) => {
    const { received, unread } = await gather(content);
    expect(unread).toEqual([]);
    expect(received).toMatchObject([{ heading: LINES[0], handIn: readHandIns(TEXT)[0] }]);
  });
});

test('a mailbox gives each message, with its sender', async () => {
  const message = (name) =>
    `From x@example.org Fri Jan 29 16:05:09 2027\n${mail(plainPart(handInOf(name)))}\n`;
  const gathered = await gather(message('A') + message('B'));
  expect(names(gathered)).toEqual(['A', 'B']);
  expect(gathered.received[1].mailedBy).toEqual({ name: 'Łukasz', address: 'p4@example.org' });
});

test('a class’s zip in an e-mail still names who sent something else', async () => {
  const files = zip({ 'a_501_7_work.txt': TEXT, 'b_502_8_photo.png': PNG });
  const gathered = await gather(
    mail(multipart('mixed', plainPart('Hi'), attached('c.zip', files))),
  );
  expect(names(gathered)).toEqual([NAME]);
  expect(gathered.unread).toMatchObject([{ platform: { id: '502' } }]);
});

describe('a zip', () => {
  test('with two entries of one name loses neither', async () => {
    const chunks = [];
    const writer = new Zip((_, chunk) => chunks.push(chunk));
    for (const name of 'AB') {
      const entry = new ZipPassThrough('work.txt');
      writer.add(entry);
      entry.push(strToU8(handInOf(name)), true);
    }
    writer.end();
    const gathered = await gather(Buffer.concat(chunks), 'c.zip');
    expect(names(gathered)).toEqual(['A', 'B']);
    expect(gathered.received[1].source).toBe('c.zip › work.txt (2)');
  });

  test('may hold a zip of over 20 MB', async () => {
    const photo = new Uint8Array(21_000_000);
    photo.set(PNG);
    const inner = zip({ 'photo.png': photo, 'work.txt': TEXT }, { level: 0 });
    const gathered = await gather(zip({ 'inner.zip': inner }, { level: 0 }));
    expect(names(gathered)).toEqual([NAME]);
    expect(gathered.unread).toMatchObject([
      { kind: 'other', message: expect.stringMatching(/picture/) },
    ]);
  });

  function changed(change) {
    const bytes = Buffer.from(zip({ 'work.txt': TEXT }));
    change(bytes, bytes.indexOf('PK\x01\x02'));
    return zip({ 'twopupil_502_7001_work.zip': bytes, 'other.txt': handInOf('B') });
  }

  test.each([
    [/password/, (bytes, entry) => (bytes[entry + 8] |= 1)],
    [/200 MB/, (bytes, entry) => bytes.writeUInt32LE(4e9, entry + 24)],
    [/unusual/, (bytes, entry) => (bytes[entry + 10] = 12)],
    [/damaged/, (bytes, entry) => (bytes[entry] = 0)],
  ])('that cannot be read says %s and whose it is', async (message, change) => {
    const gathered = await gather(changed(change));
    expect(names(gathered)).toEqual(['B']);
    expect(gathered.unread).toMatchObject([
      { kind: 'unreadable', platform: { id: '502' }, message: expect.stringMatching(message) },
    ]);
  });

  test('or a document with any byte changed gives a hand-in or a problem', async () => {
    const files = [
      docx(),
      sample('hand-in-libreoffice.rtf'),
      strToU8(mail(multipart('mixed', attached('a', TEXT)))),
    ];
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...files), fc.nat(), fc.nat(255), async (file, at, byte) => {
        const bytes = Uint8Array.from(file);
        bytes[at % bytes.length] = byte;
        const { received, unread } = await gather(bytes);
        expect(received.length + unread.length).toBeGreaterThan(0);
      }),
      { numRuns: 200 },
    );
  });
});

test.each([
  [['s.zip', 'onepupila_501_7001_work.txt'], { platform: 'canvas', id: '501', name: 'onepupila' }],
  [
    ['s.zip', 'fourłukasz_LATE_504_7_a_b.txt'],
    { platform: 'canvas', id: '504', name: 'fourłukasz', isLate: true },
  ],
  [['C:\\work\\twopupil_502_text.html'], { platform: 'canvas', id: '502', name: 'twopupil' }],
  [
    ['class_9_2_a.zip', 'twopupil_503_7_a.zip', 'try_1_2_b.txt'],
    { platform: 'canvas', id: '503', name: 'twopupil' },
  ],
  [
    ['m.zip', 'Pupil Two_12_assignsubmission_file_/try_1_2_b.txt'],
    { platform: 'moodle', id: '12', name: 'Pupil Two' },
  ],
  [
    ['m.zip', 'Pupil_Two_13_assignsubmission_onlinetext_onlinetext.html'],
    { platform: 'moodle', id: '13', name: 'Pupil_Two' },
  ],
  [['homework_2027_01_29.txt'], undefined],
  [['Cuts-Pupil-One.txt'], undefined],
])('%j is of %j', (paths, student) => expect(platformStudentOf(paths)).toEqual(student));

describe('a damaged hand-in keeps whose it is', () => {
  const owner = { kind: 'damaged', name: NAME, assignment: 'hw1', title: 'Cuts: part 1' };

  test.each(
    Object.entries({
      'cut short': TEXT.slice(0, -120),
      'with no heading': TEXT.slice(TEXT.indexOf('BEGIN'), -120),
      'under a greeting': `Note: sorry!\n${TEXT.slice(TEXT.indexOf('BEGIN'), -120)}`,
      'with a line missing': LINES.filter((_, at) => at !== LINES.length - 3).join('\n'),
    }),
  )('%s', async (_, text) => expect((await gather(text)).unread).toMatchObject([owner]));

  test('with only its heading, or only its end', async () => {
    const folder = 'Pupil Two_12_assignsubmission_file/';
    const { unread } = await gather(
      zip({ a: LINES.slice(0, 2).join('\n'), [`${folder}b`]: TEXT.slice(200) }),
    );
    expect(unread).toMatchObject([
      { kind: 'damaged', name: NAME },
      { kind: 'damaged', platform: { id: '12' } },
    ]);
  });
});
