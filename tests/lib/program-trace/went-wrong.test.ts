import { afterAll, describe, expect, test } from 'vitest';
import { endNodeInterpreter, runInNode } from '../../../src/interpreter/in-node.ts';
import { fromPairs, uncut } from '../../../src/lib/cutting/segment.ts';
import { catalogue } from '../../../src/lib/exercise/catalogue.ts';
import { allCases } from '../../../src/lib/exercise/grade-program.ts';
import { LANGUAGES } from '../../../src/lib/exercise/language.ts';
import { afterSwaps } from '../../../src/lib/tiles/algorithms/cycles.ts';
import { follow, WORLDS } from '../../support/followed.ts';
import { sample } from '../../support/sample.ts';
import { samplePrograms } from '../../support/sample-programs.ts';

afterAll(endNodeInterpreter);

async function blameOf(id, source, input) {
  const exercise = catalogue.get(id);
  const followed = await follow(
    source,
    exercise.functionName,
    exercise.args(input),
    WORLDS[id](input),
  );
  const blame = await exercise.wentWrong(input, followed.reader, source);
  const line = blame && source.split('\n')[followed.reader.lineAt(blame.step) - 1].trim();
  return { ...followed, blame, line };
}

const withModel = (more) => (exercise, input, parts) =>
  exercise.judge(input, [...parts, ...exercise.modelAnswer(more(input, parts))]).right;
const cuts = withModel(uncut);
const layers = (exercise, input, parts) => {
  const left = exercise.modelAnswer(input).map((layer) => [...layer]);
  return parts.every(
    ({ level, pattern }) =>
      pattern === undefined ||
      (left[level]?.includes(pattern) && left[level].splice(left[level].indexOf(pattern), 1)),
  );
};

/** By the grader alone: can this answer still be added to, to make a right one? */
const CAN_BE_COMPLETED = {
  'cutting-write-sweep': cuts,
  'cutting-mend-sweep': cuts,
  'dungeons-write-the-flood': withModel((plan) => plan),
  'dungeons-mend-the-walk': (exercise, input, path) => {
    const { mistake, message } = exercise.judge(input, { outcome: 'unknown', path });
    return (
      path.length === 0 ||
      (mistake === 'outcome' && !message.includes('walked on') && path.length <= 21)
    );
  },
  'layering-write-falling': layers,
  'layering-mend-layers': layers,
  'tiles-write-the-solver': (exercise, shows, swaps) =>
    swaps.flat().every((place) => place in shows) && withModel(afterSwaps)(exercise, shows, swaps),
};

async function firstWrongInput(exercise, source, language) {
  const inputs = allCases(exercise, 1);
  const calls = inputs.map((input) => exercise.args(input));
  const { answers } = await runInNode({
    language,
    source,
    functionName: exercise.functionName,
    calls,
  });
  return inputs[answers.findIndex((answer, at) => !exercise.judge(inputs[at], answer).right)];
}

describe.each(LANGUAGES)('in %s', (language) => {
  test.each(sample(Object.keys(CAN_BE_COMPLETED), 2, LANGUAGES.indexOf(language)))(
    'each blamed step of %s is the fatal one',
    async (id) => {
      const exercise = catalogue.get(id);
      let blamed = 0;
      for (const { name, source } of samplePrograms(id, 'wrong', language)) {
        const input = await firstWrongInput(exercise, source, language);
        const { blame, line, scenes } = input ? await blameOf(id, source, input) : {};
        // An order inside a layer is no part of what can be completed.
        if (!blame?.part && blame?.part !== 0) continue;
        blamed++;
        const isHopeful = scenes().map(({ parts }) => CAN_BE_COMPLETED[id](exercise, input, parts));
        expect(isHopeful.slice(blame.from), name).not.toContain(true);
        expect(isHopeful[blame.step], name).toBe(true);
        expect(line, name).toMatch(/push|append|add|unshift|insert|reverse| \+?= /);
      }
      expect(blamed).toBeGreaterThan(2);
    },
  );

  test('a sort is blamed if it spoils a layer, and not if it only leaves one alone', async () => {
    const { source } = samplePrograms('layering-mend-layers', 'wrong', language).find(({ name }) =>
      name.startsWith('sorts-as-text'),
    );
    const run = (sequence) => blameOf('layering-mend-layers', source, { deck: 12, sequence });
    const { blame, line } = await run([2, 10]);
    expect(line).toContain('sort(');
    expect(blame.reason).toMatch(/\[2,\s10\] into \[10,\s2\]/);
    expect((await run([10, 2])).blame).toBeUndefined();
  });

  test('a wrongly rounded cut is blamed where it is worked out', async () => {
    const input = { tile: { x: 0, y: 0, width: 5, height: 3 }, fraction: 0.5 };
    const programs = samplePrograms('tiles-mend-the-cut', 'wrong', language);
    const run = (file) =>
      blameOf(
        'tiles-mend-the-cut',
        programs.find(({ name }) => name.startsWith(file)).source,
        input,
      );
    const { blame, line } = await run('rounds-up.');
    expect(line).toMatch(/at = .*ceil/i);
    expect(blame.reason).toBe('This line sets at to 3, but the first part needs a width of 2.');
    expect((await run('leaves-a-gap.')).blame).toBeUndefined();
  });
});

describe('an innocent step is not blamed', () => {
  const level = fromPairs([1, 4], [3, 6], [8, 9]);
  const cut = (body) =>
    blameOf(
      'cutting-write-sweep',
      `function fewestCuts(x) {\n${body.replaceAll('; ', ';\n')}\n}`,
      level,
    );

  test.each([
    [
      'a cut that is taken back',
      'const a = []; a.push(1); a.pop(); a.push(4); a.push(7); return a',
      'a.push(7);',
    ],
    ['a cut that is moved', 'const a = []; a.push(6); a[0] = 1; a.push(9); return a', 'a[0] = 1;'],
    [
      'a helper that only works the cut out',
      'const g = () => {\nreturn 6\n}; const a = []; a.push(g()); return a',
      'a.push(g());',
    ],
    [
      'the sort at the end',
      'const a = []; a.push(9); a.push(1); a.sort((p, q) => p - q); return a',
      'a.push(1);',
    ],
    [
      'the loop that copies the answer',
      'const a = []; a.push(9); a.push(1); const b = []; for (const c of a) {\nb.push(c)\n}\nreturn b',
      'a.push(1);',
    ],
    ['an answer that only stops short', 'const a = []; a.push(4); return a', undefined],
    ['an answer that is made all at once', 'const a = x.map((s) => s.start); return a', undefined],
    ['a list that is not the answer', 'const a = []; a.push(1); return [2]', undefined],
  ])('%s', async (_, body, line) => {
    expect((await cut(body)).line).toBe(line);
  });
});
