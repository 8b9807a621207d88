import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom, type Random } from '../../random.ts';
import { wholeNumber } from '../../schema.ts';
import { count, formatNumber } from '../../words.ts';
import {
  boundsAfter,
  halvings,
  middleOf,
  questionsNeeded,
  suspectsIn,
  wholeGame,
  type Answer,
} from '../algorithms/binary-search.ts';
import { unkindAnswer } from '../algorithms/opponent.ts';

/** One game to count the questions for. */
export interface Sum {
  readonly cuts: number;
  /** The player insists on asking about this cut first. */
  readonly first?: number;
  /** Set where only the size of another game is given: this one has so many times its cuts. */
  readonly times?: number;
  /** The smallest of the numbers on offer. */
  readonly least: number;
}

const CHOICES = 5;

/** The suspects that unlucky answers leave. */
const unluckyPath = ({ cuts, first }: Omit<Sum, 'least'>): number[] =>
  first ? [cuts, ...halvings(Math.max(first, cuts - first))] : halvings(cuts);

/** The questions and answers that lead down that path. */
export function unluckyAnswers({ cuts, first }: Sum): Answer[] {
  const answers: Answer[] = [];
  for (let bounds = wholeGame(cuts); suspectsIn(bounds) > 1;) {
    answers.push(unkindAnswer(bounds, answers.length === 0 && first ? first : middleOf(bounds)));
    bounds = boundsAfter(wholeGame(cuts), answers);
  }
  return answers;
}

const answerTo = (sum: Omit<Sum, 'least'>): number => unluckyPath(sum).length - 1;

const withChoices = (sum: Omit<Sum, 'least'>, random: Random): Sum => ({
  ...sum,
  least: answerTo(sum) - random.int(0, CHOICES - 1),
});

/** A number of cuts that needs exactly so many questions. */
const needing = (questions: number, random: Random): number =>
  random.int(2 ** (questions - 1) + 1, 2 ** questions);

function ask({ cuts, first, times }: Sum): string {
  if (times) {
    return `One game needs ${questionsNeeded(cuts / times)} questions. Another has ${times} times as many cuts. How many does that one need?`;
  }
  return first
    ? `A game has ${formatNumber(cuts)} cuts. A friend asks about cut ${formatNumber(first)} first, and halves after that. How many questions might your friend need in all?`
    : `A game has ${formatNumber(cuts)} cuts. How many questions does it need?`;
}

function explain(sum: Sum): string {
  if (sum.times) {
    return `Yes. ${count(questionsNeeded(sum.times), 'halving')} make it as short as the first game.`;
  }
  const path = unluckyPath(sum).map((suspects) => formatNumber(suspects));
  return `Yes. With bad luck the suspects go ${path.join(' → ')}.`;
}

function tooFew({ cuts, first, times }: Sum, questions: number): string {
  if (times) return 'That is too few. One more question only doubles the cuts that you can search.';
  return first
    ? `The first answer may leave ${count(Math.max(first, cuts - first), 'suspect')}. The other ${questions - 1} questions can be sure of only ${formatNumber(2 ** (questions - 1))}.`
    : `${count(questions, 'answer')} can tell only ${formatNumber(2 ** questions)} cuts apart.`;
}

export const countQuestions: StepExercise<readonly Sum[], number> = {
  id: 'cutting-count-questions',
  kind: 'predict',
  title: 'How many questions?',
  mistakes: {
    'one-too-few': 'One question too few, as when the logarithm is rounded down',
    'too-few': 'Too few questions',
    'too-many': 'More questions than are ever needed',
  },
  move: wholeNumber(1, 30),
  generate(seed) {
    const random = createRandom(seed);
    const plain = { cuts: needing(random.int(6, 12), random) };
    const times = 2 ** random.int(2, 6);
    const longer = { cuts: times * needing(random.int(4, 12), random), times };
    const larger = needing(random.int(6, 11), random);
    const smaller = random.int(3, Math.floor(larger / 2));
    const stubborn = { cuts: larger + smaller, first: random.pick([smaller, larger]) };
    return [plain, longer, stubborn].map((sum) => withChoices(sum, random));
  },
  prompt: () =>
    'Each of these games is lost. Count the fewest questions that are sure to find its fatal cut, even with bad luck.',
  question: (sums, done) => ask(sums[done.length]),
  choices: (sums, done) => Array.from({ length: CHOICES }, (_, at) => sums[done.length].least + at),
  judge(sums, done, questions) {
    const sum = sums[done.length];
    const missing = answerTo(sum) - questions;
    if (missing === 0) return right(explain(sum));
    return missing < 0
      ? wrong('too-many', `Fewer than ${questions} will always do. Count the halvings again.`)
      : wrong(missing === 1 ? 'one-too-few' : 'too-few', tooFew(sum, questions));
  },
  modelMove: (sums, done) => sums[done.length] && answerTo(sums[done.length]),
  describe: (_sums, _done, questions) => String(questions),
  hints: (_, done) =>
    [
      [
        'Halve the number until 1 is left. When it is odd, keep the larger half.',
        'Or double from 1: 2, 4, 8, 16. How many doublings does it take to reach the number of cuts, or pass it?',
      ],
      [
        'One more question can search twice as many cuts.',
        'How many halvings make the long game as short as the other one?',
      ],
      [
        'The first question splits the suspects into two groups. With bad luck, the larger one is left.',
        'Count the questions that the larger group needs, and add the first one.',
      ],
    ][done.length],
};
