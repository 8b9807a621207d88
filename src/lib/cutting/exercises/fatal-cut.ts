import { right, wrong, type StepExercise, type Verdict } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { count } from '../../words.ts';
import { crowdAt, pointsOf } from '../algorithms/crowds.ts';
import { findFatalCut } from '../algorithms/fatal-cut.ts';
import { cutsNeeded, fewestCuts } from '../algorithms/fewest-cuts.ts';
import { levelWhere } from '../examples/levels.ts';
import { USUAL_RANGE, type Level } from '../level.ts';
import { few, names } from '../narrate/phrases.ts';
import { firstToEnd, nameOf, uncut } from '../segment.ts';
import { anyPoint, pointSchema, pointsOnOffer } from './shared/moves.ts';

export interface LostGame {
  readonly level: Level;
  readonly cuts: readonly number[];
  /** The index of the first cut that made winning impossible. */
  readonly fatal: number;
}

const ALLOWED = 3;

const leftBefore = ({ level, cuts, fatal }: LostGame): Level => uncut(level, cuts.slice(0, fatal));

/** One safe place, among the busiest of the losing ones. */
function replacements(game: LostGame): number[] {
  const left = leftBefore(game);
  const losing = pointsOf(USUAL_RANGE)
    .filter(
      (at) => at !== game.cuts[game.fatal] && crowdAt(left, at) > 0 && findFatalCut(left, [at]),
    )
    .sort((a, b) => crowdAt(left, b) - crowdAt(left, a));
  return pointsOnOffer(firstToEnd(left).end, losing, game.level);
}

function judgeBlame({ level, cuts, fatal }: LostGame, move: number): Verdict {
  const index = cuts.indexOf(move);
  if (index === fatal) return right(`Yes. After the cut at ${move}, the level could not be won.`);
  if (index < 0 || index > fatal) {
    return wrong('too-late', 'The level was already lost by then. Look at an earlier cut.');
  }
  const rest = fewestCuts(uncut(level, cuts.slice(0, index + 1))).cuts;
  return wrong('too-soon', `That cut was fine: after it, cutting at ${few(rest)} would have won.`);
}

function judgeBetterCut({ level, cuts, fatal }: LostGame, move: number): Verdict {
  const loss = findFatalCut(level, [...cuts.slice(0, fatal), move]);
  if (!loss) return right(`With a cut at ${move} instead, the level can still be won.`);
  const spare = count(cuts.length - fatal - 1, 'cut');
  return wrong(
    'still-loses',
    `That loses too. It leaves ${names(loss.stranded)}, too much for ${spare}.`,
  );
}

export const fatalCut: StepExercise<LostGame, number> = {
  id: 'cutting-fatal-cut',
  kind: 'predict',
  title: 'Which cut lost?',
  mistakes: {
    'too-soon': 'Blamed a cut after which the level could still be won',
    'too-late': 'Blamed a cut made after the level was lost',
    'still-loses': 'Chose another losing cut',
  },
  move: pointSchema,
  ...anyPoint,
  generate(seed) {
    const random = createRandom(seed);
    const fatal = random.int(0, ALLOWED - 1);
    for (;;) {
      const level = levelWhere(random.seed(), 7, (each) => cutsNeeded(each) === ALLOWED);
      const cuts: number[] = [];
      for (let left = level; cuts.length < ALLOWED; left = uncut(level, cuts)) {
        cuts.push(random.pick(pointsOf(random.pick(left))));
      }
      if (findFatalCut(level, cuts)?.index === fatal) return { level, cuts, fatal };
    }
  },
  prompt: ({ cuts }) =>
    `This level can be cleared with ${count(cuts.length, 'cut')}. A player cut at ${cuts.join(', then at ')}, and lost.`,
  question: ({ cuts, fatal }, done) =>
    done.length === 0
      ? 'Which was the first cut that made winning impossible?'
      : `Take back the cut at ${cuts[fatal]}. Where could it go so that the level can still be won?`,
  openQuestion: (_, done) =>
    done.length > 0 ? 'Where could that cut go, so that the level can still be won?' : undefined,
  choices: (game, done) => (done.length === 0 ? game.cuts : replacements(game)),
  judge: (game, done, move) => (done.length === 0 ? judgeBlame : judgeBetterCut)(game, move),
  modelMove: (game, done) => [game.cuts[game.fatal], firstToEnd(leftBefore(game)).end][done.length],
  describe: ({ cuts }, done, move) =>
    done.length === 0 && cuts.includes(move)
      ? `Cut ${cuts.indexOf(move) + 1}, at ${move}`
      : `Cut at ${move}`,
  hints: (game, done) =>
    done.length === 0
      ? [
          'Imagine only the first cut made. Could two more clear the level? If so, go on to the second.',
          'Segments that do not touch need a cut each. After each cut, count how many such segments are left.',
        ]
      : [
          'Look for a segment that can be reached from only a few places.',
          `${nameOf(firstToEnd(leftBefore(game)))} ends first. Cut it where you melt the most with it.`,
        ],
};
