import { expect, test } from 'vitest';
import { catalogue } from '../../../src/lib/exercise/catalogue.ts';
import { paperQuestions } from '../../../src/lib/exercise/paper.ts';
import { workedAnswer } from '../../../src/lib/exercise/replay.ts';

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

test('the key lists every right answer, not just the model one', () => {
  const answers = papers(catalogue.get('cutting-fatal-cut')).map(([, second]) => second.answers);
  expect(answers.some(({ length }) => length > 1)).toBe(true);
});
