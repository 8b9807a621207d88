import * as v from 'valibot';
import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { allShow, deal, EASY_TO_SEE } from '../examples/deal.ts';
import { FULL, nameOf, tableOf, type Deck } from '../deck.ts';
import { difference } from '../picture.ts';
import { facetsOf } from '../shape.ts';
import { harmlessGaps, swapAt } from '../algorithms/swaps.ts';
import type { Sequence } from '../table.ts';

interface Swaps {
  readonly start: Sequence;
  readonly gaps: readonly number[];
  /** Only a teacher's own question has one. */
  readonly deck?: Deck;
}

const SIZE = 5;

export const stackAfter = ({ start, gaps }: Swaps, swaps: number): Sequence =>
  gaps.slice(0, swaps).reduce<Sequence>(swapAt, start);

export const pairAt = (swaps: Swaps, turn: number): Sequence =>
  stackAfter(swaps, turn).slice(swaps.gaps[turn], swaps.gaps[turn] + 2);

const namesAt = (swaps: Swaps, turn: number): string[] =>
  pairAt(swaps, turn).map((pattern) => nameOf(swaps.deck ?? FULL, pattern));

const isHarmless = (swaps: Swaps, turn: number): boolean =>
  harmlessGaps(pairAt(swaps, turn), tableOf(swaps.deck ?? FULL)).length > 0;

/** No swap's effect is hidden or tiny, and both answers come up. */
function isFair(swaps: Swaps): boolean {
  const turns = [...swaps.gaps.keys()];
  const colliding = turns.filter((turn) => !isHarmless(swaps, turn));
  const change = (turn: number): number =>
    facetsOf(difference(FULL, stackAfter(swaps, turn), stackAfter(swaps, turn + 1))).length;
  return (
    colliding.length % turns.length > 0 && colliding.every((turn) => change(turn) >= EASY_TO_SEE)
  );
}

export const spotTheSwap: StepExercise<Swaps, boolean> = {
  id: 'layering-spot-the-swap',
  kind: 'predict',
  title: 'Will it show?',
  mistakes: {
    'missed-overlap': 'Missed that two patterns overlap',
    'order-always-matters': 'Thought that a swap of clear patterns would show',
  },
  move: v.boolean(),
  generate(seed) {
    const random = createRandom(seed);
    const gaps = random.shuffled([0, 1, 2, 3]);
    const start = deal(
      FULL,
      SIZE,
      random,
      (dealt) => allShow(FULL, dealt) && isFair({ start: dealt, gaps }),
    );
    return { start, gaps };
  },
  prompt: ({ start }) =>
    `Neighbours in the sequence ${start.join(', ')} are about to change places, one pair after another. Predict whether each swap will show.`,
  question(swaps, done) {
    const [a, b] = namesAt(swaps, done.length);
    return `${a} and ${b} change places. What happens to the picture?`;
  },
  choices: () => [true, false],
  judge(swaps, done, saysSame) {
    const [a, b] = namesAt(swaps, done.length);
    const harmless = isHarmless(swaps, done.length);
    const reason = harmless
      ? `${a} and ${b} do not overlap, so neither can cover the other.`
      : `${a} and ${b} overlap, and the swap puts ${a} on top there.`;
    if (saysSame === harmless) return right(reason);
    return wrong(harmless ? 'order-always-matters' : 'missed-overlap', reason);
  },
  modelMove: (swaps, done) =>
    done.length < swaps.gaps.length ? isHarmless(swaps, done.length) : undefined,
  describe: (_swaps, _done, saysSame) => (saysSame ? 'It stays the same' : 'It changes'),
  hints: () => [
    'Forget the rest of the stack, and look only at the two patterns.',
    'Imagine one laid on the other. Is there any spot that both of them cover?',
  ],
};
