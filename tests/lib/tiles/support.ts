import * as fc from 'fast-check';
import { runInNode } from '../../../src/interpreter/in-node.ts';
import { TraceReader } from '../../../src/lib/program-trace/reader.ts';
import { afterSwaps, inOrder } from '../../../src/lib/tiles/algorithms/cycles.ts';

export const permutations = (most) =>
  fc.integer({ min: 2, max: most }).chain((n) => fc.shuffledSubarray(inOrder(n), { minLength: n }));

export const pairs = (n) => inOrder(n).flatMap((b) => inOrder(b).map((a) => [a, b]));

/** How many swaps it takes to reach each arrangement, by breadth-first search. */
export function distancesFrom(start) {
  const distances = new Map([[start.join(), 0]]);
  for (const [key, distance] of distances) {
    for (const swap of pairs(start.length)) {
      const next = afterSwaps(key.split(',').map(Number), [swap]).join();
      if (!distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}

export function paint(width, height, colourAt) {
  const data = new Uint8ClampedArray(width * height * 4);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) data.set([...colourAt(x, y), 255], 4 * (y * width + x));
  }
  return { width, height, data };
}

export const instancesOf = (exercise, count = 60) =>
  inOrder(count).map((seed) => exercise.generate(seed));

/** Calls `check` at each step of the model answer, with a test of any move there. */
export function atEachStep(exercise, check, count = 60) {
  for (const instance of instancesOf(exercise, count)) {
    const done = [];
    for (let move; (move = exercise.modelMove(instance, done)) !== undefined; done.push(move)) {
      check(instance, done, (tried) => exercise.judge(instance, done, tried).right);
    }
  }
}

export async function traced({ functionName, args }, language, source, input) {
  const { trace } = await runInNode({
    language,
    source,
    functionName,
    calls: [args(input)],
    trace: true,
  });
  return new TraceReader(trace);
}
