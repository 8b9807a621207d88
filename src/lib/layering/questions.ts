import * as v from 'valibot';
import { askable, asking, at, need, needAtMost, windowAround } from '../exercise/askable.ts';
import { right } from '../exercise/types.ts';
import { checked, listOf, wholeNumber } from '../schema.ts';
import { count } from '../words.ts';
import { equalUpToSwaps, fallLevels } from './algorithms/fast/heights.ts';
import { onTopLevels } from './algorithms/on-top.ts';
import { countOrders } from './algorithms/orders.ts';
import { harmlessGaps, swapAt } from './algorithms/swaps.ts';
import { cycleIn, placeable } from './algorithms/take-free.ts';
import { arrowGraphSchema, type ArrowGraph } from './arrow-graph.ts';
import { FULL, kitOf, tableOf } from './deck.ts';
import { EASY_TO_SEE } from './examples/deal.ts';
import { buildLayers } from './exercises/build-layers.ts';
import { countTheOrders } from './exercises/count-orders.ts';
import { dropPatterns } from './exercises/drop-patterns.ts';
import { obeyTheArrows } from './exercises/obey-the-arrows.ts';
import { peel } from './exercises/peel.ts';
import type { Placing, PlacingRule } from './exercises/shared/placing.ts';
import { spotTheSwap } from './exercises/spot-the-swap.ts';
import { orderAfter, swapAcross } from './exercises/swap-across.ts';
import { whatIsStuck } from './exercises/what-is-stuck.ts';
import { difference, visiblePart } from './picture.ts';
import { deckSchema, inDeck, MAX_DRAWN, MAX_STACK, pairSchema, patternSchema } from './schemas.ts';
import type { Pair, Stack } from './schemas.ts';
import { facetsOf } from './shape.ts';
import type { Sequence } from './table.ts';

/** With more, a layer is too thin to pick on a phone. */
const MOST_LAYERS = 8;
const MOST_SWAPS = 4;
const MOST_ORDERS = 40;

function fitting(sequence: Sequence): Sequence {
  need(sequence.length > 1, 'A question needs at least 2 patterns in the first sequence.');
  needAtMost(MAX_DRAWN, sequence.length, 'patterns in a sequence');
  return sequence;
}

/** For the exercises that know only the course's patterns, and tell them apart by number. */
function plain({ deck, sequence }: Stack): Sequence {
  const isShipped = (pattern: number): boolean =>
    kitOf(deck).shapes[pattern] === kitOf(FULL).shapes[pattern];
  need(sequence.every(isShipped), 'This question works only with the course’s own patterns.');
  need(new Set(sequence).size === sequence.length, 'This question needs each pattern only once.');
  return fitting(sequence);
}

const placingBy =
  (levelsOf: PlacingRule['levelsOf']) =>
  ({ deck, sequence }: Stack): Placing => {
    const levels = levelsOf(fitting(sequence), tableOf(deck));
    needAtMost(MOST_LAYERS, Math.max(...levels) + 1, 'layers');
    return { deck, sequence, levels, given: 1 };
  };

/** From the top down, the swaps whose result is plain to see: none, or a clear change. */
function fairSwaps({ deck, sequence }: Stack): number[] {
  const gaps: number[] = [];
  let order = fitting(sequence);
  for (let gap = order.length - 2; gap >= 0 && gaps.length < MOST_SWAPS; gap--) {
    const swapped = swapAt(order, gap);
    const shows = facetsOf(difference(deck, order, swapped)).length >= EASY_TO_SEE;
    if (!shows && !harmlessGaps(order, tableOf(deck)).includes(gap)) continue;
    gaps.push(gap);
    order = swapped;
  }
  need(gaps.length > 0, 'Every swap in this stack is hidden, or changes too little to see.');
  return gaps;
}

/** The course's own patterns go in a link as their number. */
function shortDeck({ deck }: Pick<Stack, 'deck'>): Stack['deck'] {
  const { shapes } = kitOf(deck);
  return shapes.every((shape, place) => shape === kitOf(FULL).shapes[place]) ? shapes.length : deck;
}

function pairIn(state: unknown): Pair {
  const pair = checked(pairSchema(MAX_STACK), state, 'This link');
  return { ...pair, deck: shortDeck(pair) };
}

function firstOfPair(state: unknown): Stack {
  const { deck, stacks } = pairIn(state);
  return { deck, sequence: stacks[0] };
}

const stack = askable<Stack>({
  schema: v.pipe(
    v.object({ deck: deckSchema, sequence: listOf(patternSchema, MAX_STACK) }),
    v.check(({ deck, sequence }) => inDeck(deck, sequence)),
  ),
  figures: {
    'layering-crossings': firstOfPair,
    'layering-falling': at('input'),
    'layering-game': (state) => ({
      deck: at('puzzle', 'deck')(state),
      sequence: at('puzzle', 'target')(state),
    }),
    'layering-judge': (state) => firstOfPair(at('input')(state)),
    'layering-orders': firstOfPair,
    'layering-proof': firstOfPair,
    'layering-sameness': firstOfPair,
    'layering-sandbox': firstOfPair,
    'layering-swaps': firstOfPair,
  },
  questions: [
    asking(dropPatterns, placingBy(fallLevels)),
    asking(buildLayers, placingBy(onTopLevels)),
    asking(spotTheSwap, (stack) => ({
      deck: stack.deck,
      start: stack.sequence,
      gaps: fairSwaps(stack),
    })),
    asking(peel, (stack) => {
      const sequence = plain(stack);
      const isWhole = visiblePart(FULL, sequence).length === sequence.length;
      need(isWhole, 'One of these patterns is hidden completely, so nobody could see it.');
      return sequence;
    }),
    asking(
      countTheOrders,
      (stack) => {
        const orders = countOrders(plain(stack), tableOf(FULL)) ?? Infinity;
        need(orders <= MOST_ORDERS, `This stack has over ${MOST_ORDERS} sequences to count.`);
        return [stack.sequence];
      },
      (stacks) => ({
        move: wholeNumber(1, 2 * MOST_ORDERS),
        choices: () => windowAround(countTheOrders.modelMove(stacks, []) ?? 1, 1, stacks),
      }),
    ),
  ],
});

const pair = askable<Pair>({
  schema: pairSchema(MAX_STACK),
  figures: {
    'layering-crossings': pairIn,
    'layering-judge': (state) => pairIn(at('input')(state)),
    'layering-orders': pairIn,
    'layering-proof': pairIn,
    'layering-sameness': pairIn,
    'layering-sandbox': pairIn,
    'layering-swaps': pairIn,
  },
  questions: [
    asking(
      swapAcross,
      ({ deck, stacks: [first, goal] }) => {
        const start = plain({ deck, sequence: first });
        need(start.join() !== goal.join(), 'This question needs two different sequences.');
        need(
          equalUpToSwaps(start, goal, tableOf(deck)),
          'No harmless swaps turn the first sequence into the second.',
        );
        return { start, goal };
      },
      ({ start, goal }) => ({
        move: wholeNumber(0, start.length - 2),
        judge(crossing, done, gap) {
          const verdict = swapAcross.judge(crossing, done, gap);
          if (!verdict.right) return verdict;
          return orderAfter(crossing, [...done, gap]).join() === goal.join()
            ? right(
                `You reached the goal in ${count(done.length + 1, 'swap')}, the fewest possible.`,
              )
            : right('Those two now stand in the same order as in the goal.');
        },
      }),
    ),
  ],
});

const arrows = askable<ArrowGraph>({
  schema: arrowGraphSchema,
  figures: {
    'layering-all-at-once': at('graph'),
    'layering-arrow-game': at('puzzle'),
    'layering-take-free': at('input'),
    'layering-walk-back': at('graph'),
  },
  questions: [
    asking(obeyTheArrows, (graph) => {
      need(graph.arrows.length > 0, 'A question needs at least one arrow.');
      need(cycleIn(graph).length === 0, 'These arrows have a cycle, so no order obeys them.');
      return graph;
    }),
    // Its other two questions need cycles of a special shape.
    asking(
      whatIsStuck,
      (graph) => {
        const core = cycleIn(graph);
        need(core.length > 0, 'These arrows have no cycle, so nothing is stuck.');
        need(placeable(graph).length > 0, 'This question needs a pattern that is free at first.');
        return { graph, core, patterns: [], arrows: [] };
      },
      ({ graph }) => ({
        choices: () => windowAround(placeable(graph).length, 1, graph),
        modelMove: (_, done) => (done.length === 0 ? placeable(graph).length : undefined),
      }),
    ),
  ],
});

export const askables = [stack, pair, arrows];
