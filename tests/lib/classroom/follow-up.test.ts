import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { endNodeInterpreter, runInNode } from '../../../src/interpreter/in-node.ts';
import { commonMistakes } from '../../../src/lib/classroom/follow-up/common-mistakes.ts';
import { buildFrames, stepFrames } from '../../../src/lib/classroom/follow-up/move-frames.ts';
import { pairRuns } from '../../../src/lib/classroom/follow-up/pair-runs.ts';
import { practiceFor } from '../../../src/lib/classroom/follow-up/practice.ts';
import { withoutNames } from '../../../src/lib/classroom/follow-up/without-names.ts';
import { wrongProgram } from '../../../src/lib/classroom/follow-up/wrong-program.ts';
import { revisionsOf } from '../../../src/lib/classroom/model.ts';
import { catalogue } from '../../../src/lib/exercise/catalogue.ts';
import { seedOfRound } from '../../../src/lib/progress/record.ts';
import {
  aimedRound,
  allowsMistake,
  mistakeCode,
  practicePath,
  practiceTokenIn,
  readPracticeLink,
  reasonForAim,
} from '../../../src/lib/review/practice-link.ts';
import { packToken } from '../../../src/lib/token.ts';
import { markFiles } from '../../support/marking.ts';
import { handInOf, withOwn } from '../../support/own-questions.ts';
import { sample } from '../../support/sample.ts';
import { SIGNED, triesWithSlip } from '../../support/slips.ts';
import { modelTries, student } from '../../support/students.ts';

afterAll(endNodeInterpreter);
const [CUTS, MELTS, CODE] = ['cutting-place-cuts', 'cutting-what-melts', 'cutting-write-sweep'];

async function marked(exercises, triesByName) {
  const revisions = revisionsOf(exercises.map((id) => catalogue.get(id)));
  const assignment = { id: 'hw', title: 'Cuts', note: '', due: '', exercises, ...revisions };
  const work = Object.entries(triesByName)
    .map(([name, triesFor]) => student(assignment, name, { triesFor }).handIn())
    .join('');
  return { assignment, ...(await markFiles(assignment, { work }, runInNode)) };
}

const slipsAt =
  (...ids) =>
  (id, ...rest) =>
    (ids.includes(id) ? triesWithSlip : modelTries)(id, ...rest);

describe('slides', () => {
  test('come commonest first, and only where there is something to show', async () => {
    const fixed = (id, ...rest) => [
      ...(id === CODE ? [{ move: null, mistake: 'syntax' }] : []),
      ...slipsAt(CUTS)(id, ...rest),
    ];
    const { students } = await marked([MELTS, CUTS, CODE], {
      Ada: slipsAt(CUTS, MELTS),
      Bo: fixed,
      Cy: modelTries,
    });
    const mistakes = commonMistakes(students);
    expect(
      mistakes.map(({ index, made, tried, examples }) => [index, made, tried, examples.length]),
    ).toEqual([
      [1, 2, 3, 2],
      [0, 1, 3, 1],
    ]);
    expect(JSON.stringify(mistakes)).not.toMatch(/"(Ada|Bo)"/);
  });

  const byMoves = [...catalogue.values()].filter(({ kind }) => kind !== 'code');
  test.for(sample(byMoves, 20))(
    '$id shows the student’s move beside a right one',
    async (exercise) => {
      const { students } = await marked([exercise.id], { Ada: triesWithSlip });
      const [example] = commonMistakes(students)[0].examples;
      const frames = (exercise.kind === 'break' ? buildFrames : stepFrames)(exercise, example);
      const [ask, wrong, why, right] = frames.slice(
        frames.findIndex(({ label }) => label === 'ask'),
      );
      expect([ask.wrong.said, why.right.said]).toEqual([undefined, undefined]);
      expect(wrong.wrong.move).toEqual(example.attempt.tries[wrong.wrong.done.length].move);
      expect(why.sentence).toBe(`✗ ${example.attempt.mistakes[0].message}`);
      expect(right.right.said).not.toBe(right.wrong.said);
    },
  );

  test.for(['javascript', 'python'])(
    'a signed program in %s loses its names and keeps its mistake',
    { timeout: 60_000 },
    async (language) => {
      const { students } = await marked([CODE], {
        Zoë: () => [{ move: SIGNED[language], language }],
      });
      const [{ kind, examples }] = commonMistakes(students);
      const exercise = catalogue.get(CODE);
      const shown = await wrongProgram(exercise, examples, ['Quill, Zoë'], runInNode);
      expect(JSON.stringify(shown)).not.toMatch(/zo[eë]|quill|ziggy|9B/i);
      expect(exercise.mistakes[shown.grade.verdict.mistake]).toBe(kind);
      expect(shown.grade.failure.input).toHaveLength(2);
    },
  );

  test('a thrown name is not quoted, and a program that needs its name is passed over', async () => {
    const program = (body) => () => [{ move: `function fewestCuts(s) { ${body} }` }];
    const show = async (body) => {
      const { students } = await marked([CODE], { Ada: program(body) });
      const [{ examples }] = commonMistakes(students);
      return wrongProgram(catalogue.get(CODE), examples, ['Ada'], runInNode);
    };
    expect((await show('throw new Error("Ada");')).grade.verdict.message).toMatch(/Error: …/);
    expect(await show('if ("Ada".length === 3) throw 1; return [];')).toBeUndefined();
  });

  test.for([
    ['let adaBest = ADA_2 + total;', 'let name1 = name2 + total;'],
    ['let name1, lukaszcuts = Math.max(al);', 'let name1, name_1 = Math.max(name_2);'],
    ['f("Bob", \'end\', "Bob", "Max", "U1004", ",")', 'f("…", \'end\', "…", "…2", "…3", ",")'],
    ['a/* Bob */b\n  // Bob\n\nc // Bob', 'a b\n\nc'],
    ['x = `Bob ${ada + "Bob"}`', 'x = `…${name1 + "…2"}`'],
    ['Ada Lovelace\nx = "Bob', 'name1 name2\nx = "…'],
    ['let 図書 = "館"', 'let name1 = "…"'],
  ])('%j is shown as %j', ([source, shown]) => {
    const names = ['Lovelace, Ada', 'Łukasz Al', 'Max', '図書'];
    expect(withoutNames(source, 'javascript', { names, publicText: 's.end' })).toBe(shown);
  });

  test('two runs go in step, and miss nothing', async () => {
    const run = fc
      .tuple(fc.nat(3), fc.nat(40), fc.array(fc.nat(50)))
      .map(([first, more, keySteps]) => ({ first, last: first + more, keySteps }));
    await fc.assert(
      fc.property(run, run, (wrong, right) => {
        const steps = pairRuns(wrong, right);
        for (const [side, { first, last }] of Object.entries({ wrong, right })) {
          const every = Array.from({ length: last - first + 1 }, (_, at) => first + at);
          expect([...new Set(steps.map((step) => step[side]))]).toEqual(every);
        }
        expect(steps.at(-1).label).toBe('key');
        expect(steps.filter(({ label }) => label === 'key').length).toBeLessThanOrEqual(10);
      }),
    );
  });
});

describe('a practice link', () => {
  const read = (path) =>
    readPracticeLink(practiceTokenIn(path.slice(path.indexOf('#'))), catalogue.keys());
  const reasons = (aims) =>
    aims.map((aim) => [aim.id, reasonForAim(aim, catalogue.get(aim.id).mistakes)]);

  test('has a student’s own mistakes, then what they left, and else what they got right', async () => {
    const { assignment, students } = await marked([CODE, MELTS, CUTS], {
      Ada: (id, ...rest) => (id === CODE ? [] : slipsAt(CUTS)(id, ...rest)),
      Bo: modelTries,
    });
    const [ada, bo] = students.map((each) => read(practicePath(practiceFor(assignment, each))));
    expect(reasons(ada)).toEqual([
      [CUTS, expect.stringContaining(students[0].exercises[2].attempts[0].mistakes[0].kind)],
      [CODE, expect.stringContaining('did not get full marks')],
    ]);
    expect(bo.map(({ why }) => why)).toEqual(['right', 'right', 'right']);
  });

  test('turns a teacher’s own question into the exercise that asks it', async () => {
    const work = handInOf('Ada', 'Because.', { moves: [107, 105, 110] });
    const [ada] = (await markFiles(withOwn, { work })).students;
    expect(practiceFor(withOwn, ada).map(({ id }) => id)).toEqual(['cutting-next-cut']);
  });

  test('passes over instances on which the mistake cannot be made', () => {
    const exercise = {
      ...catalogue.get(MELTS),
      generate: (seed) => seed,
      modelMove: (_, done) => (done.length === 0 ? 1 : undefined),
      choices: () => [0, 1],
      judge: (seed, _, move) => ({
        right: move === 1,
        mistake: seed === seedOfRound(0, MELTS, 7) ? 'missed-tip' : 'miscounted',
      }),
    };
    const aim = { id: MELTS, why: mistakeCode(exercise.mistakes['missed-tip']) };
    const from = (fresh) => aimedRound(exercise, aim, { learnerSeed: 0, fresh });
    expect([from(1), from(8)]).toEqual([7, 8]);
    expect(allowsMistake(catalogue.get(CUTS), 1, 'too-late')).toBe(true);
  });

  test('of version 1 opens in every release', () => {
    const link = readFileSync('tests/samples/classroom/practice-link-v1.txt', 'utf8');
    expect(reasons(read(link.trim()))).toEqual([
      [CUTS, 'The mistake to avoid this time: “Cut past the segment that ends first”.'],
      [CODE, 'This one did not get full marks in your homework.'],
      [MELTS, 'You got this right in your homework. Can you do it again?'],
    ]);
    expect(() => read(link.slice(0, -9))).toThrow('cut short');
    for (const newer of [[2], [1, [['none', 'right']]]])
      expect(() => read(`#p=${packToken(newer)}`)).toThrow('needs a newer Solvable');
  });
});
