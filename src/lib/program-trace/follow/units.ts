// Tells what a variable's numbers stand for: first from the source, and else from the values.
import {
  beginsAsBoard,
  fitOf,
  inputPathOf,
  MOST_VALUES,
  SOME_VALUES,
  type Evidence,
  type Fit,
} from './evidence.ts';
import { itemsOf, numbersOf, objectOf } from './heap.ts';
import type { Term } from './links.ts';
import type { Meaning, Unit } from './read-value.ts';
import type { Sample, Variable } from './survey.ts';

export interface Fits {
  readonly best?: Fit;
  /** What the learner may choose instead. */
  readonly others: readonly Fit[];
}

const MOST_LISTS_OFFERED = 6;
/** Where the source is at hand and says nothing, fewer values than this could be chance. */
const CONVINCING_VALUES = 3;

/** Goes up or down by one, apart from starting again. */
function counts(numbers: readonly number[]): boolean {
  const byOne = numbers.filter((number, at) => Math.abs(number - numbers[at - 1]) === 1);
  const isSteady = numbers.length > 1 && byOne.length * 2 >= numbers.length - 1;
  return isSteady && (numbers.includes(0) || numbers.includes(1));
}

export class Units {
  #evidence: Evidence;
  #known = new Map<Term, Unit>();
  /** The lists of things that a number could be an index into, the latest first. */
  #lists: { unit: Unit; name: string; length: number }[] = [];

  constructor(evidence: Evidence) {
    this.#evidence = evidence;
    const { survey, world, answer } = evidence;
    const roles = survey.variables.map((variable) => [variable.term, this.#roleOf(variable)]);
    if (answer.holder?.field) roles.push([`.${answer.holder.field}`, 'answer']);
    for (const [known, scale] of Object.entries(world.known)) {
      if (known.startsWith('.')) this.#known.set(known, { scale });
      const [base, ...steps] = known.split(' ');
      for (const [term, role] of roles) {
        if (role === base) this.#known.set([term, ...steps].join(' '), { scale });
      }
    }
  }

  #roleOf(variable: Variable): string | undefined {
    const { survey, answer } = this.#evidence;
    const samples = survey.samplesOf(variable);
    if (answer.isHeldBy(variable)) return 'answer';
    if (beginsAsBoard(this.#evidence, samples)) return 'argument0';
    const path = samples[0] && inputPathOf(this.#evidence, samples[0]);
    return path?.length === 1 ? `argument${path[0]}` : this.#numberArgument(variable);
  }

  /** A number has no identity, so an argument that is one is known by its place in the call. */
  #numberArgument({ owner, name, steps, numbers }: Variable): string | undefined {
    const { survey } = this.#evidence;
    const { callStep } = survey.reader;
    if (owner !== survey.entry || steps[0] !== callStep || numbers.length === 0) return undefined;
    const parameters = [...survey.stateAt(callStep).frames[1].variables.keys()];
    return `argument${parameters.indexOf(name)}`;
  }

  /** Once a variable is known to be a list of things, a number can be an index into it. */
  addList({ name, term }: Variable, { as, unit: items }: Meaning, last: Sample): void {
    const object = objectOf(last.value, last.state);
    const isList = as === 'many' && !object?.keys && object?.kind !== 'set';
    if (!isList || this.#known.has(`${term} index`)) return;
    const unit = { list: name, items };
    this.#known.set(`${term} index`, unit);
    if (items || this.#lists.some((list) => list.name === name)) return;
    this.#lists.unshift({ unit, name, length: object?.size ?? 0 });
  }

  bySource(term: Term): Unit | undefined {
    for (const near of this.#evidence.links.around(term)) {
      const unit = this.#known.get(near);
      if (unit) return unit;
    }
    return undefined;
  }

  #byValues(numbers: readonly number[]): Unit | undefined {
    const { world, hasSource } = this.#evidence;
    if (new Set(numbers).size < (hasSource ? CONVINCING_VALUES : 1)) return undefined;
    if (counts(numbers)) {
      // The source would have shown it in use as an index, so it only counts.
      if (hasSource) return undefined;
      const most = Math.max(...numbers);
      return this.#lists.find(({ length }) => most === length - 1 || most === length)?.unit;
    }
    // The first value is often a 0 or a -1 that stands for "nothing yet".
    const telling = numbers[0] <= 0 && numbers.length > 1 ? numbers.slice(1) : numbers;
    const scales = Object.entries(world.scales);
    const scale = scales.find(([, { suggests }]) => suggests && telling.every(suggests))?.[0];
    return scale === undefined ? undefined : { scale };
  }

  /** A list of flags that is as long as a list of things. */
  #byLength({ value, state }: Sample): Unit | undefined {
    const flags = itemsOf(value, state);
    if (!flags?.every((flag) => typeof flag === 'boolean')) return undefined;
    const alike = this.#lists.filter(({ length }) => length === flags.length);
    return this.#evidence.hasSource && alike.length > 1 ? undefined : alike.at(0)?.unit;
  }

  #fits(
    samples: readonly Sample[],
    least: number,
    as: Meaning['as'],
    units: readonly (Unit | undefined)[],
  ): Fit[] {
    return units.flatMap((unit) => (unit && fitOf(this.#evidence, samples, least, as, unit)) ?? []);
  }

  #offered({ name }: Variable): Unit[] {
    const scales = Object.keys(this.#evidence.world.scales).map((scale) => ({ scale }));
    const lists = this.#lists.filter((list) => list.name !== name).slice(0, MOST_LISTS_OFFERED);
    return [...scales, ...lists.map(({ unit }) => unit)];
  }

  fitsOfNumber(variable: Variable, samples: readonly Sample[]): Fits {
    const numbers = samples.filter(({ value }) => typeof value === 'number');
    const likely = [this.bySource(variable.term), this.#byValues(variable.numbers)];
    return {
      best: this.#fits(numbers, SOME_VALUES, 'one', likely).at(0),
      others: this.#fits(numbers, SOME_VALUES, 'one', this.#offered(variable)),
    };
  }

  /** Either its items stand for things, or it holds a fact about the thing at each index. */
  fitsOfList(variable: Variable, samples: readonly Sample[]): Fits {
    const last = samples[samples.length - 1];
    const items =
      this.bySource(`${variable.term} item`) ??
      this.#byValues(numbersOf(last.value, last.state) ?? []);
    const index = this.bySource(`${variable.term} index`) ?? this.#byLength(last);
    const [many] = this.#fits(samples, MOST_VALUES, 'many', [items]);
    const [table] = this.#fits(samples, MOST_VALUES, 'table', [index]);
    const describes =
      items && 'scale' in items && this.#evidence.world.scales[items.scale].describesOthers;
    const isTable = describes || objectOf(last.value, last.state)?.keys;
    return {
      best: isTable ? (table ?? many) : (many ?? table),
      others: (['many', 'table'] as const).flatMap((as) =>
        this.#fits(samples, 1, as, this.#offered(variable)),
      ),
    };
  }
}
