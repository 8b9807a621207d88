import type { GameRules, GameStatus } from '../game.ts';
import { InputError } from '../input-error.ts';
import { wholeNumber } from '../schema.ts';
import { bestChoice, bestTotal } from './algorithms/prize-table.ts';
import { examplePrizes } from './examples/prize-levels.ts';
import { MAX_DRAWN } from './level.ts';
import { prizeLevelSchema, totalOf, type Prized, type PrizeLevel } from './prizes.ts';
import { nameOf, touch } from './segment.ts';

const LEVELS = [
  { name: '1. A few coins', size: 6 },
  { name: '2. Hard choices', size: 8 },
  { name: '3. A full bag', size: 10 },
  { name: '4. The treasure', size: 13 },
];

/** Picking a kept segment puts it back. Picking another keeps it, in place of those that it touches. */
export function afterPick(kept: PrizeLevel, picked: Prized): Prized[] {
  const clear = kept.filter((other) => !touch(other, picked));
  return kept.includes(picked) ? clear : [...clear, picked];
}

export const keptAfter = (level: PrizeLevel, moves: readonly number[]): PrizeLevel =>
  moves.reduce<PrizeLevel>((kept, index) => afterPick(kept, level[index]), []);

/** A segment to put back, because no best answer has it with those before it; or else one to keep. */
export function hintedIn(level: PrizeLevel, kept: PrizeLevel): Prized | undefined {
  const restAfter = (some: PrizeLevel): Prized[] =>
    bestChoice(level.filter((segment) => !some.some((other) => touch(other, segment))));
  const best = bestTotal(level);
  const spoiler = kept.find((_, at) => {
    const some = kept.slice(0, at + 1);
    return totalOf(some) + totalOf(restAfter(some)) < best;
  });
  return spoiler ?? restAfter(kept)[0];
}

function status(level: PrizeLevel, moves: readonly number[]): GameStatus {
  if (moves.some((index) => index >= level.length)) {
    throw new InputError('The moves of this game do not fit its level.');
  }
  const kept = keptAfter(level, moves);
  const [total, best] = [totalOf(kept), bestTotal(level)];
  if (total === best) return { outcome: 'won', message: `You have ${total}. Nobody can win more.` };
  const isFull = level.every((segment) => kept.some((other) => touch(other, segment)));
  const message = isFull
    ? `You have ${total}, and nothing else fits. But ${best} is possible. Try another segment in place of one of yours.`
    : `You have ${total}. Can you reach ${best}?`;
  return { outcome: 'playing', message };
}

function hint(level: PrizeLevel, moves: readonly number[]): string {
  const kept = keptAfter(level, moves);
  const segment = hintedIn(level, kept);
  if (!segment) return 'There is nothing more to win.';
  return kept.includes(segment)
    ? `Put ${nameOf(segment)} back. You can win more without it.`
    : `There is a best answer with ${nameOf(segment)} in it. Keep that, and look at what is left.`;
}

export const prizesGame: GameRules<PrizeLevel, number> = {
  levels: LEVELS.map(({ name }) => name),
  puzzle: prizeLevelSchema,
  move: wholeNumber(0, MAX_DRAWN - 1),
  generate: (level, seed) => examplePrizes(seed, LEVELS[level].size),
  status,
  hint,
};
