// Finds the value that grows into a program's answer, whatever is done to it on the way out.
import { isReference, type Value } from '../format.ts';
import type { TraceState } from '../reader.ts';
import type { Heap } from '../values.ts';
import { handedBack } from './handed-back.ts';
import { fieldOf, objectOf, spread } from './heap.ts';
import type { Sample, Survey, Variable } from './survey.ts';
import type { World } from './world.ts';

/** A variable, or one of its fields. */
interface Holder {
  readonly variable: Variable;
  readonly field?: string;
}

const MAX_FIELDS = 12;
const MOMENTS = 8;

const textOf = (parts: readonly unknown[] = []): string =>
  [...new Set(parts.map((part) => JSON.stringify(part)))].sort().join();

export class Answer<Part> {
  /** Set unless the returned object is followed itself. */
  readonly holder?: Holder;
  /** What was returned, or the field of it that has an answer's shape. */
  readonly returned?: Value;
  /** False if the answer is never seen before it is whole. */
  readonly grows: boolean;
  #survey: Survey;
  #world: World<Part>;
  /** From this step on, the returned object no longer changes. */
  #settled: number;

  constructor(survey: Survey, world: World<Part>, mentioned: ReadonlySet<string>) {
    this.#survey = survey;
    this.#world = world;
    const { reader, changes } = survey;
    const end = survey.stateAt(reader.length - 1);
    const whole = objectOf(reader.returned, end);
    const inner = whole?.values.slice(0, MAX_FIELDS) ?? [];
    const shaped = [reader.returned, ...inner].filter((value) => this.#read(value, end));
    this.returned = shaped.find((value) => this.#read(value, end)?.length) ?? shaped.at(0);
    if (shaped[0] === reader.returned) this.returned = reader.returned;

    const steps = this.#idsIn(this.returned, end)
      .flatMap((id) => changes[id] ?? [])
      .sort((a, b) => a - b);
    this.#settled = steps.at(-1) ?? reader.length;
    const own = isReference(this.returned) ? changes[this.returned[0]][0] : 0;
    const history = spread(
      steps.filter((step) => step >= own),
      MOMENTS,
    ).map((step) => textOf(this.#read(this.returned, survey.stateAt(step))));
    const growsItself = new Set(history).size > 1;
    const final = this.#read(this.returned, end);
    this.holder =
      survey.returns.outermost > 1
        ? undefined
        : this.#findHolder(final, mentioned, growsItself ? own : undefined);
    this.grows = growsItself || this.holder !== undefined;
  }

  #read(value: Value | undefined, heap: Heap): Part[] | undefined {
    const { inputPaths } = this.#survey.reader;
    return value === undefined ? undefined : this.#world.readAnswer(value, { heap, inputPaths });
  }

  #idsIn(value: Value | undefined, state: TraceState): number[] {
    const object = objectOf(value, state);
    return object ? [object.id, ...object.values.filter(isReference).map(([id]) => id)] : [];
  }

  #pick({ field }: Holder, { value, state }: Sample): Value | undefined {
    return field === undefined ? value : fieldOf(objectOf(value, state), field);
  }

  #holders(variable: Variable): Holder[] {
    const last = this.#survey.samplesOf(variable).at(-1);
    const object = last && objectOf(last.value, last.state);
    if (!object) return [];
    const keys = object.size <= MAX_FIELDS ? (object.keys ?? []) : [];
    const fields = keys.filter((key) => typeof key === 'string');
    return [{ variable }, ...fields.map((field) => ({ variable, field }))];
  }

  /** `copiedAt` is when a returned object that grows was made. Only what it copies can replace it. */
  #findHolder(
    final: readonly Part[] | undefined,
    mentioned: ReadonlySet<string>,
    copiedAt: number | undefined,
  ): Holder | undefined {
    const survey = this.#survey;
    const { inputPaths } = survey.reader;
    const wanted = final && textOf(final);
    let best: { holder: Holder; score: number } | undefined;
    for (const holder of survey.variables.flatMap((variable) => this.#holders(variable))) {
      const { variable } = holder;
      const samples = survey
        .samplesOf(variable)
        .filter((sample) => isReference(this.#pick(holder, sample)));
      const values = samples.map((sample) => this.#pick(holder, sample));
      if (values.every((value) => isReference(value) && inputPaths.has(value[0]))) continue;
      const history = samples.map(({ state }, at) => this.#read(values[at], state));
      if (history.includes(undefined) || new Set(history.map(textOf)).size < 2) continue;

      const textAt = (step: number): string | undefined => {
        const state = survey.stateAt(Math.min(step, variable.lastStep));
        const parts = this.#read(this.#held(holder, state), state);
        return parts && textOf(parts);
      };
      const moments = copiedAt === undefined ? [this.#settled, Infinity] : [copiedAt];
      // A variable that is filled afresh in each round is the answer in every round.
      const isRefilled =
        variable.owner === survey.entry &&
        holder.field === undefined &&
        new Set(values.map(String)).size > 1 &&
        String(values.at(-1)) === String(this.returned);
      const matches =
        isRefilled || (Boolean(final?.length) && moments.some((step) => textAt(step) === wanted));
      const isMentioned = mentioned.has(holder.field ?? variable.name);
      if (copiedAt === undefined ? final && !matches && !isMentioned : !matches) continue;
      if (!matches && history.some((parts = []) => this.#world.isUsualAnswer?.(parts) === false))
        continue;
      const sizes = history.map((parts) => parts?.length ?? 0);
      const neverShrinks = sizes.every((size, at) => at === 0 || size >= sizes[at - 1]);
      const isSteady = neverShrinks && sizes[0] < sizes[sizes.length - 1];
      if (!matches && !isMentioned && !(neverShrinks || sizes[0] === 0)) continue;
      const score =
        8 * Number(matches) +
        4 * Number(isMentioned) +
        2 * Number(isSteady) +
        Number(sizes[0] === 0);
      if (!best || score > best.score) best = { holder, score };
    }
    return best?.holder;
  }

  #held(holder: Holder, state: TraceState): Value | undefined {
    const value = this.#survey.valueOf(holder.variable, state);
    return value === undefined ? undefined : this.#pick(holder, { value, state });
  }

  valueAt(state: TraceState): Value | undefined {
    const { holder, returned } = this;
    if (!holder) return returned;
    const { reader } = this.#survey;
    const { lastStep } = holder.variable;
    // A search makes the route that it returns long before it gets to it.
    const from = holder.field === undefined ? this.#settled : reader.length - 1;
    if (returned !== undefined && state.index >= from) return returned;
    return this.#held(holder, state.index > lastStep ? this.#survey.stateAt(lastStep) : state);
  }

  partsAt(state: TraceState): Part[] {
    const { returns, reader } = this.#survey;
    if (returns.outermost > 1 || (!this.grows && returns.steps.length > 1)) {
      const { value, heap } = handedBack(this.#survey, state);
      const parts = this.#read(value, heap);
      if (parts && (returns.outermost > 1 || state.index < reader.length - 1)) return parts;
    }
    return this.#read(this.valueAt(state), state) ?? [];
  }

  /** The answer's own object at this step, and those directly inside it. */
  idsAt(state: TraceState): number[] {
    return this.#idsIn(this.valueAt(state), state);
  }

  isHeldBy(variable: Variable): boolean {
    if (this.holder?.variable === variable && this.holder.field === undefined) return true;
    const held = this.#survey.samplesOf(variable).filter(({ value }) => isReference(value));
    return (
      held.length > 0 &&
      held.every(({ value, state }) => String(value) === String(this.valueAt(state)))
    );
  }
}
