import { createRandom, type Random } from '../random.ts';
import { wholeNumber } from '../schema.ts';
import { right, wrong, type StepExercise } from './types.ts';

export interface ProofLine {
  readonly text: string;
  /** Why it holds, for someone who blames it. */
  readonly because: string;
  /** Versions of it that look as good and are false, or do not follow. */
  readonly faults: readonly ProofFault[];
}

export interface ProofFault {
  readonly text: string;
  /** Why it fails, best with a counterexample. */
  readonly because: string;
}

/** A sound proof about an example, which the view draws beside it. */
export interface Proof<Example> {
  readonly example: Example;
  readonly claim: string;
  readonly lines: readonly ProofLine[];
  /** What to try on the example. It must not depend on which line is wrong. */
  readonly hint: string;
}

export interface FaultyProof<Example> extends Omit<Proof<Example>, 'lines'> {
  readonly lines: readonly ProofFault[];
  /** The wrong line's number, from 1, and what it should have said. */
  readonly faulty: number;
  readonly corrected: string;
}

export type ProofExercise<Example> = StepExercise<FaultyProof<Example>, number>;

const MOST_LINES = 12;

/** "Which line of this proof is wrong?" Each line is as likely as any other to be the one. */
export function faultyProof<Example>(
  id: string,
  title: string,
  prove: (random: Random) => Proof<Example>,
): ProofExercise<Example> {
  return {
    id,
    title,
    kind: 'predict',
    mistakes: {
      'doubted-sound-line': 'Blamed a correct line before the wrong one',
      'missed-wrong-line': 'Read past the wrong line',
    },
    move: wholeNumber(1, MOST_LINES),
    generate(seed) {
      const random = createRandom(seed);
      const proof = prove(random);
      const at = random.int(0, proof.lines.length - 1);
      const lines = proof.lines.map(({ text, because, faults }, index) =>
        index === at ? random.pick(faults) : { text, because },
      );
      return { ...proof, lines, faulty: at + 1, corrected: proof.lines[at].text };
    },
    prompt: ({ claim }) =>
      `One line of this proof is false, or does not follow. The claim: ${claim}`,
    question: () => 'Which line is wrong?',
    candidates: ({ lines }) => lines.map((_, index) => index + 1),
    judge({ lines, faulty, corrected }, _, number) {
      const because = lines.at(number - 1)?.because;
      if (number === faulty) return right(`Yes. ${because} It should say: “${corrected}”`);
      return wrong(
        number < faulty ? 'doubted-sound-line' : 'missed-wrong-line',
        because ? `Line ${number} is correct. ${because}` : `There is no line ${number}.`,
      );
    },
    modelMove: ({ faulty }, done) => (done.length === 0 ? faulty : undefined),
    describe: (_proof, _done, number) => `Line ${number}`,
    hints: ({ hint, lines, faulty }) => {
      const half = Math.ceil(lines.length / 2);
      const [from, to] = faulty <= half ? [1, half] : [half + 1, lines.length];
      return [hint, `The wrong line is one of lines ${from} to ${to}.`];
    },
  };
}
