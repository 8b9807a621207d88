import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { list } from '../../words.ts';
import { freePatterns, waitsFor, type ArrowGraph } from '../arrow-graph.ts';
import { onRing, randomArrows } from '../examples/arrow-graphs.ts';
import { named } from '../narrate/arrows.ts';
import { patternSchema } from '../schemas.ts';

/** The last few patterns would be too easy. */
export const picksIn = ({ patterns }: ArrowGraph): number => Math.min(5, patterns.length);
const [PATTERNS, ARROWS, MOST_FREE_AT_FIRST] = [9, 12, 2];

export const obeyTheArrows: StepExercise<ArrowGraph, number> = {
  id: 'layering-obey-the-arrows',
  kind: 'perform',
  title: 'Obey the arrows',
  mistakes: {
    backwards: 'Read the arrows backwards',
    'one-is-enough': 'Took a pattern after only some of those that it waits for',
    'not-free': 'Took a pattern that was not free',
    unavailable: 'Took a pattern that was already down, or not there',
  },
  move: patternSchema,
  generate(seed) {
    const random = createRandom(seed);
    for (;;) {
      const graph = randomArrows(random, PATTERNS, ARROWS);
      if (freePatterns(graph, []).length <= MOST_FREE_AT_FIRST) return onRing(graph, random);
    }
  },
  prompt: (graph) =>
    `Each arrow says “must come before”. Give the first ${picksIn(graph)} patterns of an order that obeys them all. The arrows stay in the picture, so keep track of which ones still matter.`,
  question: (_, done) =>
    done.length === 0 ? 'Which pattern can go down first?' : 'Which pattern can go down next?',
  candidates: ({ patterns }, done) => patterns.filter((pattern) => !done.includes(pattern)),
  judge(graph, done, pattern) {
    const name = named(pattern);
    if (done.includes(pattern) || !graph.patterns.includes(pattern)) {
      return wrong('unavailable', `${name} is not one of the patterns that are left.`);
    }
    const earlier = waitsFor(graph, done, pattern);
    const atFirst = waitsFor(graph, [], pattern);
    if (earlier.length === 0) {
      return right(
        atFirst.length === 0
          ? `No arrow points at ${name}.`
          : `${name} waited only for ${list(atFirst)}, so it is free now.`,
      );
    }
    const names = list(earlier.map(named));
    if (earlier.length < atFirst.length) {
      return wrong(
        'one-is-enough',
        `Every arrow into a pattern counts. ${name} still waits for ${names}.`,
      );
    }
    return graph.arrows.some(([from]) => from === pattern)
      ? wrong('not-free', `${names} must come before ${name}.`)
      : wrong('backwards', `An arrow points at the later pattern. ${name} waits for ${names}.`);
  },
  modelMove: (graph, done) =>
    done.length < picksIn(graph) ? freePatterns(graph, done)[0] : undefined,
  describe: (_graph, _done, pattern) => named(pattern),
  hints: (graph, done) => [
    'Look at the heads of the arrows. An arrow from a pattern that is already down no longer matters.',
    `Check ${list(graph.patterns.filter((each) => !done.includes(each) && waitsFor(graph, done, each).length <= 1).sort((a, b) => a - b))}. Which of them waits for nothing?`,
  ],
};
