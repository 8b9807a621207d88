import { catalogue } from '../../src/lib/exercise/catalogue.ts';
import { student } from './students.ts';

const CODE = 'cutting-write-sweep';
const { languages } = catalogue.get(CODE);
export const mixedHomework = { id: 'mix', title: 'Cuts', note: '', due: '', exercises: [CODE] };

export const passIn = (language, more = {}) => ({
  move: languages[language].solution,
  language,
  ...more,
});
export const failIn = (language, more = {}) => ({
  move: languages[language].starter,
  language,
  mistake: 'uncut',
  ...more,
});

/** Each student's tries, and the mark, language and way that they earn. */
export const MIXED_CLASS = {
  A: [[{ move: languages.javascript.solution }], '100,JavaScript,typed'],
  B: [[passIn('python'), failIn('javascript')], '100,Python,typed'],
  C: [[passIn('javascript'), failIn('python')], '100,JavaScript,typed'],
  D: [[passIn('python', { arranged: true }), failIn('python')], '100,Python,arranged'],
  E: [[passIn('javascript'), passIn('python', { arranged: true })], '100,JavaScript,typed'],
  F: [[passIn('javascript'), passIn('python')], '100,Python and JavaScript,typed'],
  G: [
    [passIn('python', { arranged: true }), passIn('python', { afterLines: true })],
    '100,Python,typed after seeing the lines',
  ],
  // The hand-in claims a pass.
  H: [[failIn('python', { mistake: undefined })], '0,Python,typed'],
  I: [[], '0,,'],
};

export const handInsOf = (names = Object.keys(MIXED_CLASS)) =>
  names
    .map((name) => {
      const options = { id: name.toLowerCase(), triesFor: () => MIXED_CLASS[name][0] };
      return student(mixedHomework, name, options).handIn();
    })
    .join('\n');

/** A row of the CSV as `MIXED_CLASS` gives it. */
export const marksIn = (csv) =>
  csv
    .trim()
    .split('\r\n')
    .slice(1)
    .map((row) => row.split(','))
    .map((cells) => [cells[1], ...cells.slice(-2)].join());
