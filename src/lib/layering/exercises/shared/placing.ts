import type { StepExercise } from '../../../exercise/types.ts';
import { createRandom } from '../../../random.ts';
import { wholeNumber } from '../../../schema.ts';
import { deal } from '../../examples/deal.ts';
import { FULL, tableOf } from '../../deck.ts';
import { MAX_DRAWN } from '../../schemas.ts';
import { layersOf, type Pile } from '../../algorithms/steps.ts';
import { overlap, type Sequence, type Table } from '../../table.ts';
import { clearOf, name } from './clear-pairs.ts';

/** A sequence, and the layer that the rule gives each pattern. The first few are already down. */
export type Placing = Pick<Pile, 'sequence' | 'levels'>;

const GIVEN = 3;
const SIZE = 8;
/** With more, a layer is too thin for a finger to pick. */
const MAX_LAYERS = 5;

export type PlacingExercise = StepExercise<Placing, number>;

/** `isTrap` says whether the pattern at a place tests the rule well. One that is asked about does. */
export function dealPlacing(
  seed: number,
  rule: (sequence: Sequence, table: Table) => number[],
  isTrap: (placing: Placing, at: number) => boolean,
): Placing {
  const placingOf = (sequence: Sequence): Placing => ({
    sequence,
    levels: rule(sequence, tableOf(FULL)),
  });
  const suits = (placing: Placing): boolean =>
    Math.max(...placing.levels) < MAX_LAYERS &&
    placing.sequence.some((_, at) => at >= GIVEN && isTrap(placing, at));
  return placingOf(deal(FULL, SIZE, createRandom(seed), (dealt) => suits(placingOf(dealt))));
}

export const pileAfter = (placing: Placing, done: readonly number[]): Pile => ({
  ...placing,
  placed: GIVEN + done.length,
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
  modelMove: ({ levels }, done) => levels[GIVEN + done.length],
  describe: (placing, done, level) =>
    `${name(turnOf(placing, done).pattern)} to layer ${level + 1}`,
};
