import * as v from 'valibot';
import { askable, asking, at, need, needAtMost } from '../exercise/askable.ts';
import { checked, listOf, wholeNumber } from '../schema.ts';
import { formatNumber } from '../words.ts';
import { pointsOf } from './algorithms/crowds.ts';
import { findFatalCut } from './algorithms/fatal-cut.ts';
import { cutsNeeded } from './algorithms/fewest-cuts.ts';
import { RULE_IDS } from './algorithms/rules.ts';
import { fatalCut } from './exercises/fatal-cut.ts';
import { nextCut } from './exercises/next-cut.ts';
import { pickWitness } from './exercises/pick-witness.ts';
import { placeCuts } from './exercises/place-cuts.ts';
import { ruleCuts, type RuleOnLevel } from './exercises/rule-cuts.ts';
import { pointsOnOffer } from './exercises/shared/moves.ts';
import { levelSchema, MAX_DRAWN, positionSchema, type Level } from './level.ts';
import { examine, workingsSchema } from './sandbox.ts';
import { firstToEnd, uncut, type Segment } from './segment.ts';

const MOST_SEGMENTS = 14;
/** On a phone, a cut can be placed on a ruler this long. One that is chosen from a list needs less room. */
const LONGEST_TO_CUT = 60;
const LONGEST = 1000;

const spanOf = (level: Level): Segment => ({
  start: Math.min(...level.map(({ start }) => start)),
  end: Math.max(...level.map(({ end }) => end)),
});

function fitting(level: Level, longest = LONGEST): Level {
  need(level.length > 1, 'A question needs at least 2 segments.');
  needAtMost(MOST_SEGMENTS, level.length, 'segments');
  const { start, end } = spanOf(level);
  need(
    end - start <= longest,
    `These segments run from ${start} to ${end}. This question needs a ruler no longer than ${formatNumber(longest)}.`,
  );
  return level;
}

const onRuler = (level: Level) => ({
  move: positionSchema,
  candidates: (): number[] => pointsOf(spanOf(level)),
});

function levelInSandbox(state: unknown): Level {
  const workings = checked(workingsSchema, at('workings')(state), 'This link');
  const { level, total, unit, faults, notDrawn } = examine(workings);
  need(faults.length === 0, `Mend the sandbox’s text first. ${faults[0]?.message}`);
  need(total > 0, 'The sandbox has no segments.');
  needAtMost(MOST_SEGMENTS, total, 'segments');
  need(!notDrawn, notDrawn ?? '');
  need(unit === 'number', 'A question needs whole numbers, not times or dates.');
  need(workings.ends === 'inclusive', 'A question needs segments that include both their ends.');
  return level;
}

const levelAndRule = askable<RuleOnLevel>({
  schema: v.object({ level: levelSchema, rule: v.picklist(RULE_IDS) }),
  figures: {
    'cutting-rules': at('input'),
    'cutting-sandbox': (state) => ({
      level: levelInSandbox(state),
      rule: at('workings', 'rule')(state),
    }),
  },
  questions: [
    asking(
      ruleCuts,
      ({ level, rule }) => {
        need(rule !== 'ends-first', 'Choose one of the rules that can lose first.');
        return { level: fitting(level), rule };
      },
      ({ level }) => onRuler(level),
    ),
  ],
});

const lostGame = askable<{ puzzle: Level; moves: readonly number[] }>({
  schema: v.object({ puzzle: levelSchema, moves: listOf(positionSchema, MAX_DRAWN) }),
  figures: { 'cutting-game': at() },
  questions: [
    asking(
      fatalCut,
      ({ puzzle, moves: cuts }) => {
        const level = fitting(puzzle);
        const isOver = cuts.length === cutsNeeded(level) && new Set(cuts).size === cuts.length;
        const fatal = isOver ? findFatalCut(level, cuts) : undefined;
        need(fatal, 'Play the level and lose it first. The question is about your cuts.');
        return { level, cuts, fatal: fatal.index };
      },
      ({ level }) => ({
        ...onRuler(level),
        hints: (game, done) => fatalCut.hints(game, done).slice(Number(done.length === 0)),
      }),
    ),
  ],
});

const level = askable<Level>({
  schema: levelSchema,
  figures: {
    'cutting-by-end': at('input'),
    'cutting-drag': at(),
    'cutting-game': at('puzzle'),
    'cutting-one-fewer': at('level'),
    'cutting-rules': at('input', 'level'),
    'cutting-sandbox': levelInSandbox,
    'cutting-slide': at('input', 'level'),
    'cutting-sweep': at('input'),
    'cutting-witness': at('input'),
  },
  questions: [
    asking(placeCuts, (level) => fitting(level, LONGEST_TO_CUT), onRuler),
    asking(
      nextCut,
      (level) => [...fitting(level)].sort((a, b) => a.start - b.start),
      () => ({
        move: positionSchema,
        choices(level, done) {
          const left = uncut(level, done);
          return left.length > 0 ? pointsOnOffer(firstToEnd(left).end, [left[0].end], level) : [];
        },
      }),
    ),
    asking(
      pickWitness,
      (level) => {
        need(cutsNeeded(fitting(level)) > 1, 'One cut clears these, so there is nothing to find.');
        return level;
      },
      (level) => ({ move: wholeNumber(0, level.length - 1) }),
    ),
  ],
});

export const askables = [levelAndRule, lostGame, level];
