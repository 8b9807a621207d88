import type { GameRules, GameStatus } from '../game.ts';
import { InputError } from '../input-error.ts';
import { count } from '../words.ts';
import { busiestPoint, crowdAt } from './algorithms/crowds.ts';
import { findFatalCut } from './algorithms/fatal-cut.ts';
import { cutsNeeded } from './algorithms/fewest-cuts.ts';
import { levelWhere } from './examples/levels.ts';
import { levelSchema, positionSchema, type Level } from './level.ts';
import { firstToEnd, lowest, nameOf, uncut } from './segment.ts';

const LEVELS = [
  { name: '1. First cuts', size: 6, cuts: 3, isTrap: false },
  { name: '2. Loose ends', size: 7, cuts: 3, isTrap: false },
  { name: '3. Temptation', size: 8, cuts: 3, isTrap: true },
  { name: '4. Tangle', size: 10, cuts: 4, isTrap: true },
  { name: '5. The full box', size: 12, cuts: 4, isTrap: true },
];

/** Every cut that melts the most segments is a losing first move. */
function temptationLoses(level: Level): boolean {
  const most = crowdAt(level, busiestPoint(level));
  const tempting = level.filter(({ start }) => crowdAt(level, start) === most);
  return tempting.every(({ start }) => findFatalCut(level, [start]));
}

/** So that the next lesson, which carries the level on, has a cut to move left. */
const firstCutMoves = (level: Level): boolean =>
  lowest(level, ({ start }) => start).end > firstToEnd(level).end;

function status(level: Level, cuts: readonly number[]): GameStatus {
  const allowed = cutsNeeded(level);
  if (cuts.length > allowed) throw new InputError('This game has more cuts than its level allows.');
  const left = count(uncut(level, cuts).length, 'segment');
  if (cuts.length < allowed) {
    const message = `${left} to melt, and ${count(allowed - cuts.length, 'cut')} to do it with.`;
    return { outcome: 'playing', message };
  }
  const fatal = findFatalCut(level, cuts);
  if (!fatal) {
    const message = `Every segment melted, with ${count(allowed, 'cut')}. Nobody can do it with fewer.`;
    return { outcome: 'won', message };
  }
  const { index, stranded } = fatal;
  const reason =
    index === allowed - 1
      ? 'Until then you could still win.'
      : `It left ${stranded.length} starred segments that do not touch, and only ${count(allowed - index - 1, 'cut')}.`;
  const message = `Out of cuts, with ${left} left. Cut ${index + 1}, at ${cuts[index]}, lost the level. ${reason}`;
  return { outcome: 'lost', message };
}

function hint(level: Level, cuts: readonly number[]): string {
  const fatal = findFatalCut(level, cuts);
  if (fatal) {
    return `There is no way to win after cut ${fatal.index + 1}, at ${cuts[fatal.index]}. Undo it and try another place.`;
  }
  const left = uncut(level, cuts);
  if (left.length === 0) return 'Nothing is left to cut.';
  return `${nameOf(firstToEnd(left))} ends before the rest, and some cut has to hit it. Where along it would that cut melt the most?`;
}

export const cuttingGame: GameRules<Level, number> = {
  levels: LEVELS.map(({ name }) => name),
  puzzle: levelSchema,
  move: positionSchema,
  generate(level, seed) {
    const { size, cuts, isTrap } = LEVELS[level];
    return levelWhere(
      seed,
      size,
      (each) =>
        cutsNeeded(each) === cuts && firstCutMoves(each) && temptationLoses(each) === isTrap,
    );
  },
  status,
  hint,
};
