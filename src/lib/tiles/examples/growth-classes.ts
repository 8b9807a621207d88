export interface GrowthClass {
  readonly name: string;
  steps(size: number): number;
  /** What a doubling experiment shows. */
  readonly doubling: string;
  /** Terms of a formula that grow like this. */
  term(factor: number): string;
  readonly programs: readonly { readonly lines: readonly string[]; readonly why: string }[];
}

const nested = (...lines: string[]): string[] =>
  lines.map((line, depth) => '  '.repeat(depth) + line);

const [EACH, STEP] = ['for each of the n strips:', 'do one step'];
const halving = (indent = ''): string[] =>
  ['size = n', 'while size > 1:', '  halve size', `  ${STEP}`].map((line) => indent + line);

/** From the slowest growth to the fastest. */
export const GROWTH_CLASSES: readonly GrowthClass[] = [
  {
    name: 'O(1)',
    steps: () => 5,
    doubling: 'Doubling n changes nothing.',
    term: (factor) => String(factor),
    programs: [
      {
        lines: nested('repeat 50 times:', 'repeat 50 times:', STEP),
        why: 'Neither loop gets longer when n grows.',
      },
      {
        lines: nested('for each of the first 3 strips:', 'for each of the last 3 strips:', STEP),
        why: 'It does 9 steps, whatever n is.',
      },
    ],
  },
  {
    name: 'O(log n)',
    steps: Math.log2,
    doubling: 'Each doubling adds the same few steps.',
    term: (factor) => `${factor} log n`,
    programs: [
      {
        lines: ['repeat 10 times:', ...halving('  ')],
        why: 'It halves log n times, and 10 is a fixed number.',
      },
      {
        lines: ['size = 1', 'while size < n:', '  double size', `  ${STEP}`],
        why: 'Doubling from 1 up to n takes as long as halving from n down to 1.',
      },
    ],
  },
  {
    name: 'O(n)',
    steps: (size) => size,
    doubling: 'Each doubling gives exactly twice the steps.',
    term: (factor) => `${factor}n`,
    programs: [
      {
        lines: [...nested(EACH, STEP), ...nested(EACH, STEP)],
        why: 'The second loop comes after the first, so they add: n + n.',
      },
      {
        lines: nested(EACH, 'for each of the first 5 strips:', STEP),
        why: 'The inner loop never gets longer, so it does 5n steps.',
      },
    ],
  },
  {
    name: 'O(n log n)',
    steps: (size) => size * Math.log2(size),
    doubling: 'Each doubling gives a little over twice the steps.',
    term: (factor) => `${factor}n log n`,
    programs: [
      { lines: [EACH, ...halving('  ')], why: 'It does log n halvings for each of the n strips.' },
      {
        lines: ['merge sort the n strips', ...nested(EACH, STEP)],
        why: 'The sort takes n log n steps, which hides the n of the loop.',
      },
    ],
  },
  {
    name: 'O(n²)',
    steps: (size) => (size * (size - 1)) / 2,
    doubling: 'Each doubling gives about 4 times the steps.',
    term: (factor) => `${factor}n²`,
    programs: [
      {
        lines: nested(EACH, 'for each strip to its left:', STEP),
        why: 'The inner loop goes round about n ÷ 2 times on average, for each of n strips.',
      },
      {
        lines: nested(EACH, 'copy the whole row'),
        why: 'Copying a row is a hidden loop of n steps, and it is done n times.',
      },
    ],
  },
  {
    name: 'O(n³)',
    steps: (size) => (size * size * (size - 1)) / 8,
    doubling: 'Each doubling gives about 8 times the steps.',
    term: (factor) => `${factor}n³`,
    programs: [
      {
        lines: nested(EACH, 'for each strip to its left:', 'copy the whole row'),
        why: 'There are about n² ÷ 2 pairs, and each copy is a hidden loop of n steps.',
      },
      {
        lines: nested(EACH, 'check every pair of strips'),
        why: 'Checking every pair takes about n² ÷ 2 steps, and it is done n times.',
      },
    ],
  },
];
