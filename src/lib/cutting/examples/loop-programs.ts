export const GROWTHS = ['constant', 'halving', 'linear', 'square', 'cube'] as const;
export type Growth = (typeof GROWTHS)[number];

/** A few lines of pseudocode, whose comparisons can be counted by hand. */
export interface LoopProgram {
  readonly growth: Growth;
  readonly lines: readonly string[];
  /** Numbers of segments that are small enough to count. */
  readonly sizes: readonly number[];
  comparisons(size: number): number;
  /** How to count them, without the result. */
  working(size: number): string;
}

const EACH = 'for each segment';
const HALVE = 'while two or more are left';
const DROP = '  throw half of them away';
const [SMALL, POWERS] = [
  [5, 6, 7, 8],
  [8, 16, 32, 64],
];

const nested = (...loops: string[]): string[] =>
  [...loops, 'compare'].map((line, depth) => '  '.repeat(depth) + line);

const halvings = (size: number): string =>
  Array.from({ length: Math.log2(size) + 1 }, (_, times) => size >> times).join(', ');

/** Every growth but the cube has a program with two loops, so counting loops does not tell it. */
export function loopPrograms(times: number): LoopProgram[] {
  const repeat = `repeat ${times} times`;
  return [
    {
      growth: 'constant',
      lines: nested('for each of the first 4 segments', repeat),
      sizes: SMALL,
      comparisons: () => 4 * times,
      working: () => `Only 4 segments are used, and each is compared ${times} times.`,
    },
    {
      growth: 'halving',
      lines: [...nested(HALVE), DROP],
      sizes: POWERS,
      comparisons: (size) => Math.log2(size),
      working: (size) => `The number left goes ${halvings(size)}. Each halving has one comparison.`,
    },
    {
      growth: 'halving',
      lines: [...nested(HALVE, repeat), DROP],
      sizes: POWERS,
      comparisons: (size) => times * Math.log2(size),
      working: (size) =>
        `The number left goes ${halvings(size)}. Each halving has ${times} comparisons.`,
    },
    {
      growth: 'linear',
      lines: [...nested(EACH), ...nested(EACH)],
      sizes: SMALL,
      comparisons: (size) => 2 * size,
      working: (size) => `One loop comes after the other, so they add: ${size} + ${size}.`,
    },
    {
      growth: 'linear',
      lines: nested(EACH, `for each of the first ${times} segments`),
      sizes: SMALL,
      comparisons: (size) => times * size,
      working: (size) => `The inner loop always goes round ${times} times: ${size} × ${times}.`,
    },
    {
      growth: 'square',
      lines: nested(EACH, 'for each segment before it'),
      sizes: SMALL,
      comparisons: (size) => (size * (size - 1)) / 2,
      working: (size) => `The inner loop gets longer each time: 0 + 1 + 2 + … + ${size - 1}.`,
    },
    {
      growth: 'square',
      lines: nested(repeat, EACH, 'for each segment but the last'),
      sizes: [3, 4, 5],
      comparisons: (size) => times * size * (size - 1),
      working: (size) => `Loops inside loops multiply: ${times} × ${size} × ${size - 1}.`,
    },
    {
      growth: 'square',
      lines: [...nested(EACH), ...nested(EACH, EACH)],
      sizes: SMALL,
      comparisons: (size) => size + size ** 2,
      working: (size) => `First one loop, then a loop inside a loop: ${size} + ${size} × ${size}.`,
    },
    {
      growth: 'cube',
      lines: nested(EACH, EACH, 'for each segment but the last'),
      sizes: [3, 4, 5],
      comparisons: (size) => size * size * (size - 1),
      working: (size) => `Loops inside loops multiply: ${size} × ${size} × ${size - 1}.`,
    },
  ];
}
