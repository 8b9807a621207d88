import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom, type Random } from '../../random.ts';
import { wholeNumber } from '../../schema.ts';
import { count, formatNumber } from '../../words.ts';
import { GROWTH_CLASSES } from '../examples/growth-classes.ts';

/** Each `growth` is a place in GROWTH_CLASSES. */
export interface GrowthInstance {
  readonly measured: { readonly growth: number; readonly steps: readonly number[] };
  readonly program: {
    readonly growth: number;
    readonly lines: readonly string[];
    readonly why: string;
  };
  readonly formula: { readonly growth: number; readonly text: string };
  /** Its time grows like n to this power. */
  readonly timed: { readonly power: number; readonly seconds: number; readonly factor: number };
}

export const MEASURED_SIZES = [32, 64, 128, 256];
const POWERS = ['O(1)', 'O(n)', 'O(n²)', 'O(n³)'];
const CLASSES = [...GROWTH_CLASSES.keys()];
const TIMED_SIZE = 1000;

/** The term that grows fastest has the smallest number in front. */
function formulaFor(growth: number, random: Random): string {
  const lesser = random.shuffled(CLASSES.slice(0, growth)).slice(0, 2);
  const terms = lesser.map((each) => GROWTH_CLASSES[each].term(100 * random.int(1, 9)));
  return random.shuffled([GROWTH_CLASSES[growth].term(random.int(2, 9)), ...terms]).join(' + ');
}

const answers = ({ measured, program, formula, timed }: GrowthInstance): number[] => [
  measured.growth,
  program.growth,
  formula.growth,
  timed.power,
];

const timeAt = ({ seconds, factor }: GrowthInstance['timed'], power: number): string =>
  count(seconds * factor ** power, 'second');

export const nameTheGrowth: StepExercise<GrowthInstance, number> = {
  id: 'tiles-name-the-growth',
  kind: 'predict',
  title: 'Name the growth',
  mistakes: {
    doubling: 'Misread a doubling experiment',
    'too-few-loops': 'Missed work that grows with n',
    'too-many-loops': 'Counted work that does not grow so fast',
    term: 'Did not keep the term that grows fastest',
    scaling: 'Did not scale the time by the growth',
  },
  move: wholeNumber(0, CLASSES.length - 1),
  generate(seed) {
    const random = createRandom(seed);
    const [measured, program] = [random.pick(CLASSES), random.pick(CLASSES)];
    const formula = random.pick(CLASSES.slice(1));
    const scale = random.int(2, 9);
    return {
      measured: {
        growth: measured,
        steps: MEASURED_SIZES.map((size) =>
          Math.round(scale * GROWTH_CLASSES[measured].steps(size)),
        ),
      },
      program: { growth: program, ...random.pick(GROWTH_CLASSES[program].programs) },
      formula: { growth: formula, text: formulaFor(formula, random) },
      timed: {
        power: random.int(0, POWERS.length - 1),
        seconds: random.int(2, 6),
        factor: random.pick([3, 4, 5, 10]),
      },
    };
  },
  prompt: () =>
    'Four programs each work on a row of n strips. Where several classes are true, give the one that grows most slowly.',
  question: ({ formula, timed }, done) =>
    [
      'The table shows a doubling experiment on program A. Which class does it suggest?',
      'Read program B. Which class is it in?',
      `Program C takes ${formula.text} steps. Which class is it in?`,
      `Program D is ${POWERS[timed.power]}, and no better. It takes ${timeAt(timed, 0)} for ${formatNumber(TIMED_SIZE)} strips. About how long will it take for ${formatNumber(TIMED_SIZE * timed.factor)}?`,
    ][done.length],
  choices: (_instance, done) =>
    [CLASSES, CLASSES, CLASSES.slice(1), [...POWERS.keys()]][done.length],
  judge(instance, done, move) {
    const { program, timed } = instance;
    const answer = answers(instance)[done.length];
    const { name, doubling } = GROWTH_CLASSES[move];
    if (move === answer) {
      return right(
        [
          `Yes. ${doubling}`,
          `Yes. ${program.why}`,
          `Yes. For large n the other terms hardly matter, and the number in front is dropped. That leaves ${name}.`,
          move === 0
            ? 'Yes. Its time does not depend on n.'
            : `Yes. There are ${timed.factor} times as many strips, so the time is multiplied by ${Array(move).fill(timed.factor).join(' × ')}.`,
        ][done.length],
      );
    }
    return [
      wrong(
        'doubling',
        `With ${name} you would see this: “${doubling}” Divide each count by the one before.`,
      ),
      move < answer
        ? wrong(
            'too-few-loops',
            `It does more work than ${name}. Multiply loops that are inside one another, and look for lines that hide a loop.`,
          )
        : wrong(
            'too-many-loops',
            `It grows more slowly than ${name}. How often does each loop really go round?`,
          ),
      wrong(
        'term',
        'Do not look at the numbers in front. Which term is the largest when n is a billion?',
      ),
      wrong(
        'scaling',
        `Put ${timed.factor} × n in place of n in ${POWERS[timed.power]}. How many times larger does that make it?`,
      ),
    ][done.length];
  },
  modelMove: (instance, done) => answers(instance).at(done.length),
  describe: ({ timed }, done, move) =>
    done.length === 3 ? timeAt(timed, move) : GROWTH_CLASSES[move].name,
  hints: ({ measured, program, timed }, done) =>
    [
      ['Divide each count by the one before.', GROWTH_CLASSES[measured.growth].doubling],
      ['A loop inside a loop multiplies. A loop after a loop adds.', program.why],
      [
        'Keep only the term that grows fastest.',
        'From slow to fast, the order is 1, log n, n, n log n, n², n³.',
      ],
      [
        `The row is ${timed.factor} times as long.`,
        `That multiplies n by ${timed.factor}, n² by ${timed.factor ** 2} and n³ by ${formatNumber(timed.factor ** 3)}. It leaves 1 as it is.`,
      ],
    ][done.length],
};
