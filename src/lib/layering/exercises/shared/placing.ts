import type { StepExercise } from '../../../exercise/types.ts';
import { createRandom, type Random } from '../../../random.ts';
import { wholeNumber } from '../../../schema.ts';
import { FULL, kitOf, nameOf, tableOf, type Deck } from '../../deck.ts';
import { MAX_DRAWN } from '../../schemas.ts';
import { groupByLevel, layersOf, type Pile } from '../../algorithms/steps.ts';
import { overlap, type Sequence, type Table } from '../../table.ts';
import { clearOf } from './clear-pairs.ts';

/** A sequence, and the layer that the rule gives each pattern. The first few are already down. */
export interface Placing extends Pick<Pile, 'sequence' | 'levels'> {
  /** Only a teacher's own question has these. */
  readonly deck?: Deck;
  readonly given?: number;
}

const GIVEN = 3;
const ASKED = 4;
/** With more, a layer is too thin for a finger to pick. */
const MAX_LAYERS = 6;
/** No four of the patterns are all clear of each other. */
export const MAX_IN_LAYER = 3;
const TRIES_PER_PLAN = 300;

export type PlacingExercise = StepExercise<Placing, number>;

export interface PlacingRule {
  levelsOf(sequence: Sequence, table: Table): number[];
  /** The lowest layer that the rule could pick, when this is the top one. */
  lowest(top: number): number;
  /** How often the answer should be a new layer, after so many in a row that were not. */
  newShare(since: number): number;
  /** Whether the patterns at these places test the rule well. */
  suits(placing: Placing, asked: readonly number[]): boolean;
}

function planLevels(startsLayer: readonly boolean[], rule: PlacingRule, random: Random): number[] {
  const levels = [0];
  for (const isNew of startsLayer) {
    const top = Math.max(...levels);
    levels.push(isNew ? top + 1 : random.int(rule.lowest(top), top));
  }
  return levels;
}

/** Patterns that land in just these layers, if one try finds them. */
function fillPlan(
  levels: readonly number[],
  rule: PlacingRule,
  random: Random,
): Sequence | undefined {
  const unused = random.shuffled(kitOf(FULL).patterns);
  const sequence: number[] = [];
  for (const [at, level] of levels.entries()) {
    const found = unused.findIndex(
      (pattern) => rule.levelsOf([...sequence, pattern], tableOf(FULL))[at] === level,
    );
    if (found < 0) return undefined;
    sequence.push(...unused.splice(found, 1));
  }
  return sequence;
}

/** Picks the answers first. Most patterns overlap, so in a random deal most start a new layer. */
export function dealPlacing(seed: number, rule: PlacingRule): Placing {
  const random = createRandom(seed);
  for (;;) {
    const asked: boolean[] = [];
    while (asked.length < ASKED) {
      asked.push(random.float() < rule.newShare(asked.length - 1 - asked.lastIndexOf(true)));
    }
    for (let tries = 0; tries < TRIES_PER_PLAN; tries++) {
      // The last given pattern starts a layer, so the height says nothing about the room on top.
      const levels = planLevels([random.float() < 0.5, true, ...asked], rule, random);
      const isCrowded = groupByLevel(levels, levels).some(({ length }) => length > MAX_IN_LAYER);
      if (isCrowded || Math.max(...levels) >= MAX_LAYERS) continue;
      const sequence = fillPlan(levels, rule, random);
      if (sequence && rule.suits({ sequence, levels }, [...levels.keys()].slice(GIVEN))) {
        return { sequence, levels };
      }
    }
  }
}

export const pileAfter = (placing: Placing, done: readonly number[]): Pile => ({
  ...placing,
  placed: (placing.given ?? GIVEN) + done.length,
});

interface Turn {
  readonly pattern: number;
  readonly name: string;
  readonly level: number;
  readonly layers: readonly Sequence[];
  /** The patterns in a layer that this turn's pattern overlaps. */
  blockers(level: number): number[];
}

export function turnOf(placing: Placing, done: readonly number[]): Turn {
  const { deck = FULL } = placing;
  const pile = pileAfter(placing, done);
  const pattern = pile.sequence[pile.placed];
  const layers = layersOf(pile);
  const blockers = (level: number): number[] =>
    layers[level]?.filter((other) => overlap(tableOf(deck), pattern, other)) ?? [];
  return {
    pattern,
    name: nameOf(deck, pattern),
    level: pile.levels[pile.placed],
    layers,
    blockers,
  };
}

/** What the exercises on the two rules have in common. */
export const placingMoves: Pick<PlacingExercise, 'move' | 'question' | 'modelMove' | 'describe'> = {
  move: wholeNumber(0, MAX_DRAWN),
  question(placing, done) {
    const { pattern, name } = turnOf(placing, done);
    return `${name} ${clearOf(pattern, placing.sequence, placing.deck)}. Where does it go?`;
  },
  modelMove: ({ levels, given = GIVEN }, done) => levels[given + done.length],
  describe: (placing, done, level) => `${turnOf(placing, done).name} to layer ${level + 1}`,
};
