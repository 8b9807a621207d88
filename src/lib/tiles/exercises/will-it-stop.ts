import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom, type Random } from '../../random.ts';
import { wholeNumber } from '../../schema.ts';
import { numbersAround } from './shared/numbers-around.ts';

/** A call on n less this number, or on half of n. */
type Smaller = number | 'half';

export interface SmallFunction {
  readonly name: string;
  readonly base: number;
  /** True if the base case is “at most”, and not “equal to”. */
  readonly orLess: boolean;
  readonly baseValue: number;
  readonly calls: readonly Smaller[];
  readonly adds: number;
  readonly argument: number;
}

export interface StopQuestion extends SmallFunction {
  readonly offered: readonly number[];
}

export const NEVER = 999;
const NUMBERS_OFFERED = 4;

const isBase = ({ base, orLess }: SmallFunction, n: number): boolean =>
  orLess ? n <= base : n === base;
const smaller = (n: number, call: Smaller): number =>
  call === 'half' ? Math.floor(n / 2) : n - call;

/** Infinity if it never returns: no call makes n larger, so below the base case all is lost. */
export function valueOf(f: SmallFunction, n = f.argument): number {
  if (isBase(f, n)) return f.baseValue;
  if (n < f.base) return Infinity;
  return f.calls.reduce<number>((sum, call) => sum + valueOf(f, smaller(n, call)), f.adds);
}

/** The values of n along one path of calls: one that never ends, if there is such a path. */
function pathOf(f: SmallFunction, n = f.argument): number[] {
  if (isBase(f, n) || n < f.base) return [n];
  const asked = f.calls.map((call) => smaller(n, call));
  return [n, ...pathOf(f, asked.find((each) => valueOf(f, each) === Infinity) ?? asked[0])];
}

export function linesOf({ name, base, orLess, baseValue, calls, adds }: SmallFunction): string[] {
  const terms = calls.map((call) =>
    call === 'half' ? `${name}(half of n)` : `${name}(n − ${call})`,
  );
  return [
    `${name}(n):`,
    `  if n ${orLess ? '≤' : '='} ${base}: return ${baseValue}`,
    `  return ${[...terms, ...(adds > 0 ? [adds] : [])].join(' + ')}`,
  ];
}

const SHAPES: Readonly<
  Record<string, (random: Random) => Pick<SmallFunction, 'calls' | 'adds' | 'argument'>>
> = {
  f: (random) => ({
    calls: [random.int(2, 3)],
    adds: random.int(1, 3),
    argument: random.int(8, 13),
  }),
  g: (random) => ({ calls: ['half'], adds: random.int(1, 3), argument: random.int(16, 47) }),
  h: (random) => ({
    calls: random.pick([
      [1, 2],
      [2, 2],
      [2, 3],
    ]),
    adds: random.int(0, 1),
    argument: random.int(5, 7),
  }),
};

function question(name: string, random: Random): StopQuestion {
  const isEndless = random.int(0, NUMBERS_OFFERED) === 0;
  for (;;) {
    const f = {
      name,
      base: random.int(1, 3),
      orLess: random.int(0, 3) === 0,
      baseValue: random.int(1, 4),
      ...SHAPES[name](random),
    };
    const ifItStopped = valueOf({ ...f, orLess: true });
    if ((valueOf(f) === Infinity) !== isEndless || ifItStopped > 30) continue;
    return { ...f, offered: [...numbersAround(ifItStopped, NUMBERS_OFFERED, random), NEVER] };
  }
}

const answerTo = (f: SmallFunction): number => Math.min(NEVER, valueOf(f));

function working(f: SmallFunction): string {
  const needed = new Set([f.argument]);
  for (const n of needed)
    if (!isBase(f, n)) for (const call of f.calls) needed.add(smaller(n, call));
  return [...needed]
    .sort((a, b) => a - b)
    .map((n) => `${f.name}(${n}) = ${valueOf(f, n)}`)
    .join(', ');
}

export const willItStop: StepExercise<readonly StopQuestion[], number> = {
  id: 'tiles-will-it-stop',
  kind: 'predict',
  title: 'Will it stop?',
  mistakes: {
    'missed-endless': 'Did not see that the calls jump over the base case',
    'does-stop': 'Thought that a function never stops, though it does',
    value: 'Did not build the answer up from the base case',
  },
  move: wholeNumber(0, NEVER),
  generate(seed) {
    const random = createRandom(seed);
    return Object.keys(SHAPES).map((name) => question(name, random));
  },
  prompt: () =>
    'Each of these functions calls itself, and each has a base case. Half of a number is rounded down, so half of 7 is 3.',
  question: (functions, done) =>
    `What does ${functions[done.length].name}(${functions[done.length].argument}) return?`,
  choices: (functions, done) => functions[done.length].offered,
  judge(functions, done, move) {
    const f = functions[done.length];
    if (answerTo(f) === NEVER) {
      return move === NEVER
        ? right(
            `Yes. The calls go ${pathOf(f).join(' → ')}, which jumps over ${f.base}. A base case of n ≤ ${f.base} would fix it.`,
          )
        : wrong(
            'missed-endless',
            `Write down each n that is called. Does every path meet exactly ${f.base}?`,
          );
    }
    if (move === answerTo(f)) return right(`Yes. From the base case up: ${working(f)}.`);
    return move === NEVER
      ? wrong(
          'does-stop',
          `It does stop. For example, the calls go ${pathOf(f).join(' → ')}, and that is a base case.`,
        )
      : wrong(
          'value',
          `The base case returns ${f.baseValue}. Work back up from there, one call at a time.`,
        );
  },
  modelMove: (functions, done) =>
    done.length < functions.length ? answerTo(functions[done.length]) : undefined,
  describe: (_functions, _done, move) => (move === NEVER ? 'It never returns' : String(move)),
  hints: (functions, done) => [
    'First go down: write the n of each call. Then, if you reach the base case, come back up.',
    `One path of calls goes ${pathOf(functions[done.length]).join(' → ')}. Is the last one a base case?`,
  ],
};
