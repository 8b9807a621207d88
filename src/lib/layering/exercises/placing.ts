import type { StepExercise } from '../../exercise/types.ts';
import { wholeNumber } from '../../schema.ts';
import { FULL, tableOf } from '../deck.ts';
import { MAX_DRAWN } from '../schemas.ts';
import { layersOf, type Pile } from '../steps.ts';
import { overlap, type Sequence, type Table } from '../table.ts';
import { clearOf, name } from './clear-pairs.ts';

/** A sequence, and the layer that the rule gives each pattern. The first is already down. */
export type Placing = Pick<Pile, 'sequence' | 'levels'>;

export type PlacingExercise = StepExercise<Placing, number>;

export function placingOf(
  sequence: Sequence,
  rule: (sequence: Sequence, table: Table) => number[],
): Placing {
  return { sequence, levels: rule(sequence, tableOf(FULL)) };
}

export const pileAfter = (placing: Placing, done: readonly number[]): Pile => ({
  ...placing,
  placed: done.length + 1,
});

interface Turn {
  readonly pattern: number;
  readonly level: number;
  readonly layers: readonly Sequence[];
  /** The patterns in a layer that this turn's pattern overlaps. */
  blockers(level: number): number[];
}

export function turnOf(placing: Placing, done: readonly number[]): Turn {
  const pile = pileAfter(placing, done);
  const pattern = pile.sequence[pile.placed];
  const layers = layersOf(pile);
  const blockers = (level: number): number[] =>
    layers[level]?.filter((other) => overlap(tableOf(FULL), pattern, other)) ?? [];
  return { pattern, level: pile.levels[pile.placed], layers, blockers };
}

/** What the exercises on the two rules have in common. */
export const placingMoves: Pick<PlacingExercise, 'move' | 'question' | 'modelMove' | 'describe'> = {
  move: wholeNumber(0, MAX_DRAWN),
  question(placing, done) {
    const { pattern } = turnOf(placing, done);
    return `${name(pattern)} ${clearOf(pattern, placing.sequence)}. Where does it go?`;
  },
  modelMove: ({ levels }, done) => levels[done.length + 1],
  describe: (placing, done, level) =>
    `${name(turnOf(placing, done).pattern)} to layer ${level + 1}`,
};
