import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { wholeNumber } from '../../schema.ts';
import { list } from '../../words.ts';
import { inOrder } from '../algorithms/cycles.ts';
import { ratioBound } from '../experiments/bound.ts';
import { afterHalvings, type CutRule } from '../experiments/drift.ts';
import { letter, ratioText } from '../narrate/names.ts';

export interface DriftInstance {
  /** The rule of each line, from A on. */
  readonly lines: readonly CutRule[];
  readonly seed: number;
  /** The lines that the first two questions are about. */
  readonly asked: readonly number[];
  /** The last question: from a tile of this ratio, how many end at `thin` or worse? */
  readonly ratio: number;
  readonly thin: number;
}

export const BOARDS_A_LINE = 21;
const CUTS = 3;
const BOARDS_A_WAY = 100;
const BOARDS = BOARDS_A_WAY * 2 ** CUTS;

/** Each [ratio, thin] has a different answer. */
const HALVINGS = [
  [2, 16],
  [1, 8],
  [4, 8],
  [2, 4],
  [8, 4],
];

export const ruleText = ({ side, band }: CutRule): string =>
  `${side === 'longer' ? 'longer side' : 'coin'}, middle ${band}%`;

const shapeText = ({ side, band }: CutRule): string =>
  side === 'longer'
    ? `The longer side pulls thin tiles back, so the line can never pass ${ratioText(ratioBound(band))}.`
    : 'With a coin nothing pulls thin tiles back, so the line keeps climbing.';

const answers = ({ asked, ratio, thin }: DriftInstance): number[] => [
  ...asked,
  BOARDS_A_WAY * afterHalvings(ratio, CUTS).filter((end) => end >= thin).length,
];

const endsText = (ratio: number, cuts: number): string =>
  list(afterHalvings(ratio, cuts).sort((a, b) => a - b));

export const predictDrift: StepExercise<DriftInstance, number> = {
  id: 'tiles-predict-drift',
  kind: 'predict',
  title: 'Which ones drift?',
  mistakes: {
    side: 'Mixed up a rule that drifts and one that has a limit',
    band: 'Mixed up the narrow band and the wide one',
    'too-few': 'Expected the coins to cancel more than they do',
    'too-many': 'Expected too many tiles to get thin',
  },
  move: wholeNumber(0, BOARDS),
  generate(seed) {
    const random = createRandom(seed);
    const bands = [random.pick([10, 20, 30]), random.pick([70, 75, 80])];
    const rules = (['longer', 'any'] as const).flatMap((side) =>
      bands.map((band) => ({ side, band })),
    );
    const [ratio, thin] = random.pick(HALVINGS);
    const lines = random.shuffled(rules);
    const asked = random.shuffled(inOrder(lines.length)).slice(0, 2);
    return { lines, seed: random.int(0, 1e9), asked, ratio, thin };
  },
  prompt({ lines }) {
    const bands = lines.map(({ band }) => band);
    return `Four rules each cut ${BOARDS_A_LINE} square boards. Two rules cut across the longer side, and two let a coin choose the side. In each pair, one stays in the middle ${Math.min(...bands)}% and one in the middle ${Math.max(...bands)}%. Each line shows the worst ratio on a typical board, as tiles are added.`;
  },
  question: ({ lines, asked, ratio, thin }, done) =>
    done.length < asked.length
      ? `Which line is “${ruleText(lines[asked[done.length]])}”?`
      : `Now take ${BOARDS} tiles, each with a ratio of ${ratio}. Cut each exactly in half, across a side that a coin chooses, and keep one half. Do that ${CUTS} times in all. About how many tiles end with a ratio of ${thin} or more?`,
  choices: ({ lines, asked }, done) =>
    done.length < asked.length
      ? inOrder(lines.length)
      : inOrder(2 ** CUTS - 1).map((ways) => (ways + 1) * BOARDS_A_WAY),
  judge(instance, done, move) {
    const { lines, asked, ratio } = instance;
    const answer = answers(instance)[done.length];
    if (done.length < asked.length) {
      const rule = lines[answer];
      if (move === answer) return right(`Yes. ${shapeText(rule)}`);
      return lines.at(move)?.side === rule.side
        ? wrong('band', 'That line has the right shape. But a wider band allows thinner tiles.')
        : wrong('side', `${shapeText(rule)} Look at the right end of each line.`);
    }
    if (move === answer) {
      return right(
        `Yes. The coins can fall in ${2 ** CUTS} ways, with about ${BOARDS_A_WAY} tiles each. They end at ${endsText(ratio, CUTS)}.`,
      );
    }
    return wrong(
      move < answer ? 'too-few' : 'too-many',
      `It is ${move < answer ? 'more' : 'fewer'} than ${move}. Follow every way that the coins can fall.`,
    );
  },
  modelMove: (instance, done) => answers(instance).at(done.length),
  describe: ({ asked }, done, move) =>
    done.length < asked.length ? `Line ${letter(move)}` : String(move),
  hints: ({ asked, ratio }, done) =>
    done.length < asked.length
      ? [
          'Two lines become flat, and two keep climbing. Which rules have a wall?',
          'The coin’s lines keep climbing. In each pair, the wider band is the higher line.',
        ]
      : [
          'Each cut halves the ratio or doubles it. A square goes to 2 either way.',
          `After two cuts, the four equally likely ratios are ${endsText(ratio, 2)}.`,
        ],
};
