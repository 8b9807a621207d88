// One pass over a whole run, to learn what each variable ever holds.
import { bisectRight, range } from 'd3-array';
import { isReference, type Value } from '../format.ts';
import type { TraceReader, TraceState } from '../reader.ts';
import { objectOf, spread } from './heap.ts';
import type { Links, Term } from './links.ts';

export interface Sample {
  readonly value: Value;
  readonly state: TraceState;
}

/** A name in a function. If the function declares the name twice, that is two of these. */
export interface Variable {
  /** The same for both of two such declarations. */
  readonly id: string;
  readonly owner: string;
  readonly name: string;
  readonly term: Term;
  /** The steps at which it is given a value. */
  readonly steps: number[];
  /** The first of the numbers that it takes, in order. */
  readonly numbers: number[];
  lastStep: number;
}

const SAMPLES = 14;
const LONG_LIST = 60;
const SAMPLES_OF_A_LONG_LIST = 6;
const NUMBERS_KEPT = 500;

export class Survey {
  readonly reader: TraceReader;
  /** In the order in which they first get a value. */
  readonly variables: Variable[] = [];
  /** For each object, the steps at which it is made or changed. */
  readonly changes: number[][] = [];
  /** What the learner's function returns or yields, and how often it leaves its outermost call. */
  readonly returns = { steps: [] as number[], values: [] as Value[], outermost: 0 };
  /** The function that is called with the input. */
  readonly entry: string | undefined;
  /** For each function and name, the steps from which it is each variable. */
  #turns = new Map<string, Map<string, { steps: number[]; variables: Variable[] }>>();
  #states = new Map<number, TraceState>();
  #samples = new Map<Variable, Sample[]>();

  constructor(reader: TraceReader, links: Links) {
    this.reader = reader;
    this.entry = this.stateAt(reader.callStep ?? 0).frames.at(1)?.name;
    const stack = [{ name: '', line: 1, live: new Map<string, Variable>() }];
    const end = (variable: Variable | undefined, step: number): void => {
      if (variable) variable.lastStep = step;
    };
    for (let step = 0; step < reader.length; step++) {
      const [event, line, ...changes] = reader.stepAt(step);
      for (const change of changes) {
        if (change[0] === 'push') stack.push({ name: change[1], line, live: new Map() });
        else if (change[0] === 'pop') stack.pop()?.live.forEach((each) => end(each, step - 1));
        else if (change[0] === 'value') {
          if (event !== 'return' || stack[stack.length - 1].name !== this.entry) continue;
          if (stack.length === 2 && step > (reader.callStep ?? 0)) this.returns.outermost++;
          if (change[1] === null) continue;
          this.returns.steps.push(step);
          this.returns.values.push(change[1]);
        } else if (change[0] === 'new' || change[0] === 'splice') {
          const steps = (this.changes[change[1]] ??= []);
          if (steps.at(-1) !== step) steps.push(step);
        } else if (change[0] === 'set' || change[0] === 'unset') {
          const [, depth, name, value] = change;
          const { live, name: owner, line: lineThatRan } = stack[depth];
          end(live.get(name), step - 1);
          if (value === undefined) live.delete(name);
          else
            live.set(name, this.#note(owner, name, links.termFor(name, lineThatRan), step, value));
        }
      }
      stack[stack.length - 1].line = line;
    }
    for (const { live } of stack) live.forEach((each) => end(each, reader.length - 1));
  }

  #note(owner: string, name: string, term: Term, step: number, value: Value): Variable {
    if (!this.#turns.has(owner)) this.#turns.set(owner, new Map());
    const turns = this.#turns.get(owner)?.get(name) ?? { steps: [], variables: [] };
    let variable = turns.variables.at(-1);
    if (variable?.term !== term) {
      variable = turns.variables.find((each) => each.term === term);
      if (!variable) {
        const id = `${owner} ${name}`;
        variable = { id, owner, name, term, steps: [], numbers: [], lastStep: step };
        this.variables.push(variable);
      }
      turns.steps.push(step);
      turns.variables.push(variable);
      this.#turns.get(owner)?.set(name, turns);
    }
    variable.steps.push(step);
    if (typeof value === 'number' && variable.numbers.length < NUMBERS_KEPT) {
      variable.numbers.push(value);
    }
    return variable;
  }

  /** The variable that a name stands for at a step, or else the first that it will. */
  variableAt(owner: string, name: string, step: number): Variable | undefined {
    const turns = this.#turns.get(owner)?.get(name);
    return turns?.variables[Math.max(0, bisectRight(turns.steps, step) - 1)];
  }

  namesIn(owner: string): Iterable<string> {
    return this.#turns.get(owner)?.keys() ?? [];
  }

  /** Kept, since many variables are sampled at the same steps. */
  stateAt(step: number): TraceState {
    const state = this.#states.get(step) ?? this.reader.at(step);
    this.#states.set(step, state);
    return state;
  }

  /** In the innermost call that has it. */
  valueOf(variable: Variable, { frames, index }: TraceState): Value | undefined {
    const { owner, name } = variable;
    if (this.variableAt(owner, name, index) !== variable) return undefined;
    for (let at = frames.length - 1; at >= 0; at--) {
      const value = frames[at].name === owner ? frames[at].variables.get(name) : undefined;
      if (value !== undefined) return value;
    }
    return undefined;
  }

  /** Its values in order: some as it is given them, and some as its objects change. */
  samplesOf(variable: Variable): readonly Sample[] {
    const known = this.#samples.get(variable);
    if (known) return known;
    const sample = (step: number): Sample[] => {
      const state = this.stateAt(step);
      const value = this.valueOf(variable, state);
      return value === undefined ? [] : [{ value, state }];
    };
    const { steps, lastStep } = variable;
    let samples = spread(steps, SAMPLES).flatMap(sample);
    const first = samples.map(({ value }) => value).find(isReference);
    if (first) {
      const later = [
        ...spread(this.changes[first[0]] ?? [], SAMPLES),
        ...range(steps[0], lastStep, Math.ceil((lastStep - steps[0] + 1) / SAMPLES)),
        lastStep,
      ];
      const all = new Set([...samples.map(({ state }) => state.index), ...later]);
      samples = [...all].sort((a, b) => a - b).flatMap(sample);
    }
    const isLong = samples.some(
      ({ value, state }) => (objectOf(value, state)?.size ?? 0) > LONG_LIST,
    );
    if (isLong) samples = [...spread(samples, SAMPLES_OF_A_LONG_LIST)];
    this.#samples.set(variable, samples);
    return samples;
  }
}
