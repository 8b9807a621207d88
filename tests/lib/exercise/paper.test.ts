import * as v from 'valibot';
import { expect, test } from 'vitest';
import { catalogue } from '../../../src/lib/exercise/catalogue.ts';
import { paperQuestions } from '../../../src/lib/exercise/paper.ts';
import { workedAnswer } from '../../../src/lib/exercise/replay.ts';
import { deriveSeed } from '../../../src/lib/random.ts';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];
const predictions = [...catalogue.values()].filter(({ kind }) => kind === 'predict');
const papers = (exercise) => SEEDS.map((seed) => paperQuestions(exercise, exercise.generate(seed)));

test.each(predictions)('$id: paper asks every question, and offers each answer', (exercise) => {
  papers(exercise).forEach((paper, at) => {
    expect(paper).toHaveLength(workedAnswer(exercise, exercise.generate(SEEDS[at])).length);
    for (const { choices, answers } of paper.filter(({ choices }) => choices.length > 0)) {
      expect(choices).toEqual(expect.arrayContaining(answers));
      expect(answers.length).toBeLessThan(choices.length);
    }
  });
});

test.each(['cutting-fatal-cut', 'dungeons-losing-move'])(
  '%s: the second question does not give the first away',
  (id) => {
    const seconds = papers(catalogue.get(id)).map(([, second]) => second);
    expect(new Set(seconds.map(({ question }) => question)).size).toBe(1);
    expect(seconds.flatMap(({ choices }) => choices)).toEqual([]);
  },
);

const numbers = Array.from({ length: 100 }, (_, number) => number);
const pairs = numbers.slice(0, 12).flatMap((a) => numbers.slice(a + 1, 12).map((b) => [a, b]));

/** Whatever a student might write, found without asking the definition for its candidates. */
function writable(exercise, instance) {
  const words = new Set(['width', 'height']);
  JSON.stringify(instance, (_, part) => (typeof part === 'string' && words.add(part), part));
  return [...numbers, ...pairs, ...words, true, false, null].filter((move) =>
    v.is(exercise.move, move),
  );
}

const stepped = [...catalogue.values()].filter((exercise) => 'modelMove' in exercise);

test.each(stepped)(
  '$id: the key is exactly what the grader accepts',
  (exercise) => {
    // With only printed choices there is little to get wrong, and some instances are slow to make.
    const versions = (exercise.candidates ? 30 : 8) * (process.env.THOROUGH ? 10 : 1);
    for (let version = 1; version <= versions; version++) {
      const instance = exercise.generate(deriveSeed('9b', version, exercise.id));
      const paper = paperQuestions(exercise, instance);
      workedAnswer(exercise, instance).forEach(({ done }, step) => {
        const { choices, accepted, answers } = paper[step];
        const possible =
          choices.length > 0 ? exercise.choices(instance, done) : writable(exercise, instance);
        const right = possible.filter((move) => exercise.judge(instance, done, move).right);
        expect(new Set(accepted), `version ${version}, step ${step}`).toEqual(new Set(right));
        if (!exercise.describeRange || choices.length > 0) return;
        const readBack = answers.flatMap((answer) => {
          const [from, to = from] = answer.match(/\d+/g).map(Number);
          return numbers.slice(from, to + 1);
        });
        expect(readBack).toEqual(right);
      });
    }
  },
  60_000,
);

test('Cutting, set 9b, version 1 has its ties and its ranges', () => {
  const key = (id) => {
    const exercise = catalogue.get(id);
    return paperQuestions(exercise, exercise.generate(deriveSeed('9b', 1, id)));
  };
  expect(key('cutting-rule-cuts')[2].accepted).toEqual(expect.arrayContaining([6, 7]));
  expect(key('cutting-place-cuts').flatMap(({ answers }) => answers)).toContainEqual(
    expect.stringMatching(/^Anywhere from \d+ to \d+$/),
  );
});

test.each([...catalogue.values()])('$id: its paper has no words that need a screen', (exercise) => {
  const words = (seed) => {
    if (exercise.kind === 'code') {
      return Object.values(exercise.languages).map(({ prompt, starter }) => [prompt, starter]);
    }
    const instance = exercise.generate(seed);
    const key =
      exercise.kind === 'break'
        ? exercise.judge(instance, exercise.modelBuild(instance))
        : paperQuestions(exercise, instance);
    return [exercise.prompt(instance), key];
  };
  expect(JSON.stringify([1, 2].map(words))).not.toMatch(
    /\b(run (the tests|it)|click|tap|press|drag|button|screen|hover|slider|scroll|editor)\b/i,
  );
});
