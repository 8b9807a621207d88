import { onMount } from 'svelte';
import { blankAttempt, isBlank, NO_RECORD, type Attempt } from '$lib/progress/record.ts';
import { announceProgress } from '../progress/changes.ts';
import { progressStoreFor, watchProgress } from '../progress/current-store.ts';

/** The learner's work on one exercise, kept in step with what is stored. */
export class ExerciseProgress {
  readonly id: string;
  record = $state.raw(NO_RECORD);
  ready = $state(false);
  #learnerSeed = $state(0);
  #loaded = '';
  readonly attempt: Attempt = $derived.by(
    () => this.record.attempts.at(-1) ?? blankAttempt(this.#learnerSeed, this.id, 0, 0),
  );
  readonly seed: number = $derived(this.attempt.seed);

  constructor(id: string, isLive = true) {
    this.id = id;
    if (isLive) onMount(() => watchProgress(() => this.#load()));
  }

  #load(): void {
    const progressStore = progressStoreFor(this.id);
    const record = progressStore.read(this.id);
    const text = JSON.stringify(record);
    if (text !== this.#loaded) this.record = record;
    this.#loaded = text;
    this.#learnerSeed = progressStore.learnerSeed;
    this.ready = true;
  }

  #store(attempts: readonly Attempt[]): void {
    progressStoreFor(this.id).write(this.id, { ...this.record, attempts });
    announceProgress();
  }

  /** `changes` is given the attempt as it is stored now, which another tab may have moved on. */
  update(changes: (attempt: Attempt) => Partial<Attempt>): void {
    const shown = this.seed;
    this.#load();
    if (this.seed !== shown) return;
    const { attempt } = this;
    const next = { ...attempt, at: attempt.at || Date.now(), ...changes(attempt) };
    this.#store([...this.record.attempts.slice(0, -1), next]);
  }

  another(draft?: unknown): void {
    this.#load();
    const { attempts } = this.record;
    const round = Math.max(0, ...attempts.map((attempt) => attempt.round)) + 1;
    const at = Math.max(Date.now(), this.attempt.at + 1);
    const worked = attempts.filter((each) => !isBlank(each)).map(({ draft, ...kept }) => kept);
    this.#store([...worked, { ...blankAttempt(this.#learnerSeed, this.id, round, at), draft }]);
  }
}
