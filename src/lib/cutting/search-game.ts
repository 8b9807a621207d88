import type { GameRules, GameStatus } from '../game.ts';
import { InputError } from '../input-error.ts';
import { wholeNumber } from '../schema.ts';
import { record } from '../trace.ts';
import { count, formatNumber } from '../words.ts';
import {
  binarySearch,
  boundsAfter,
  middleOf,
  narrowed,
  questionsNeeded,
  suspectsIn,
  wholeGame,
  type Answer,
  type SearchStep,
} from './algorithms/binary-search.ts';
import { canStillWin } from './algorithms/can-still-win.ts';
import { lossSchema, lostGame, MOST_CUTS, randomLoss, type Loss } from './examples/lost-games.ts';
import { cutsIn, sayAnswer } from './narrate/search.ts';

const LEVELS = [
  { name: '1. Twelve cuts', cuts: 12 },
  { name: '2. A hundred cuts', cuts: 100 },
  { name: '3. A thousand cuts', cuts: 1000 },
  { name: '4. Four thousand cuts', cuts: 4000 },
];
export const OPENING_LEVEL = 2;

/** Puts each question to the lost game itself. */
export function answersTo(loss: Loss, asked: readonly number[]): Answer[] {
  if (asked.length > questionsNeeded(loss.count)) {
    throw new InputError('This game has more questions than its level allows.');
  }
  let bounds = wholeGame(loss.count);
  return asked.map((cut) => {
    if (cut <= bounds.low || cut >= bounds.high) {
      throw new InputError('This game has a question whose answer was already known.');
    }
    const answer = { cut, yes: canStillWin(lostGame(loss), cut) };
    bounds = narrowed(bounds, answer);
    return answer;
  });
}

function status(loss: Loss, asked: readonly number[]): GameStatus {
  const answers = answersTo(loss, asked);
  const bounds = boundsAfter(wholeGame(loss.count), answers);
  const suspects = count(suspectsIn(bounds), 'suspect');
  const left = questionsNeeded(loss.count) - asked.length;
  if (suspectsIn(bounds) === 1) {
    const message = `Found in ${count(asked.length, 'question')}: cut ${formatNumber(bounds.high)} lost the game. It missed the starred segment.`;
    return { outcome: 'won', message };
  }
  if (left === 0) {
    const message = `Out of questions, with ${suspects} left: ${cutsIn(bounds)}. Which answer removed the fewest?`;
    return { outcome: 'lost', message };
  }
  const latest = answers.at(-1);
  const message = latest
    ? `${sayAnswer(latest)} That leaves ${suspects} and ${count(left, 'question')}.`
    : `Any of the ${formatNumber(loss.count)} cuts could be the fatal one. You have ${count(left, 'question')}.`;
  return { outcome: 'playing', message };
}

function hint(loss: Loss, asked: readonly number[]): string {
  const bounds = boundsAfter(wholeGame(loss.count), answersTo(loss, asked));
  const [suspects, left] = [suspectsIn(bounds), questionsNeeded(loss.count) - asked.length];
  if (suspects === 1) return 'Only one suspect is left.';
  if (left === 0) return 'Restart. Before each question, think about the worse of its two answers.';
  if (questionsNeeded(suspects) > left) {
    return `With ${count(suspects, 'suspect')} and ${count(left, 'question')}, only luck can win. Undo, and split the suspects more evenly.`;
  }
  return asked.length === 0
    ? 'You cannot choose the answer. Which question leaves the fewest suspects if you are unlucky?'
    : `Make the two answers equally good. Cut ${formatNumber(middleOf(bounds))} is halfway between ${formatNumber(bounds.low)} and ${formatNumber(bounds.high)}.`;
}

export const searchGame: GameRules<Loss, number> = {
  levels: LEVELS.map(({ name }) => name),
  puzzle: lossSchema,
  move: wholeNumber(1, MOST_CUTS),
  generate: (level, seed) => randomLoss(seed, LEVELS[level].cuts),
  status,
  hint,
};

/** Binary search, with each question put to the lost game itself. */
export const searchSteps = (loss: Loss): readonly SearchStep[] =>
  record(binarySearch(loss.count, (cut) => canStillWin(lostGame(loss), cut))).steps;
