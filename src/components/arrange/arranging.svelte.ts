import type { ExerciseRecord } from '$lib/progress/record.ts';

/** Whether an exercise is typed or arranged. Until the learner picks, it is as they last worked. */
export class Arranging {
  problem: string | undefined = $state();
  #record: () => ExerciseRecord;
  #picked: boolean | undefined = $state();
  #tools: typeof import('./tools.ts') | undefined = $state.raw();

  constructor(record: () => ExerciseRecord) {
    this.#record = record;
    $effect(() => {
      this.problem = undefined;
      if (!this.wanted) return;
      // From here on, work in another tab does not take the lines away.
      this.#picked = true;
      import('./tools.ts').then(
        (tools) => (this.#tools = tools),
        () =>
          (this.problem =
            'The lines did not arrive. Check your connection and reload. Your work is kept.'),
      );
    });
  }

  get wanted(): boolean {
    if (this.#picked !== undefined) return this.#picked;
    const { drafts = {}, attempts } = this.#record();
    const editedAt = (name: string): number => drafts[name].at(-1)?.at ?? 0;
    const [latest] = Object.keys(drafts).sort((a, b) => editedAt(b) - editedAt(a));
    return latest?.startsWith('arrange-') ?? attempts.at(-1)?.tries.at(-1)?.arranged ?? false;
  }

  set wanted(picked: boolean) {
    this.#picked = picked;
  }

  /** Only while they are wanted, and once they have arrived. */
  get tools(): typeof import('./tools.ts') | undefined {
    return this.wanted ? this.#tools : undefined;
  }
}
