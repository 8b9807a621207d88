import { earliestTerms } from '../../../src/lib/layering/elsewhere/courses.ts';
import { harmlessGaps } from '../../../src/lib/layering/algorithms/swaps.ts';
import { freePatterns } from '../../../src/lib/layering/arrow-graph.ts';
import { FULL, tableOf } from '../../../src/lib/layering/deck.ts';
import { remaining } from '../../../src/lib/layering/exercises/peel.ts';
import { turnOf } from '../../../src/lib/layering/exercises/shared/placing.ts';
import { formAt } from '../../../src/lib/layering/exercises/which-half.ts';
import { least } from '../../support/blind-strategies.ts';

/** Each layer so far, and a new one. */
const layersOnOffer = (placing, done) => [...Array(turnOf(placing, done).layers.length + 1).keys()];

const byLength =
  (sign) =>
  ({ instance: { lines }, moves }) =>
    least(moves, (line) => sign * lines[line - 1].text.length);
const arrowsAt = ({ needs }, course) =>
  needs[course].length + needs.flat().filter((each) => each === course).length;
const onSkip =
  (cost) =>
  ({ instance, done, moves }) =>
    done.length === 2 ? least(moves, (course) => cost(instance, course)) : undefined;

export const plans = {
  // The candidates are in the stack's own order, which the learner does not see.
  'layering-peel': { moves: (stack, done) => remaining(stack, done).toSorted((a, b) => a - b) },
  // The rule has only two choices, and says so.
  'layering-build-layers': { moves: (placing, done) => layersOnOffer(placing, done).slice(-2) },
  'layering-drop-patterns': { moves: layersOnOffer },
  'layering-count-orders': {
    tricks: {
      'answer 2': () => 2,
      'count the patterns': ({ instance, done }) => instance[done.length].length,
    },
  },
  'layering-swap-across': {
    tricks: {
      'the first harmless swap, whatever the goal': ({ instance, done }) =>
        done.length === 0 ? harmlessGaps(instance.start, tableOf(FULL))[0] : undefined,
    },
  },
  'layering-check-the-proof': {
    tricks: { 'the longest line': byLength(-1), 'the shortest line': byLength(1) },
  },
  'layering-which-half': {
    tricks: {
      'trust whatever falls': ({ instance, done }) =>
        formAt(instance, done.length).rule.includes('fall') ? 'neither' : undefined,
    },
  },
  'layering-magic-school': {
    instances: 60,
    tricks: {
      'give the earliest term': ({ instance: { needs, dreaded }, done }) =>
        done.length === 1 ? earliestTerms(needs)[dreaded] : undefined,
      'skip the course with most arrows': onSkip((school, course) => -arrowsAt(school, course)),
      'skip the top book': onSkip((_, course) => course),
      'skip the bottom book': onSkip((_, course) => -course),
    },
  },
  'layering-obey-the-arrows': {
    tricks: {
      'follow an arrow from the last one': ({ instance: { arrows }, done, moves }) =>
        arrows.find(([from, to]) => from === done.at(-1) && moves.includes(to))?.[1],
      'read the arrows backwards': ({ instance: { arrows }, moves }) =>
        moves.find((each) => !arrows.some(([from, to]) => from === each && moves.includes(to))),
    },
  },
  'layering-what-is-stuck': {
    tricks: {
      'count those that nothing points at': ({ instance: { graph }, done }) =>
        done.length === 0 ? freePatterns(graph, []).length : undefined,
      'all but the cycle go down': ({ done }) => (done.length === 0 ? 5 : undefined),
    },
  },
  'layering-one-more-arrow': {
    randomBuild: ({ instance: { graph }, random }) => random.shuffled(graph.patterns).slice(0, 2),
    tricks: {
      'from any end to any start': ({ instance: { graph }, random }) =>
        [0, 1].map((side) =>
          random.pick(
            graph.patterns.filter((each) => graph.arrows.every((arrow) => arrow[side] !== each)),
          ),
        ),
    },
  },
  'layering-write-the-order': { tricks: { 'never an order': () => null } },
  'layering-bead-shop': {
    tricks: {
      'count the strings': (necklaces) => new Set(necklaces).size,
      'sort the beads': (necklaces) =>
        new Set(necklaces.map((beads) => [...beads].sort().join())).size,
    },
  },
  'layering-fool-the-rule': {
    randomBuild: ({ instance: hand, random }) => [random.shuffled(hand), random.shuffled(hand)],
    tricks: {
      'swap the last two': ({ instance: [a, b, c, d] }) => [
        [a, b, c, d],
        [a, b, d, c],
      ],
      'copy the lesson’s 1, 1, 2': ({ instance: [a, b, c, d] }) => [
        [a, a, b, c, d],
        [a, b, a, c, d],
      ],
    },
  },
};

export const stillWeak = [];
