import { right, wrong } from '../../exercise/types.ts';
import { without, type Problem } from '../../notebook/course/problem.ts';
import type { Random } from '../../random.ts';
import { equalUpToSwaps, fallenLayers } from '../algorithms/fast/heights.ts';
import { showSequence } from '../algorithms/steps.ts';
import { swapAt, swapAtRandom } from '../algorithms/swaps.ts';
import { FULL, kitOf } from '../deck.ts';
import { judgeLayers } from '../exercises/shared/judge-layers.ts';
import { readLayers } from '../read/read-layers.ts';
import { canDrawLayers, layersDrawing, stacksDrawing } from './drawings.ts';

const deck = FULL;
const { table, patterns } = kitOf(deck);

/** From a few of the patterns, so that repeats are common. */
function randomSequence(random: Random, length: number): number[] {
  const some = random.shuffled(patterns).slice(0, random.int(3, FULL));
  return Array.from({ length }, () => random.pick(some));
}

const layers: Problem<number[]> = {
  takes: ['sequence', 'table'],
  returns: 'the layers, bottom first, with every pattern as low as it can fall',
  generate: randomSequence,
  args: (sequence) => [sequence, table],
  judge: (sequence, answer) =>
    judgeLayers({ deck, sequence }, fallenLayers(sequence, table), answer),
  modelAnswer: (sequence) => fallenLayers(sequence, table),
  shrink: (sequence) =>
    sequence.length > 1 ? sequence.map((_, gone) => without(sequence, gone)) : [],
  draw(sequence, answer) {
    const given = readLayers(answer);
    return given && canDrawLayers(given) && given.flat().every((each) => patterns.includes(each))
      ? layersDrawing.of({ deck, towers: [given] })
      : stacksDrawing.of({ deck, stacks: [sequence] });
  },
};

type Two = readonly [a: number[], b: number[]];

const isSame = ([a, b]: Two): boolean => equalUpToSwaps(a, b, table);

const sameStack: Problem<Two> = {
  takes: ['a', 'b', 'table'],
  returns: 'true if harmless swaps can turn sequence a into sequence b, and false if not',
  generate(random, size) {
    const a = randomSequence(random, size + 1);
    const b = [...swapAtRandom(a, table, random.int(1, 2 * size), random)];
    const at = random.int(0, size - 1);
    const changed = b.map((each, place) => (place === at ? random.pick(patterns) : each));
    return [a, random.pick([b, b, b, swapAt(b, at), swapAt(b, at), without(b, at), changed])];
  },
  args: (two) => [...two, table],
  judge(two, answer) {
    if (typeof answer !== 'boolean') return wrong('shape', 'Return true or false.');
    const [a, b] = two.map((sequence) => `[${showSequence(sequence)}]`);
    const truth = isSame(two)
      ? `Harmless swaps turn ${a} into ${b}.`
      : `No harmless swaps turn ${a} into ${b}.`;
    return answer === isSame(two) ? right(truth) : wrong('verdict', truth);
  },
  modelAnswer: isSame,
  *shrink([a, b]) {
    const shorter = (sequence: number[]): number[][] =>
      sequence.length > 1 ? sequence.map((_, gone) => without(sequence, gone)) : [];
    for (const [at, first] of shorter(a).entries()) {
      for (const [place, second] of shorter(b).entries())
        if (a[at] === b[place]) yield [first, second];
    }
    for (const first of shorter(a)) yield [first, b];
    for (const second of shorter(b)) yield [a, second];
  },
  // The layers are the reason for the right answer.
  draw: (two, answer) =>
    answer === isSame(two)
      ? layersDrawing.of({ deck, towers: two.map((sequence) => fallenLayers(sequence, table)) })
      : stacksDrawing.of({ deck, stacks: [...two] }),
};

export const problems = { layers, 'same-stack': sameStack };
