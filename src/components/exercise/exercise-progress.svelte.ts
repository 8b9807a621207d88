import { onMount } from 'svelte';
import { withDraft, type Draft, type DraftName } from '$lib/progress/drafts.ts';
import {
  blankAttempt,
  isBlank,
  NO_RECORD,
  type Attempt,
  type ExerciseRecord,
} from '$lib/progress/record.ts';
import { sameJson } from '$lib/same-json.ts';
import { freshSeed } from '../browser/fresh-seed.ts';
import { askToPersist } from '../browser/persistence.ts';
import { announceProgress } from '../progress/changes.ts';
import { progressStoreFor, watchProgress } from '../progress/current-store.ts';

/** The learner's work on one exercise, kept in step with what is stored. */
export class ExerciseProgress {
  readonly id: string;
  record = $state.raw(NO_RECORD);
  ready = $state(false);
  #learnerSeed = $state(0);
  #loaded = '';
  /** The last edit made here. Only an edit of that very version carries on under its writer. */
  #lastEdit: { writer: string; draft: Draft | undefined } | undefined;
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

  #store(changes: Partial<ExerciseRecord>): void {
    progressStoreFor(this.id).write(this.id, { ...this.record, ...changes });
    announceProgress();
  }

  /** `changes` is given the attempt as it is stored now, which another tab may have moved on. */
  update(changes: (attempt: Attempt) => Partial<Attempt>): void {
    const shown = this.seed;
    this.#load();
    if (this.seed !== shown) return;
    const { attempt } = this;
    const next = { ...attempt, at: attempt.at || Date.now(), ...changes(attempt) };
    this.#store({ attempts: [...this.record.attempts.slice(0, -1), next] });
    if (next.finished) void askToPersist();
  }

  another(): void {
    this.#load();
    const { attempts } = this.record;
    const round = Math.max(0, ...attempts.map((attempt) => attempt.round)) + 1;
    const at = Math.max(Date.now(), this.attempt.at + 1);
    const worked = attempts.filter((each) => !isBlank(each));
    this.#store({ attempts: [...worked, blankAttempt(this.#learnerSeed, this.id, round, at)] });
  }

  /** Any JSON value, or undefined before the first edit. Drafts outlast “Another one”. */
  draft(name: DraftName): unknown {
    return this.record.drafts?.[name]?.at(-1)?.value;
  }

  setDraft(name: DraftName, value: unknown): void {
    const shown = this.record.drafts?.[name]?.at(-1);
    if (!sameJson(shown?.value, value)) this.#edit(name, value, shown);
  }

  /** Shows an earlier value, and keeps the draft that it displaces. */
  restoreDraft(name: DraftName, value: unknown): void {
    const kept = this.record.drafts?.[name]?.find((draft) => sameJson(draft.value, value));
    this.#edit(name, value, kept);
  }

  #edit(name: DraftName, value: unknown, from: Draft | undefined): void {
    const last = this.#lastEdit;
    const writer =
      last && sameJson(last.draft?.edits, from?.edits)
        ? last.writer
        : `w${freshSeed().toString(36)}`;
    this.#load();
    const drafts = withDraft(this.record.drafts, name, { value, from, writer, now: Date.now() });
    this.#lastEdit = { writer, draft: drafts[name].at(-1) };
    this.#store({ drafts });
  }
}
