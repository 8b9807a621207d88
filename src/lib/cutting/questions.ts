import * as v from 'valibot';
import { askable, asking, at, need, needAtMost, windowAround } from '../exercise/askable.ts';
import { checked, listOf, wholeNumber } from '../schema.ts';
import { formatNumber } from '../words.ts';
import { questionsNeeded } from './algorithms/binary-search.ts';
import { pointsOf } from './algorithms/crowds.ts';
import { findFatalCut } from './algorithms/fatal-cut.ts';
import { cutsNeeded } from './algorithms/fewest-cuts.ts';
import { bestChoice, tableOf } from './algorithms/prize-table.ts';
import { RULE_IDS } from './algorithms/rules.ts';
import { roomFor, useHeap, type HeapScript } from './algorithms/use-heap.ts';
import { heapScriptSchema, MOST_IN_HEAP } from './examples/heaps.ts';
import { lossSchema, MOST_CUTS, type Loss } from './examples/lost-games.ts';
import { beTheSearch, SUSPECTS, type LastQuestions } from './exercises/be-the-search.ts';
import { countQuestions } from './exercises/count-questions.ts';
import { fatalCut } from './exercises/fatal-cut.ts';
import { fillTheTable, FIRST_EMPTY } from './exercises/fill-the-table.ts';
import { nextCut } from './exercises/next-cut.ts';
import { pickWitness } from './exercises/pick-witness.ts';
import { placeCuts } from './exercises/place-cuts.ts';
import { ruleCuts, type RuleOnLevel } from './exercises/rule-cuts.ts';
import { pointsOnOffer } from './exercises/shared/moves.ts';
import { siftIt } from './exercises/sift-it.ts';
import { wayBack } from './exercises/way-back.ts';
import { HUNG, whichRow } from './exercises/which-row.ts';
import { levelSchema, MAX_DRAWN, positionSchema, type Level } from './level.ts';
import {
  countBefore,
  LARGEST_PRIZE,
  prizeLevelSchema,
  sortedByEnd,
  type PrizeLevel,
} from './prizes.ts';
import { orderBy, rowsNeeded } from './rows.ts';
import { examine, workingsSchema } from './sandbox.ts';
import { firstToEnd, uncut, type Segment } from './segment.ts';

const MOST_SEGMENTS = 14;
/** On a phone, a cut can be placed on a ruler this long. One that is chosen from a list needs less room. */
const LONGEST_TO_CUT = 60;
const LONGEST = 1000;
/** In a row, a segment's name is written on it, and must fit. */
const LONGEST_IN_ROWS = 30;
const MOST_ROWS = 6;
const MOST_SIFTS = 8;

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

const onRuler = (level: Level): { move: typeof positionSchema; candidates(): number[] } => ({
  move: positionSchema,
  candidates: (): number[] => pointsOf(spanOf(level)),
});

function levelInSandbox(state: unknown): Level {
  const workings = checked(workingsSchema, at('workings')(state), 'This link');
  const { level, total, unit, faults, notDrawn } = examine(workings);
  need(faults.length === 0, `Fix the sandbox’s text first. ${faults[0]?.message}`);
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

/** The end of a search, with a yes for each half that the fatal cut lies beyond. */
function lastQuestionsOf({ count, fatal }: Loss): LastQuestions {
  need(count >= SUSPECTS, `This question needs a game of at least ${SUSPECTS} cuts.`);
  const low = Math.min(fatal - 1 - ((fatal - 1) % SUSPECTS), count - SUSPECTS);
  const replies: boolean[] = [];
  for (let half = SUSPECTS / 2; half >= 1; half /= 2) {
    replies.push((fatal - low - 1) % (2 * half) >= half);
  }
  return { start: { low, high: low + SUSPECTS }, replies };
}

const loss = askable<Loss>({
  schema: lossSchema,
  figures: { 'cutting-halving': at('input'), 'cutting-ten-questions': at('puzzle') },
  questions: [
    asking(beTheSearch, lastQuestionsOf, ({ start }) => ({
      move: wholeNumber(0, MOST_CUTS),
      candidates: () => pointsOf({ start: start.low, end: start.high }),
    })),
    asking(
      countQuestions,
      ({ count }) => [{ cuts: count, least: windowAround(questionsNeeded(count), 1, count)[0] }],
      () => ({
        prompt: () =>
          'Count the fewest questions that are sure to find the fatal cut, even with bad luck.',
      }),
    ),
  ],
});

const levelToHang = askable<Level>({
  schema: levelSchema,
  figures: {
    'cutting-by-start': at('input'),
    'cutting-extra-row': at(),
    'cutting-hang': at('puzzle'),
    'cutting-heap-of-rows': at('input'),
  },
  questions: [
    asking(whichRow, (level) => {
      need(level.length > HUNG, `This question hangs ${HUNG} segments first, so it needs more.`);
      needAtMost(MOST_ROWS, rowsNeeded(fitting(level, LONGEST_IN_ROWS)), 'rows');
      return orderBy(level, 'start').map((index) => level[index]);
    }),
  ],
});

const heap = askable<HeapScript>({
  schema: heapScriptSchema,
  figures: { 'cutting-heap': at('input') },
  questions: [
    asking(siftIt, (script) => {
      needAtMost(MOST_SIFTS, script.moves.length, 'moves');
      needAtMost(MOST_IN_HEAP, roomFor(script), 'numbers');
      for (const { label, heap } of useHeap(script)) {
        need(label !== 'fill' || heap.length > 0, 'A move empties the heap, so nothing can sift.');
        need(
          new Set(heap.map(({ value }) => value)).size === heap.length,
          'Two numbers in the heap are equal, so a sift could go either way. Change one.',
        );
      }
      return script;
    }),
  ],
});

function tableFor(level: PrizeLevel): PrizeLevel {
  fitting(level, LONGEST_TO_CUT);
  return sortedByEnd(level);
}

/** True if, at each total on the way back, just one segment can make it. */
function hasOneBestChoice(sorted: PrizeLevel): boolean {
  const best = tableOf(sorted);
  const rows = [sorted.length, ...bestChoice(sorted).map((kept) => countBefore(sorted, kept))];
  return rows.every(
    (row) =>
      sorted
        .slice(0, row)
        .filter((each) => each.prize + best[countBefore(sorted, each)] === best[row]).length < 2,
  );
}

const prizes = askable<PrizeLevel>({
  schema: prizeLevelSchema,
  figures: {
    'cutting-beat-the-table': at('level'),
    'cutting-calls': at('input', 'level'),
    'cutting-prize-rules': at('level'),
    'cutting-prize-table': at('input'),
    'cutting-prizes': at('puzzle'),
  },
  questions: [
    asking(
      fillTheTable,
      (level) => {
        need(level.length >= FIRST_EMPTY, `This question needs at least ${FIRST_EMPTY} segments.`);
        return tableFor(level);
      },
      () => ({ move: wholeNumber(0, (MOST_SEGMENTS + 1) * LARGEST_PRIZE) }),
    ),
    asking(
      wayBack,
      (level) => {
        const sorted = tableFor(level);
        need(hasOneBestChoice(sorted), 'Two choices win the best total here. Change a prize.');
        return sorted;
      },
      (level) => ({ move: wholeNumber(0, level.length - 1) }),
    ),
  ],
});

export const askables = [levelAndRule, lostGame, level, loss, levelToHang, heap, prizes];
