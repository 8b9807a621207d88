import * as v from 'valibot';
import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { list } from '../../words.ts';
import { equalUpToSwaps } from '../algorithms/fast/heights.ts';
import { showSequence } from '../algorithms/steps.ts';
import { FULL, tableOf } from '../deck.ts';
import { dealTrio } from '../examples/trio.ts';
import type { Sequence } from '../table.ts';
import { clearPairs } from './shared/clear-pairs.ts';
import { FLAWS, PROPOSED_FORMS, type Flaw, type ProposedForm } from './shared/proposed-forms.ts';

export interface Proposals {
  readonly patterns: Sequence;
  readonly sample: Sequence;
  readonly forms: readonly (readonly [Flaw, number])[];
}

type Half = 'splits' | 'merges';

const QUESTIONS = 4;
const HALVES: readonly Half[] = ['splits', 'merges'];
const LABELS = {
  splits: 'Only half 1 fails',
  merges: 'Only half 2 fails',
  both: 'Both fail',
  neither: 'Neither fails',
};
const WHY_IT_HOLDS = {
  splits: 'Half 1 holds: no harmless swap can change this form.',
  merges: 'Half 2 holds: from this form you can build the stack again.',
};

const fails = (flaw: Flaw, half: Half): boolean => flaw === half || flaw === 'both';

export function formAt({ forms }: Proposals, turn: number): ProposedForm {
  const [flaw, place] = forms[Math.min(turn, QUESTIONS - 1)];
  return PROPOSED_FORMS[flaw][place];
}

/** Two short sequences on which this half fails, if there are any. */
export function counterexample(
  form: ProposedForm,
  patterns: Sequence,
  half: Half,
): Sequence[] | undefined {
  const sequences = patterns.map((pattern) => [pattern]);
  const forms: string[] = [];
  for (const b of sequences) {
    const formOfB = form.of(b);
    const a = forms.findIndex(
      (formOfA, at) =>
        (formOfA === formOfB) === (half === 'merges') &&
        equalUpToSwaps(sequences[at], b, tableOf(FULL)) === (half === 'splits'),
    );
    if (a >= 0) return [sequences[a], b];
    forms.push(formOfB);
    if (b.length < 3) sequences.push(...patterns.map((pattern) => [...b, pattern]));
  }
  return undefined;
}

function explain(proposals: Proposals, turn: number, half: Half): string {
  const form = formAt(proposals, turn);
  const pair =
    fails(proposals.forms[turn][0], half) && counterexample(form, proposals.patterns, half);
  if (!pair) return WHY_IT_HOLDS[half];
  const [a, b] = pair.map(showSequence);
  const [formOfA, formOfB] = pair.map(form.of);
  return half === 'splits'
    ? `Half 1 fails: “${a}” and “${b}” make the same stack, but get “${formOfA}” and “${formOfB}”.`
    : `Half 2 fails: “${a}” and “${b}” make different stacks, but both get “${formOfA}”.`;
}

export const whichHalf: StepExercise<Proposals, Flaw> = {
  id: 'layering-which-half',
  kind: 'predict',
  title: 'Is it canonical?',
  mistakes: {
    'missed-splits': 'Missed that one stack can get two forms',
    'missed-merges': 'Missed that two stacks can get one form',
    'doubted-sound-half': 'Blamed a half that holds',
  },
  move: v.custom<Flaw>((move) => FLAWS.includes(move as Flaw)),
  generate(seed) {
    const random = createRandom(seed);
    const trio = dealTrio(random);
    const [a, b, clear] = trio;
    const [small, large] = [Math.min(a, clear), Math.max(a, clear)];
    return {
      patterns: [...trio].sort((x, y) => x - y),
      // Every rule changes it: it has a repeat, and a harmless swap that puts the smaller first.
      sample: [b, large, small, a],
      forms: random.shuffled([0, 1, 2, 3]).map((place) => [random.pick(FLAWS), place]),
    };
  },
  prompt: ({ patterns }) =>
    `A canonical form has two halves. Half 1: sequences of the same stack always get the same form. Half 2: sequences of different stacks always get different forms. Test each rule on sequences of ${list(patterns)}, which may repeat. ${clearPairs(patterns)}`,
  question(proposals, done) {
    const form = formAt(proposals, done.length);
    return `${form.rule} So “${showSequence(proposals.sample)}” gets the form “${form.of(proposals.sample)}”. Which half fails?`;
  },
  choices: () => FLAWS,
  judge(proposals, done, guess) {
    const [flaw] = proposals.forms[done.length];
    const reasonFor = (half: Half): string => explain(proposals, done.length, half);
    const missed = HALVES.find((half) => fails(guess, half) !== fails(flaw, half));
    if (!missed) return right(HALVES.map(reasonFor).join(' '));
    return wrong(
      fails(flaw, missed) ? `missed-${missed}` : 'doubted-sound-half',
      reasonFor(missed),
    );
  },
  modelMove: ({ forms }, done) => forms.at(done.length)?.[0],
  describe: (_proposals, _done, flaw) => LABELS[flaw],
  hints: () => [
    'For half 1, make one harmless swap in a short sequence. Can the form change?',
    'For half 2, imagine that you know only the form. Can you always build the stack again?',
  ],
};
