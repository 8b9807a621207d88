import { right, wrong, type StepExercise, type Verdict } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { wholeNumber } from '../../schema.ts';
import { count, list } from '../../words.ts';
import {
  boundsAfter,
  middleOf,
  suspectsIn,
  type Answer,
  type Bounds,
} from '../algorithms/binary-search.ts';
import { cutsIn } from '../narrate/search.ts';

/** The end of a search, with no question to spare. */
export interface LastQuestions {
  readonly start: Bounds;
  readonly replies: readonly boolean[];
}

const QUESTIONS = 4;
export const SUSPECTS = 2 ** QUESTIONS;
export const LAST_CUT = 99;

export const answersSoFar = ({ replies }: LastQuestions, done: readonly number[]): Answer[] =>
  done.slice(0, QUESTIONS).map((cut, at) => ({ cut, yes: replies[at] }));

const boundsOf = (search: LastQuestions, done: readonly number[]): Bounds =>
  boundsAfter(search.start, answersSoFar(search, done));

const wordFor = (yes: boolean): string => (yes ? 'yes' : 'no');

function judgeQuestion(search: LastQuestions, done: readonly number[], cut: number): Verdict {
  const bounds = boundsOf(search, done);
  const { low, high } = bounds;
  if (cut <= low || cut >= high) {
    return wrong(
      'known',
      `You already know that answer. It is yes up to cut ${low}, and no from cut ${high} on.`,
    );
  }
  const left = QUESTIONS - done.length - 1;
  const worst = Math.max(cut - low, high - cut);
  if (worst > 2 ** left) {
    return wrong(
      Math.abs(cut - middleOf(bounds)) === 1 ? 'beside-middle' : 'uneven',
      `A yes would leave ${count(high - cut, 'suspect')}, and a no would leave ${cut - low}. With ${count(left, 'more question')}, you can be sure of only ${2 ** left}.`,
    );
  }
  const reply = wordFor(search.replies[done.length]);
  return right(`Cut ${cut} splits the suspects evenly. The answer for it is ${reply}.`);
}

function judgeFatal({ low, high }: Bounds, cut: number): Verdict {
  if (cut === high) return right(`Yes. It could be won after cut ${low}, and not after ${high}.`);
  return cut <= low
    ? wrong('named-a-yes', `After cut ${cut} the game could still be won, so that cut did no harm.`)
    : wrong('named-a-later-no', `The game was already lost before cut ${cut} was made.`);
}

export const beTheSearch: StepExercise<LastQuestions, number> = {
  id: 'cutting-be-the-search',
  kind: 'perform',
  title: 'Be the search',
  mistakes: {
    known: 'Asked a question whose answer was known',
    'beside-middle': 'Missed the middle by one',
    uneven: 'Split the suspects unevenly',
    'named-a-yes': 'Named a cut after which the game could still be won',
    'named-a-later-no': 'Named a cut after the fatal one',
  },
  move: wholeNumber(0, LAST_CUT),
  generate(seed) {
    const random = createRandom(seed);
    const low = random.int(3, LAST_CUT - SUSPECTS - 3);
    const replies = Array.from({ length: QUESTIONS }, () => random.float() < 0.5);
    return { start: { low, high: low + SUSPECTS }, replies };
  },
  prompt: ({ start, replies }) =>
    `A game could still be won after cut ${start.low}, but not after cut ${start.high}. Find the fatal cut by binary search, in ${QUESTIONS} questions. The expert’s answers will be ${list(replies.map(wordFor))}, in that order.`,
  question: (_, done) =>
    done.length < QUESTIONS
      ? `Which cut do you ask about ${done.length === 0 ? 'first' : 'next'}?`
      : 'Which is the fatal cut?',
  candidates: () => [...Array(LAST_CUT + 1).keys()],
  judge: (search, done, cut) =>
    done.length < QUESTIONS
      ? judgeQuestion(search, done, cut)
      : judgeFatal(boundsOf(search, done), cut),
  modelMove(search, done) {
    if (done.length > QUESTIONS) return undefined;
    const bounds = boundsOf(search, done);
    return done.length < QUESTIONS ? middleOf(bounds) : bounds.high;
  },
  describe: (_, done, cut) =>
    done.length < QUESTIONS ? `Ask about cut ${cut}` : `Cut ${cut} is fatal`,
  hints(search, done) {
    const bounds = boundsOf(search, done);
    return suspectsIn(bounds) > 1
      ? [
          `The suspects are ${cutsIn(bounds)}. Each answer must leave just half of them.`,
          `Add ${bounds.low} and ${bounds.high}, and divide by two.`,
        ]
      : ['The fatal cut is the first one after which the answer is no.'];
  },
};
