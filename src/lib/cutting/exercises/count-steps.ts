import { right, wrong, type StepExercise, type Verdict } from '../../exercise/types.ts';
import { createRandom, type Random } from '../../random.ts';
import { wholeNumber } from '../../schema.ts';
import { count, formatNumber } from '../../words.ts';
import { GROWTHS, loopPrograms, type Growth } from '../examples/loop-programs.ts';

interface CountedProgram {
  readonly name: string;
  readonly lines: readonly string[];
  readonly growth: Growth;
  readonly size: number;
  readonly comparisons: number;
  readonly working: string;
  readonly offered: readonly number[];
  /** How many times larger the level gets in the second question. */
  readonly factor: number;
}

type Programs = readonly CountedProgram[];

const LARGE = 1000;
const CHOICES = 5;

/** Each program has two questions. A count answers the first, and a place in GROWTHS the second. */
const programAt = (programs: Programs, done: readonly number[]): CountedProgram =>
  programs[Math.min(done.length >> 1, programs.length - 1)];
const asksCount = (done: readonly number[]): boolean => done.length % 2 === 0;

function countedProgram(random: Random, growth: Growth, name: string): CountedProgram {
  const times = random.int(2, 3);
  const all = loopPrograms(times);
  const { lines, sizes, ...program } = random.pick(all.filter((each) => each.growth === growth));
  const size = random.pick(sizes);
  const comparisons = program.comparisons(size);
  const slips = [
    ...all.map((each) => Math.round(each.comparisons(size))),
    ...[1, 2, 3, 4, size, size / 2, size ** 2, size ** 3, size ** 4].map(Math.floor),
    ...[comparisons + 1, comparisons + size, 2 * comparisons, 3 * comparisons],
  ];
  const pool = [...new Set(slips)].sort((a, b) => a - b);
  const first = Math.max(0, pool.indexOf(comparisons) - random.int(0, CHOICES - 1));
  const offered = pool.slice(first, first + CHOICES);
  const [working, factor] = [program.working(size), random.pick([3, 4, 5, 10])];
  return { name, lines, growth, size, comparisons, working, offered, factor };
}

function growthInWords(growth: Growth, factor: number): string {
  if (growth === 'constant') return 'No change';
  if (growth === 'halving') return 'A few more';
  const power = { linear: 1, square: 2, cube: 3 }[growth];
  return `About ${formatNumber(factor ** power)} times as many`;
}

function whyItGrows({ growth, factor }: CountedProgram): string {
  return {
    constant: 'Neither loop gets longer when there are more segments.',
    halving: 'Twice the segments need just one more halving. This is O(log n).',
    linear: `Each segment costs the same as before, and there are ${factor} times as many. This is O(n).`,
    square: `A loop that gets ${factor} times longer is inside another that does: ${factor} × ${factor}. This is O(n²).`,
    cube: `Three loops, one inside another, each get ${factor} times longer: ${factor} × ${factor} × ${factor}. This is O(n³).`,
  }[growth];
}

function judgeCount({ comparisons, working }: CountedProgram, move: number): Verdict {
  if (move === comparisons) return right(`Yes. ${working} That makes ${comparisons}.`);
  return wrong(
    'miscounted',
    `It makes ${move < comparisons ? 'more' : 'fewer'} than that. Work out how many times each loop goes round.`,
  );
}

function judgeGrowth(program: CountedProgram, move: number): Verdict {
  const place = GROWTHS.indexOf(program.growth);
  if (move === place) return right(`Yes. ${whyItGrows(program)}`);
  return move < place
    ? wrong('too-slow', 'It grows faster than that. Which loops get longer with more segments?')
    : wrong('too-fast', 'It grows more slowly than that. How much longer does each loop get?');
}

export const countSteps: StepExercise<Programs, number> = {
  id: 'cutting-count-steps',
  kind: 'predict',
  title: 'Count the comparisons',
  mistakes: {
    miscounted: 'Miscounted how often the loops go round',
    'too-slow': 'Expected the work to grow more slowly than it does',
    'too-fast': 'Expected the work to grow faster than it does',
  },
  move: wholeNumber(0, 100_000_000),
  generate(seed) {
    const random = createRandom(seed);
    const growths = random.shuffled(GROWTHS);
    return ['A', 'B'].map((name, at) => countedProgram(random, growths[at], name));
  },
  prompt: () =>
    'Each program is given a list of segments. It makes one comparison every time it reaches a line that says “compare”.',
  question(programs, done) {
    const { name, size, factor } = programAt(programs, done);
    return asksCount(done)
      ? `How many comparisons does program ${name} make on ${size} segments?`
      : `The list grows from ${formatNumber(LARGE)} segments to ${formatNumber(LARGE * factor)}. What happens to program ${name}’s comparisons?`;
  },
  choices: (programs, done) =>
    asksCount(done) ? programAt(programs, done).offered : [...GROWTHS.keys()],
  judge: (programs, done, move) =>
    (asksCount(done) ? judgeCount : judgeGrowth)(programAt(programs, done), move),
  modelMove(programs, done) {
    if (done.length >= 2 * programs.length) return undefined;
    const { comparisons, growth } = programAt(programs, done);
    return asksCount(done) ? comparisons : GROWTHS.indexOf(growth);
  },
  describe: (programs, done, move) =>
    asksCount(done) || move >= GROWTHS.length
      ? count(move, 'comparison')
      : growthInWords(GROWTHS[move], programAt(programs, done).factor),
  hints: (programs, done) =>
    asksCount(done)
      ? [
          'A loop repeats the lines that are indented under it. Loops inside loops multiply, and loops after loops add.',
          programAt(programs, done).working,
        ]
      : [
          'Take the loops one at a time. Does this one get longer with more segments, and by how much?',
          'Try it small: count for 4 segments, then for 8, then for 16.',
        ],
};
