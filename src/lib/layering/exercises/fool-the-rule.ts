import * as v from 'valibot';
import { right, wrong, type BreakExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { listOf } from '../../schema.ts';
import { list } from '../../words.ts';
import { deal } from '../examples/deal.ts';
import { FULL, tableOf } from '../deck.ts';
import { equalUpToSwaps } from '../algorithms/fast/heights.ts';
import { onTopAccepts, onTopLayers } from '../algorithms/on-top.ts';
import { patternSchema, type Pair } from '../schemas.ts';
import { showLayers, showSequence } from '../algorithms/steps.ts';
import { harmlessGaps, swapAt } from '../algorithms/swaps.ts';
import type { Sequence } from '../table.ts';
import { clearPairs } from './shared/clear-pairs.ts';

type Stacks = Pair['stacks'];

const HAND = 4;
export const MAX_BUILD = 8;

function* sequences(hand: Sequence, length: number): Generator<Sequence> {
  if (length === 0) return yield [];
  for (const start of sequences(hand, length - 1)) {
    for (const pattern of hand) yield [...start, pattern];
  }
}

/** If the rule errs on any two orders of a stack, it errs on two that are one swap apart. */
function smallestCounterexample(hand: Sequence): Stacks | undefined {
  const table = tableOf(FULL);
  for (const length of [HAND, HAND + 1]) {
    for (const a of sequences(hand, length)) {
      if (new Set(a).size < HAND) continue;
      const b = harmlessGaps(a, table)
        .map((gap) => swapAt(a, gap))
        .find((swapped) => !onTopAccepts(a, swapped, table));
      if (b) return [a, b];
    }
  }
  return undefined;
}

const modelBuild = (hand: Sequence): Stacks => smallestCounterexample(hand) ?? [hand, hand];

export const foolTheRule: BreakExercise<Sequence, Stacks> = {
  id: 'layering-fool-the-rule',
  kind: 'break',
  title: 'Fool the judge',
  mistakes: {
    'wrong-patterns': 'Did not use just the four patterns given',
    'not-equal': 'Built sequences of different stacks',
    accepted: 'Built two sequences that the rule rightly accepts',
  },
  build: v.tuple([listOf(patternSchema, MAX_BUILD), listOf(patternSchema, MAX_BUILD)]),
  generate(seed) {
    const hand = deal(
      FULL,
      HAND,
      createRandom(seed),
      (dealt) => smallestCounterexample(dealt) !== undefined,
    );
    return [...hand].sort((a, b) => a - b);
  },
  prompt: (hand) =>
    `Build two sequences that differ only by harmless swaps, but that layer-on-top calls different. Each must use all of ${list(hand)}, and may repeat them. ${clearPairs(hand)}`,
  start: () => [[], []],
  judge(hand, [a, b]) {
    const table = tableOf(FULL);
    const usesHand = (stack: Sequence): boolean =>
      new Set(stack).size === HAND && stack.every((p) => hand.includes(p));
    if (!usesHand(a) || !usesHand(b)) {
      return wrong(
        'wrong-patterns',
        `Each sequence must hold all of ${list(hand)}, and no other pattern.`,
      );
    }
    if (!equalUpToSwaps(a, b, table)) {
      const flaw =
        a.length === b.length
          ? 'No harmless swaps turn one into the other'
          : 'One is longer than the other';
      return wrong('not-equal', `${flaw}, so the rule is right to say no.`);
    }
    const [first, second] = [a, b].map((stack) => showLayers(onTopLayers(stack, table)));
    if (onTopAccepts(a, b, table)) {
      return wrong(
        'accepted',
        `The rule makes ${first} and ${second}. Flattened, they agree, so it rightly says yes.`,
      );
    }
    const least = modelBuild(hand)[0].length;
    const size =
      a.length > least
        ? `It can be done with just ${least} patterns in each.`
        : 'No smaller example exists.';
    return right(
      `Caught! Both make the same stack, but the rule makes ${first} and ${second}. ${size}`,
    );
  },
  modelBuild,
  describe: (_hand, [a, b]) => `${showSequence(a)} against ${showSequence(b)}`,
  hints: (hand) => [
    'Build one sequence. For the other, copy it with one clear pair of neighbours swapped.',
    'The rule sees only the top layer. Find a pattern that could join either of two layers, depending on when it arrives.',
    `Let one sequence be ${modelBuild(hand)[0].join(', ')}, and try its harmless swaps one at a time.`,
  ],
};
