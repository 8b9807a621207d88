import type { GameStatus } from '../../game.ts';
import { count } from '../../words.ts';
import { advise } from '../algorithms/advice.ts';
import { equalUpToSwaps } from '../algorithms/fast/heights.ts';
import { sameSequence, showSequence } from '../algorithms/steps.ts';
import { nameOf, tableOf } from '../deck.ts';
import type { Puzzle } from '../examples/levels.ts';
import { samePicture } from '../picture.ts';
import { MAX_STACK } from '../schemas.ts';
import { checkSequence, overlap, type Sequence } from '../table.ts';

function winMessage({ deck, target }: Puzzle, moves: Sequence): string {
  if (sameSequence(moves, target)) return 'A match, with the same sequence that made the target.';
  return equalUpToSwaps(moves, target, tableOf(deck))
    ? `A match, with another sequence! The target was ${showSequence(target)}.`
    : 'A match, with another sequence! What differs is covered up.';
}

export function status(puzzle: Puzzle, moves: Sequence): GameStatus {
  const { deck, target } = puzzle;
  checkSequence(moves, tableOf(deck));
  if (samePicture(deck, moves, target))
    return { outcome: 'won', message: winMessage(puzzle, moves) };
  if (moves.length >= MAX_STACK) {
    return { outcome: 'lost', message: `A stack holds ${MAX_STACK} patterns. Undo, or restart.` };
  }
  const size = count(target.length, 'pattern');
  let message = `${moves.length} down. The target has ${size}.`;
  if (moves.length === 0) message = `The target is a stack of ${size}. Pick the bottom one first.`;
  if (moves.length >= target.length)
    message = 'Not the same yet. The outlined parts differ from the target.';
  return { outcome: 'playing', message };
}

export function hint(puzzle: Puzzle, moves: Sequence): string {
  const { deck, target } = puzzle;
  const { keep, next } = advise(puzzle, moves);
  if (keep === moves.length) {
    if (next === undefined) return 'The pictures already match.';
    return `Nothing that is left has to go under ${nameOf(deck, next)}, so it can go down next.`;
  }
  const culprit = moves[keep];
  const undo = `Undo ${count(moves.length - keep, 'pick')}.`;
  const name = nameOf(deck, culprit);
  if (!target.includes(culprit)) return `${name} is not in the target. ${undo}`;
  const missing = target
    .slice(0, target.indexOf(culprit))
    .findLast(
      (lower) => overlap(tableOf(deck), lower, culprit) && !moves.slice(0, keep).includes(lower),
    );
  if (missing === undefined) return `${name} was down already. ${undo}`;
  return `${nameOf(deck, missing)} belongs under ${name}. ${undo}`;
}
