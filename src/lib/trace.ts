/** One read-only picture of an algorithm at work. The label ties it to a line of the listing. */
export interface Step {
  readonly label: string;
}

/** An algorithm: it yields its steps and returns its answer. */
export type Steps<S extends Step, Result> = Generator<S, Result, void>;

export interface Trace<S extends Step, Result> {
  readonly steps: readonly S[];
  readonly result: Result;
}

export function record<S extends Step, Result>(algorithm: Steps<S, Result>): Trace<S, Result> {
  const steps: S[] = [];
  for (let next = algorithm.next(); ; next = algorithm.next()) {
    if (next.done) return { steps, result: next.value };
    steps.push(next.value);
  }
}

export function finish<Result>(algorithm: Generator<unknown, Result, void>): Result {
  for (let next = algorithm.next(); ; next = algorithm.next()) {
    if (next.done) return next.value;
  }
}
