import { existsSync, readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { endNodeInterpreter, runInNode } from '../../../src/interpreter/in-node.ts';
import { catalogue } from '../../../src/lib/exercise/catalogue.ts';
import { allCases, gradeProgram } from '../../../src/lib/exercise/grade-program.ts';
import { LANGUAGES, nameIn } from '../../../src/lib/exercise/language.ts';
import { mutantsOf, withLoopLimit } from '../../support/mutants.ts';
import { sample } from '../../support/sample.ts';
import { samplePrograms } from '../../support/sample-programs.ts';

afterAll(endNodeInterpreter);
const released = JSON.parse(readFileSync('tests/samples/released.json', 'utf8')).exercises;

/** The exercise with only the cases that every seed has: what fails these fails on every seed. */
function withFixedCases(exercise) {
  const [first, ...others] = [1, 2, 3, 4].map((seed) => exercise.cases(seed));
  const isFixed = (input, at) =>
    others.every((cases) => JSON.stringify(cases[at]) === JSON.stringify(input));
  const fixed = first.filter(isFixed);
  return { ...exercise, cases: () => fixed };
}

function harmlessMutants(id, language) {
  const path = `tests/programs/${id}/harmless-mutants.json`;
  return existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8'))[language] ?? {}) : {};
}

describe.each([...catalogue].filter(([, { kind }]) => kind === 'code'))('%s', (id, exercise) => {
  const fixed = withFixedCases(exercise);

  test('the model answer passes every case', () => {
    for (const input of allCases(exercise, 1)) {
      expect(exercise.judge(input, exercise.modelAnswer(input)).right).toBe(true);
    }
  });

  describe.each(LANGUAGES)('in %s', (language) => {
    const { starter, solution } = exercise.languages[language];
    const run = (job) => runInNode({ ...job, language });
    const verdictOf = async (tested, source, seed = 1) =>
      (await gradeProgram(tested, seed, source, run)).verdict;
    const [right, wrong] = ['right', 'wrong'].map((kind) => samplePrograms(id, kind, language));

    test('the starter and the solution define the function', () => {
      for (const source of [starter, solution]) {
        expect(source).toContain(` ${nameIn(language, exercise.functionName)}(`);
      }
    });

    test.runIf(id in released)('there are sample programs', () => {
      expect(right.length).toBeGreaterThanOrEqual(3);
      expect(wrong.length).toBeGreaterThanOrEqual(8);
    });

    test('every right program passes', async () => {
      for (const { name, source } of [{ name: 'the solution', source: solution }, ...right]) {
        for (const seed of sample([1, 2], 2)) {
          expect.soft(await verdictOf(exercise, source, seed), name).toMatchObject({ right: true });
        }
      }
    });

    test('every wrong program runs, and fails on every seed', async () => {
      const expected = [...Object.keys(exercise.mistakes), 'error'];
      for (const { name, source } of [{ name: 'the starter', source: starter }, ...wrong]) {
        const { mistake, message } = await verdictOf(fixed, withLoopLimit(source, language));
        expect.soft(expected, `${name}: ${message}`).toContain(mistake);
        expect.soft(message, name).not.toMatch(/NameError|ReferenceError|\barray\b/);
      }
    });

    test('every mutant of the solution fails on every seed, unless it is listed as harmless', async () => {
      expect(await verdictOf(fixed, withLoopLimit(solution, language))).toMatchObject({
        right: true,
      });
      const mutants = mutantsOf(solution, language);
      const passed = [];
      for (const { name, source } of mutants) {
        if ((await verdictOf(fixed, withLoopLimit(source, language))).right) passed.push(name);
      }
      expect(passed.length).toBeLessThan(mutants.length / 2);
      expect(passed.sort()).toEqual(Object.keys(harmlessMutants(id, language)).sort());
    });
  });
});
