import { right, wrong, type StepExercise, type Verdict } from '../../exercise/types.ts';
import { createRandom, type Random } from '../../random.ts';
import { wholeNumber } from '../../schema.ts';
import { list } from '../../words.ts';
import { cycleIn, placeable } from '../algorithms/take-free.ts';
import {
  arrowsRound,
  hasArrow,
  MAX_ARROWS,
  showArrow,
  showCycle,
  withArrowToggled,
  type Arrow,
  type ArrowGraph,
} from '../arrow-graph.ts';
import { onRing, somePatterns } from '../examples/arrow-graphs.ts';
import { named } from '../narrate/arrows.ts';

export interface Tangle {
  readonly graph: ArrowGraph;
  /** The patterns that lie on a cycle. */
  readonly core: readonly number[];
  /** On offer in the second question. One is stuck outside the cycles. */
  readonly patterns: readonly number[];
  /** On offer in the third, by index. One lies on both cycles. */
  readonly arrows: readonly number[];
}

const [SIZE, CORE] = [9, 4];
const COUNTS = [1, 2, 3, 4, 5];

/** Some patterns that can go down, then two cycles that share two arrows, and then the rest. */
function tangle(random: Random): Tangle {
  const all = somePatterns(random, SIZE);
  const down = random.int(1, SIZE - CORE - 1);
  const [head, core, tail] = [
    all.slice(0, down),
    all.slice(down, down + CORE),
    all.slice(down + CORE),
  ];
  const [ab, bc, cd, da] = arrowsRound(core);
  const shortCut: Arrow = [core[0], core[2]];
  const outer = [
    ...head.map((from, at): Arrow => [from, random.pick(all.slice(at + 1, at + 4))]),
    ...tail.map((to, at): Arrow => [random.pick([...core, ...tail.slice(0, at)].slice(-4)), to]),
  ];
  const graph = onRing({ patterns: all, arrows: [ab, bc, cd, da, shortCut, ...outer] }, random);
  const offer = <T>(answer: T, others: readonly T[]): T[] =>
    random.shuffled([answer, ...random.shuffled(others).slice(0, 3)]);
  return {
    graph,
    core,
    patterns: offer(tail[0], [...head, ...core]),
    arrows: offer(random.pick([cd, da]), [ab, bc, shortCut, random.pick(outer)]).map(([from, to]) =>
      graph.arrows.findIndex((arrow) => hasArrow([arrow], from, to)),
    ),
  };
}

function judgeCount({ graph }: Tangle, count: number): Verdict {
  const down = placeable(graph);
  if (count === down.length) return right(`Yes. After ${list(down)}, nothing is free.`);
  return count < down.length
    ? wrong('stopped-early', 'More can go down. Taking one pattern can make another free.')
    : wrong(
        'took-too-many',
        'Fewer can go down. A pattern that waits for a stuck one is stuck too.',
      );
}

function judgeBystander({ graph, core }: Tangle, pattern: number): Verdict {
  if (!graph.patterns.includes(pattern)) return wrong('not-stuck', 'That pattern is not here.');
  const name = named(pattern);
  if (placeable(graph).includes(pattern)) return wrong('not-stuck', `${name} can go down.`);
  return core.includes(pattern)
    ? wrong('on-cycle', `Follow the arrows from ${name}. They can bring you back to it.`)
    : right(`Yes. ${name} waits for a cycle, but no arrows lead from it back to itself.`);
}

function judgeRemoval({ graph }: Tangle, index: number): Verdict {
  const arrow = graph.arrows.at(index);
  if (!arrow) return wrong('cycle-left', 'That arrow is not here.');
  const cycle = cycleIn(withArrowToggled(graph, ...arrow));
  return cycle.length > 0
    ? wrong('cycle-left', `The cycle ${showCycle(cycle)} would still be there.`)
    : right(`Yes. There are two cycles, and both of them use ${showArrow(arrow)}.`);
}

const JUDGES = [judgeCount, judgeBystander, judgeRemoval];

const choices = (instance: Tangle, done: readonly number[]): readonly number[] =>
  [COUNTS, instance.patterns, instance.arrows][done.length] ?? [];

export const whatIsStuck: StepExercise<Tangle, number> = {
  id: 'layering-what-is-stuck',
  kind: 'predict',
  title: 'What is stuck?',
  mistakes: {
    'stopped-early': 'Missed a pattern that becomes free',
    'took-too-many': 'Counted a stuck pattern as one that can go down',
    'not-stuck': 'Called a pattern stuck that can go down',
    'on-cycle': 'Missed that a pattern is on a cycle',
    'cycle-left': 'Removed an arrow, but left a cycle',
  },
  move: wholeNumber(0, MAX_ARROWS),
  generate: (seed) => tangle(createRandom(seed)),
  prompt: () =>
    'Each arrow says “must come before”. A pattern is free once all that point at it are down. No order obeys all these arrows.',
  question: (_, done) =>
    [
      'How many patterns can go down before nothing is free?',
      'Which of these can never go down, although it is not on a cycle?',
      'You may remove one arrow. Which of these would make an order possible?',
    ][done.length],
  choices,
  judge: (instance, done, move) => JUDGES[done.length](instance, move),
  modelMove: (instance, done) =>
    choices(instance, done).find((move) => JUDGES[done.length](instance, move).right),
  describe({ graph }, done, move) {
    if (done.length === 1 && graph.patterns.includes(move)) return named(move);
    return done.length === 2 && graph.arrows[move] ? showArrow(graph.arrows[move]) : String(move);
  },
  hints: (_, done) =>
    [
      ['Find a pattern that no arrow points at. Cover it and its arrows, and look again.'],
      [
        'From each of them, follow the arrows forwards. Can you get back to where you began?',
        'Look for a pattern that a cycle points at, and that does not lead back into it.',
      ],
      [
        'Walk backwards from a stuck pattern to find a cycle. Then look for a second one.',
        'The arrow must be on both cycles.',
      ],
    ][done.length],
};
