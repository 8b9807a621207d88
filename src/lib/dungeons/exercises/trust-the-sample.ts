import * as v from 'valibot';
import { right, wrong, type StepExercise, type Verdict } from '../../exercise/types.ts';
import { createRandom, type Random } from '../../random.ts';
import { formatNumber } from '../../words.ts';
import { marginOf } from '../experiments/margin.ts';

export interface Sample {
  readonly name: string;
  readonly walks: number;
  /** The percentage of the walks that won, and the true chance that they were drawn with. */
  readonly won: number;
  readonly chance: number;
}

export interface Samples {
  /** A percentage. */
  readonly target: number;
  readonly samples: readonly Sample[];
  /** How many times smaller the first sample's margin must become, and the walks on offer. */
  readonly factor: number;
  readonly offers: readonly number[];
}

/** Walks, and gaps from the target that are clear at that size or not. The same gap can be either. */
const SIZES = [
  { walks: 25, clear: [28], unclear: [12, 16] },
  { walks: 100, clear: [12, 13, 14], unclear: [8, 9] },
  { walks: 400, clear: [6, 7], unclear: [3, 4] },
  { walks: 2500, clear: [3, 4], unclear: [1] },
];

const gapOf = ({ won }: Sample, target: number): number => Math.abs(won - target);
const isClear = (sample: Sample, target: number): boolean =>
  gapOf(sample, target) > marginOf(sample.walks);
const sideOf = ({ won }: Sample, target: number): string =>
  `${won > target ? 'above' : 'below'} ${target}%`;

/** A real sample, drawn again until it is clear or not as wanted, and not on the margin's edge. */
function drawSample(random: Random, name: string, size: number, target: number): Sample {
  const { walks, clear, unclear } = SIZES[size];
  const wantsClear = random.pick([true, false]);
  const chance = target + random.pick([1, -1]) * random.pick(wantsClear ? clear : unclear);
  while (true) {
    let wins = 0;
    for (let walk = 0; walk < walks; walk++) wins += Number(random.float() * 100 < chance);
    const sample = { name, walks, won: Math.round((100 * wins) / walks), chance };
    const isOnEdge = [0, marginOf(walks)].includes(gapOf(sample, target));
    if (isClear(sample, target) === wantsClear && !isOnEdge) return sample;
  }
}

const walksNeeded = ({ samples, factor }: Samples): number => samples[0].walks * factor ** 2;

function judgeSample(sample: Sample, target: number, move: boolean | number): Verdict {
  const { won } = sample;
  const [walks, margin] = [formatNumber(sample.walks), marginOf(sample.walks)];
  const range = `With ${walks} walks the margin is ${margin} points, so the true chance is very likely between ${Math.max(0, won - margin)}% and ${Math.min(100, won + margin)}%.`;
  if (isClear(sample, target)) {
    return move === true
      ? right(`${range} All of that is ${sideOf(sample, target)}.`)
      : wrong('too-careful', `With ${walks} walks, luck seldom makes so large a gap.`);
  }
  return move === false
    ? right(`${range} That has values on both sides of ${target}%.`)
    : wrong('too-sure', `With ${walks} walks, luck alone could make that gap.`);
}

export const trustTheSample: StepExercise<Samples, boolean | number> = {
  id: 'dungeons-trust-the-sample',
  kind: 'predict',
  title: 'Is the sample big enough?',
  mistakes: {
    'too-sure': 'Trusted a gap that is smaller than the margin',
    'too-careful': 'Doubted a gap that is larger than the margin',
    'square-root': 'Forgot that half the margin takes four times the walks',
  },
  move: v.union([v.boolean(), v.number()]),
  generate(seed) {
    const random = createRandom(seed);
    const target = 5 * random.int(8, 12);
    const sizes = random.shuffled([...SIZES.keys()]);
    const samples = ['palace', 'castle', 'temple'].map((name, at) =>
      drawSample(random, name, sizes[at], target),
    );
    const factor = random.pick([3, 4, 5]);
    const multiples = [2, factor, 2 * factor, factor ** 2, 2 * factor ** 2, factor ** 3, 200];
    const first = random.int(0, 3);
    const offers = multiples.slice(first, first + 4).map((times) => times * samples[0].walks);
    return { target, samples, factor, offers };
  },
  prompt: ({ target }) =>
    `A designer wants to know whether a wanderer’s true chance of winning is above or below ${target}%. She sent wanderers into three dungeons, and counted how many won. Say what each sample shows, using its margin: 100 ÷ √walks, in percentage points.`,
  question({ samples, target, factor }, done) {
    const sample = samples.at(done.length);
    return sample
      ? `In the ${sample.name}, ${sample.won}% of ${formatNumber(sample.walks)} walks won. Does that show that the true chance is ${sideOf(sample, target)}?`
      : `She wants a margin ${factor} times smaller for the ${samples[0].name}. How many walks does she need in all?`;
  },
  choices: ({ samples, offers }, done) => (done.length < samples.length ? [true, false] : offers),
  judge(instance, done, move) {
    const { samples, target, factor } = instance;
    if (done.length < samples.length) return judgeSample(samples[done.length], target, move);
    return move === walksNeeded(instance)
      ? right(
          `The square root must grow ${factor} times, so she needs ${factor} × ${factor} = ${factor ** 2} times as many walks.`,
        )
      : wrong('square-root', `That does not make the square root ${factor} times larger.`);
  },
  modelMove: (instance, done) =>
    [
      ...instance.samples.map((sample) => isClear(sample, instance.target)),
      walksNeeded(instance),
    ].at(done.length),
  describe: (_instance, _done, move) =>
    typeof move === 'number'
      ? `${formatNumber(move)} walks`
      : move
        ? 'Yes, very likely'
        : 'Too close to tell',
  hints({ samples, target, factor }, done) {
    const sample = samples.at(done.length);
    return sample
      ? [
          `Work out the margin. Is ${sample.won}% further than that from ${target}%?`,
          `The square root of ${formatNumber(sample.walks)} is ${Math.sqrt(sample.walks)}, so the margin is ${marginOf(sample.walks)} points.`,
        ]
      : [
          'To make the margin 2 times smaller takes 4 times as many walks.',
          `Multiply the walks by ${factor}, and then by ${factor} again.`,
        ];
  },
};
