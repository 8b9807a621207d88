import type { ExerciseRecord } from '$lib/progress/record.ts';

/** Whether an exercise is typed or arranged. Until the learner picks, it is as they last worked. */
export class Arranging {
  #record: () => ExerciseRecord;
  #picked: boolean | undefined = $state();
  #tools: typeof import('./tools.ts') | undefined = $state.raw();

  constructor(record: () => ExerciseRecord) {
    this.#record = record;
    $effect(() => {
      // Once there is work, what is done in another tab no longer switches this one.
      if (record().drafts) this.#picked ??= this.wanted;
      if (this.wanted) void this.load();
    });
  }

  /** Outside the effect, which the server's build drops, and with it the styles of what it imports. */
  async load(): Promise<void> {
    this.#tools = await import('./tools.ts');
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
