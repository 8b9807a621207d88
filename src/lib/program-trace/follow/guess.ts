// Guesses what each variable means, once, from the whole run. Names play no part.
import { isReference } from '../format.ts';
import type { Answer } from './answer.ts';
import { itemsOf, numbersOf, objectOf } from './heap.ts';
import type { Links, Term } from './links.ts';
import { readValue, type Mark, type Meaning, type Unit } from './read-value.ts';
import type { Sample, Survey, Variable } from './survey.ts';
import type { World } from './world.ts';

export interface Guess {
  /** The likeliest first. One of them is `hidden`. */
  readonly meanings: readonly Meaning[];
  /** The sorts of spot that it ever marks. */
  readonly sorts: ReadonlySet<string>;
  /** False if it marks the same spots all through the run. */
  readonly varies: boolean;
  /** True if it only ever holds a part of the input. */
  readonly isInput: boolean;
}

interface Fit {
  readonly meaning: Meaning;
  /** The share of its values that can be read in this way. */
  readonly share: number;
  readonly readings: readonly (readonly Mark[])[];
}

const HIDDEN: Meaning = { as: 'hidden', label: 'not drawn' };
const MOST_VALUES = 0.6;
/** An index spends some of its time past the end of its list. */
const SOME_VALUES = 0.3;
const MAX_LISTS = 6;

/** Goes up or down by one, apart from starting again. */
function counts(numbers: readonly number[]): boolean {
  const byOne = numbers.filter((number, at) => Math.abs(number - numbers[at - 1]) === 1);
  return (
    numbers.length > 1 &&
    byOne.length * 2 >= numbers.length - 1 &&
    numbers.some((n) => n === 0 || n === 1)
  );
}

class Guesser {
  #survey: Survey;
  #world: World<unknown>;
  #answer: Answer<unknown>;
  #links: Links;
  #hasSource: boolean;
  #known = new Map<Term, Unit>();
  /** The lists of things that a number could be an index into, the latest first. */
  #lists: { unit: Unit; variable: Variable }[] = [];

  constructor(
    survey: Survey,
    world: World<unknown>,
    answer: Answer<unknown>,
    links: Links,
    hasSource: boolean,
  ) {
    this.#survey = survey;
    this.#world = world;
    this.#answer = answer;
    this.#links = links;
    this.#hasSource = hasSource;
    const { holder } = answer;
    const roles = survey.variables.map((variable) => [variable.term, this.#roleOf(variable)]);
    if (holder?.field) roles.push([`.${holder.field}`, 'answer']);
    for (const [known, scale] of Object.entries(world.known)) {
      if (known.startsWith('.')) this.#known.set(known, { scale });
      const [base, ...steps] = known.split(' ');
      for (const [term, role] of roles) {
        if (role === base) this.#known.set([term, ...steps].join(' '), { scale });
      }
    }
  }

  #roleOf(variable: Variable): string | undefined {
    if (this.#answer.isHeldBy(variable)) return 'answer';
    const value = this.#survey.samplesOf(variable).at(0)?.value;
    const path = isReference(value) ? this.#survey.reader.inputPaths.get(value[0]) : undefined;
    if (this.#isBoard(variable)) return 'argument0';
    return path?.length === 1 ? `argument${path[0]}` : undefined;
  }

  #isBoard(variable: Variable): boolean {
    const [first] = this.#survey.samplesOf(variable);
    const { board } = this.#world;
    return Boolean(board && first) && String(numbersOf(first.value, first.state)) === String(board);
  }

  #fit(samples: readonly Sample[], as: Meaning['as'], unit?: Unit): Fit | undefined {
    const { inputPaths } = this.#survey.reader;
    const [world, answer] = [this.#world, this.#answer];
    const readings = samples
      .map(({ value, state: heap }) =>
        readValue(value, { as, unit, label: '' }, { heap, inputPaths, world, answer }),
      )
      .filter((marks) => marks !== undefined);
    const sort = readings.find((marks) => marks.length > 0)?.[0].sort;
    if (sort === undefined) return undefined;
    const [one, many] = world.things[sort] ?? world.scales[sort].words;
    const list = unit && 'list' in unit ? unit.list : undefined;
    const label =
      as === 'table'
        ? `by ${list ? `index in ${list}` : one}`
        : as === 'many'
          ? list
            ? `indices in ${list}`
            : many
          : list
            ? `index in ${list}`
            : one;
    return { meaning: { as, unit, label }, share: readings.length / samples.length, readings };
  }

  #units(): Unit[] {
    const scales = Object.keys(this.#world.scales).map((scale) => ({ scale }));
    return [...scales, ...this.#lists.slice(0, MAX_LISTS).map(({ unit }) => unit)];
  }

  /** What the source text says that this term is. A list's own index says nothing about the list. */
  #bySource(term: Term): Unit | undefined {
    for (const near of this.#links.around(term)) {
      const unit = this.#known.get(near);
      if (unit) return unit;
    }
    return undefined;
  }

  /** What the values alone say. With the source at hand, it takes more than one to convince. */
  #byValues(numbers: readonly number[]): Unit | undefined {
    if (new Set(numbers).size < (this.#hasSource ? 3 : 1)) return undefined;
    if (counts(numbers)) {
      const most = Math.max(...numbers);
      const walked = this.#lists.find(({ variable }) =>
        this.#survey
          .samplesOf(variable)
          .slice(-1)
          .some(({ value, state }) => {
            const length = itemsOf(value, state)?.length ?? NaN;
            return most === length - 1 || most === length;
          }),
      );
      return this.#hasSource ? undefined : walked?.unit;
    }
    const telling = numbers[0] <= 0 && numbers.length > 1 ? numbers.slice(1) : numbers;
    const scales = Object.entries(this.#world.scales);
    const scale = scales.find(([, { suggests }]) => suggests && telling.every(suggests))?.[0];
    return scale === undefined ? undefined : { scale };
  }

  /** A list of flags that is as long as only one list of things. */
  #byLength(samples: readonly Sample[]): Unit | undefined {
    const lengthIn = ({ value, state }: Sample): number | undefined =>
      itemsOf(value, state)?.length;
    const last = samples[samples.length - 1];
    if (!itemsOf(last.value, last.state)?.every((item) => typeof item === 'boolean')) return;
    const alike = this.#lists.filter(({ variable }) =>
      this.#survey
        .samplesOf(variable)
        .slice(-1)
        .some((sample) => lengthIn(sample) === lengthIn(last)),
    );
    return this.#hasSource && alike.length > 1 ? undefined : alike.at(0)?.unit;
  }

  #numberFits(variable: Variable, samples: readonly Sample[]): [Fit | undefined, Fit[]] {
    const { term, numbers } = variable;
    const all = (as: Meaning['as'], of: readonly Sample[], least: number): Fit[] =>
      this.#units()
        .flatMap((unit) => this.#fit(of, as, unit) ?? [])
        .filter(({ share }) => share >= least);
    const fitting = (
      as: Meaning['as'],
      of: readonly Sample[],
      unit: Unit | undefined,
    ): Fit | undefined => {
      const fit = unit && this.#fit(of, as, unit);
      return fit && fit.share >= (as === 'one' ? SOME_VALUES : MOST_VALUES) ? fit : undefined;
    };
    if (numbers.length > 0) {
      const own = samples.filter(({ value }) => typeof value === 'number');
      const best =
        fitting('one', own, this.#bySource(term)) ?? fitting('one', own, this.#byValues(numbers));
      return [best, all('one', own, SOME_VALUES)];
    }
    const last = samples[samples.length - 1];
    const items =
      this.#bySource(`${term} item`) ?? this.#byValues(numbersOf(last.value, last.state) ?? []);
    const many = fitting('many', samples, items);
    const table = fitting(
      'table',
      samples,
      this.#bySource(`${term} index`) ?? this.#byLength(samples),
    );
    const describes = items && 'scale' in items && this.#world.scales[items.scale].describesOthers;
    const isKeyed = objectOf(last.value, last.state)?.keys !== undefined;
    const best = describes || isKeyed ? (table ?? many) : (many ?? table);
    return [
      best,
      [
        ...all('many', samples, 1),
        ...all('table', samples, 1).filter(({ meaning }) => !this.#isIndexOf(variable, meaning)),
      ],
    ];
  }

  #isIndexOf({ name }: Variable, { unit }: Meaning): boolean {
    return unit !== undefined && 'list' in unit && unit.list === name;
  }

  #offerAsList(variable: Variable, { as, unit: items }: Meaning): void {
    const last = this.#survey.samplesOf(variable).at(-1);
    const object = last && objectOf(last.value, last.state);
    if (as !== 'many' || object?.keys || object?.kind === 'set') return;
    const index = `${variable.term} index`;
    if (this.#known.has(index)) return;
    const unit = { list: variable.name, items };
    this.#known.set(index, unit);
    const isNew = this.#lists.every((list) => list.variable.name !== variable.name);
    if (isNew && !items) this.#lists.unshift({ unit, variable });
  }

  /** With `byRecognition`, only if its values are things in themselves, and not numbers for them. */
  guess(variable: Variable, byRecognition: boolean): Guess | undefined {
    // None and infinity stand for "nothing yet".
    const samples = this.#survey
      .samplesOf(variable)
      .filter(({ value }) => typeof value !== 'object' || isReference(value));
    if (samples.length === 0) return undefined;
    const { inputPaths } = this.#survey.reader;
    const { answerWord, everything } = this.#world;
    const isAnswer = this.#answer.isHeldBy(variable);
    const [best, others] = byRecognition
      ? [
          (['answer-item', 'one', 'many', 'table'] as const)
            .filter((as) =>
              as === 'answer-item' ? this.#world.answerItems : !isAnswer || as !== 'one',
            )
            .flatMap((as) => this.#fit(samples, as) ?? [])
            .filter(
              ({ share, meaning }) =>
                share >= (meaning.as === 'answer-item' ? SOME_VALUES : MOST_VALUES),
            )
            .sort((a, b) => b.share - a.share)
            .at(0),
          [],
        ]
      : this.#numberFits(variable, samples);
    if (byRecognition && !best) return undefined;
    if (best) this.#offerAsList(variable, best.meaning);

    const readings = best?.readings ?? [];
    const paths = samples.map(({ value }) =>
      isReference(value) ? inputPaths.get(value[0]) : undefined,
    );
    const facts = {
      sorts: new Set(readings.flat().map(({ sort }) => sort)),
      varies: new Set(readings.map((marks) => JSON.stringify(marks))).size > 1,
      isInput: paths.every(Boolean),
    };
    const only = (...meanings: Meaning[]): Guess => ({ ...facts, meanings });
    if (isAnswer) return only({ as: 'answer', label: answerWord }, HIDDEN);
    const changes =
      new Set(samples.map(({ value, state }) => String(numbersOf(value, state)))).size > 1;
    if (this.#isBoard(variable))
      return changes ? only({ as: 'board', label: 'board' }, HIDDEN) : only();

    const isGroup = best?.meaning.as !== 'one' && best?.meaning.as !== 'answer-item';
    const isArgument = paths.every((path) => path?.length === 1);
    const isKeyed = samples.some(({ value, state }) => objectOf(value, state)?.keys);
    // The drawing is already a picture of the input.
    if (isGroup && facts.isInput && (isKeyed || (isArgument && !facts.varies))) return only();
    const rest = others
      .map(({ meaning }) => meaning)
      .filter(({ label }) => label !== best?.meaning.label);
    if (!best) return rest.length > 0 ? only(HIDDEN, ...rest) : only();
    const { as, unit } = best.meaning;
    const scale = unit && 'scale' in unit ? this.#world.scales[unit.scale] : undefined;
    const saysNothing = readings.every((marks) =>
      isGroup
        ? String(marks.map(({ id }) => id)) === String(everything) &&
          (as === 'many' || marks.every(({ note }) => !note))
        : scale?.isObvious?.(Number(marks[0].id)),
    );
    return saysNothing ? only(HIDDEN, best.meaning, ...rest) : only(best.meaning, ...rest, HIDDEN);
  }
}

/** Leaves out the variables that nothing in the drawing could stand for. */
export function guessMeanings(
  ...facts: ConstructorParameters<typeof Guesser>
): Map<Variable, Guess> {
  const guesser = new Guesser(...facts);
  const [{ variables }] = facts;
  const guesses = new Map<Variable, Guess | undefined>();
  // Things first, then lists of numbers, then numbers: each can be an index into those before.
  for (const variable of variables) guesses.set(variable, guesser.guess(variable, true));
  for (const isNumber of [false, true]) {
    for (const variable of variables) {
      if (guesses.get(variable) || variable.numbers.length > 0 !== isNumber) continue;
      guesses.set(variable, guesser.guess(variable, false));
    }
  }
  return new Map(
    [...guesses].flatMap(([variable, guess]) =>
      guess?.meanings.length ? [[variable, guess]] : [],
    ),
  );
}
