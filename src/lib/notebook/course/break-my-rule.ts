import { quoteValue } from '../../exercise/spell.ts';
import { InputError } from '../../input-error.ts';
import { createRandom, type Random } from '../../random.ts';
import { list, quote } from '../../words.ts';
import { files } from '../generated/problems-files.ts';
import { shorten } from '../output-text.ts';
import type { ShownAnswer } from '../outputs.ts';
import { collect } from './collect.ts';
import { define } from './define.ts';
import { learnerFunction, optional, seed, text, whole } from './parameters.ts';
import { LARGEST_SIZE, type Problem } from './problem.ts';
import type { CallingBack, CallReply, CallRequest, LearnerFunction } from './types.ts';

export const problems: ReadonlyMap<string, Problem> = collect(files, 'problems');

const USUAL_TRIES = 1000;
/** Shrinking can stop short of the smallest case, so it starts from several. */
const FAILURES_COMPARED = 8;
const CALLS_AFTER_A_FAILURE = 2000;
/** Each call that is stopped takes about a second. */
const STOPPED_CALLS = 3;
const [LONGEST_ANSWER, LONGEST_INPUT, LONGEST_MESSAGE] = [200, 2000, 500];

const NO_ANSWER = 'Your function gave no answer. Did you forget “return”?';

interface Failure {
  readonly input: unknown;
  readonly answer: unknown;
  readonly message: string;
  readonly isError: boolean;
}

type Asking<Result> = Generator<CallRequest, Result, CallReply>;

function findProblem(name: string | undefined): [string, Problem] {
  const letters = (each = ''): string => each.toLowerCase().replace(/[\s_-]/g, '');
  const found = [...problems].find(([each]) => letters(each) === letters(name));
  if (found) return found;
  const known = [...problems].map(
    ([each, { takes, returns }]) =>
      `"${each}": your function takes ${list(takes)}. It returns ${returns}.`,
  );
  const heading =
    name === undefined ? 'Name a problem.' : `There is no problem called ${quote(name)}.`;
  throw new InputError([`${heading} These are the problems:`, ...known].join('\n'));
}

class Search {
  survived = 0;
  readonly #rule: LearnerFunction;
  readonly #problem: Problem;
  #callsLeft = Infinity;
  #stopsLeft = STOPPED_CALLS;

  constructor(rule: LearnerFunction, problem: Problem) {
    this.#rule = rule;
    this.#problem = problem;
  }

  /** The smallest failure that it finds, trying small inputs first. */
  *run(random: Random, tries: number): Asking<Failure | undefined> {
    const found: Failure[] = [];
    for (
      let tried = 0;
      tried < tries && found.length < FAILURES_COMPARED && this.#canGoOn;
      tried++
    ) {
      // The square root moves quickly past the tiny sizes, of which there are few different inputs.
      const size = 1 + Math.floor(LARGEST_SIZE * Math.sqrt(tried / tries));
      const failure = yield* this.#check(this.#problem.generate(random, size));
      if (!failure && found.length === 0) this.survived++;
      if (!failure || failure.isError !== (found[0] ?? failure).isError) continue;
      this.#callsLeft = Math.min(this.#callsLeft, CALLS_AFTER_A_FAILURE);
      found.push(yield* this.#shrink(failure));
    }
    const sizeOf = ({ input }: Failure): number => JSON.stringify(this.#problem.args(input)).length;
    return found.sort((a, b) => sizeOf(a) - sizeOf(b))[0];
  }

  get #canGoOn(): boolean {
    return this.#callsLeft > 0 && this.#stopsLeft > 0;
  }

  *#check(input: unknown): Asking<Failure | undefined> {
    const args = this.#problem.args(input);
    const { answer, error, stopped } = yield { call: this.#rule, args, limited: true, quiet: true };
    this.#callsLeft--;
    if (stopped) this.#stopsLeft--;
    if (error !== undefined) return { input, answer: undefined, message: error, isError: true };
    if ((answer ?? null) === null) return { input, answer, message: NO_ANSWER, isError: false };
    const { right, message } = this.#problem.judge(input, answer);
    return right ? undefined : { input, answer, message, isError: false };
  }

  /** A wrong answer stays a wrong answer: an error on the way is another fault. */
  *#shrink(failure: Failure): Asking<Failure> {
    for (const input of this.#problem.shrink(failure.input)) {
      if (!this.#canGoOn) break;
      const smaller = yield* this.#check(input);
      if (smaller?.isError === failure.isError) return yield* this.#shrink(smaller);
    }
    return failure;
  }
}

export const breakMyRule = define(
  {
    rule: learnerFunction,
    problem: optional(text),
    tries: optional(whole(1, 1_000_000), USUAL_TRIES),
    seed,
  },
  function* ({ rule, problem: asked, tries, seed }, { language, show }): CallingBack {
    const [name, problem] = findProblem(asked);
    const search = new Search(rule, problem);
    const found = yield* search.run(createRandom(seed), tries);
    const result = { type: 'rule-test', problem: name, survived: search.survived } as const;
    if (!found) return show(result);

    const args = problem.args(found.input);
    const shown = (answer: unknown): ShownAnswer => ({
      text: (answer ?? null) === null ? 'none' : quoteValue(answer, language, LONGEST_ANSWER),
      drawing: problem.draw(found.input, answer),
    });
    const failure = {
      message: shorten(found.message, LONGEST_MESSAGE),
      input: problem.takes.map(
        (each, at) => `${each} = ${quoteValue(args[at], language, LONGEST_INPUT)}`,
      ),
      answer: shown(found.answer),
      rightAnswer: shown(problem.modelAnswer(found.input)),
    };
    show({ ...result, failure });
    return args.length === 1
      ? args[0]
      : Object.fromEntries(problem.takes.map((each, at) => [each, args[at]]));
  },
);
