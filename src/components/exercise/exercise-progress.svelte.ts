import { getContext, onMount, setContext } from 'svelte';
import { revisionOf, type Revised } from '$lib/exercise/revision.ts';
import { currentAttempt } from '$lib/progress/current-attempt.ts';
import { withDraft, type Draft, type DraftName } from '$lib/progress/drafts.ts';
import type { ProgressStore, Stakes } from '$lib/progress/progress-store.ts';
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
import { RevisedViews } from './revised-views.svelte.ts';

const NOBODY = { learnerSeed: 0 };
const STORE = 'exercise-store';

/** Keeps the exercises inside a component in one store, whoever is working. */
export const setExerciseStore = (store: ProgressStore): ProgressStore => setContext(STORE, store);

/** The learner's work on one exercise, kept in step with what is stored. */
export class ExerciseProgress<V extends { definition: Revised } = { definition: Revised }> {
  readonly id: string;
  record = $state.raw(NO_RECORD);
  /** Undefined until it is known whose work this page shows. */
  #owner: ProgressStore | undefined = $state.raw();
  #latest: () => V;
  #views = new RevisedViews(() => this.#latest());
  #loaded = '';
  #ownStore = getContext<ProgressStore | undefined>(STORE);
  /** The last edit made here. Only an edit of that very version carries on under its writer. */
  #lastEdit: { writer: string; draft: Draft | undefined } | undefined;
  #current: Attempt = $derived.by(() =>
    currentAttempt(this.record, this.#latest().definition, this.#owner ?? NOBODY),
  );
  #found = $derived(this.#views.at(revisionOf(this.#current)));
  /** Why the attempt under way cannot be shown, if it cannot. */
  readonly problem = $derived(typeof this.#found === 'string' ? this.#found : undefined);
  readonly ready = $derived(!!this.#owner && !!this.#found);
  /** These two always agree. Until an earlier revision arrives, they are the server's first frame. */
  readonly view: V = $derived.by(() =>
    typeof this.#found === 'object' ? this.#found : this.#latest(),
  );
  readonly attempt: Attempt = $derived.by(() =>
    typeof this.#found === 'object'
      ? this.#current
      : currentAttempt(NO_RECORD, this.#latest().definition, NOBODY),
  );
  readonly seed: number = $derived(this.attempt.seed);
  /** Changes when the instance on show does. */
  readonly instanceKey = $derived(`${this.seed} ${revisionOf(this.attempt)}`);

  constructor(latest: () => V, isLive = true) {
    this.#latest = latest;
    this.id = latest().definition.id;
    if (isLive) onMount(() => watchProgress(() => this.#load()));
  }

  get #progressStore(): ProgressStore {
    return this.#ownStore ?? progressStoreFor(this.id);
  }

  #load(): void {
    const progressStore = this.#progressStore;
    const record = progressStore.read(this.id);
    const text = JSON.stringify([
      record,
      progressStore.learnerSeed,
      progressStore.revisions,
      progressStore.firstRound?.(this.id),
    ]);
    if (text === this.#loaded) return;
    this.#loaded = text;
    this.record = record;
    this.#owner = progressStore;
  }

  #store(changes: Partial<ExerciseRecord>): void {
    this.#progressStore.write(this.id, { ...this.record, ...changes });
    announceProgress();
  }

  /** `changes` is given the attempt as it is stored now, which another tab may have moved on. */
  update(changes: (attempt: Attempt) => Partial<Attempt>): void {
    const shown = this.instanceKey;
    this.#load();
    if (this.instanceKey !== shown || this.attempt !== this.#current) return;
    const { attempt } = this;
    const next = { ...attempt, at: attempt.at || Date.now(), ...changes(attempt) };
    this.#store({ attempts: [...this.record.attempts.slice(0, -1), next] });
    if (next.finished) void askToPersist();
  }

  another(): void {
    this.#load();
    const { attempts } = this.record;
    const round = Math.max(this.#current.round, ...attempts.map((attempt) => attempt.round)) + 1;
    const at = Math.max(Date.now(), this.#current.at + 1);
    const worked = attempts.filter((each) => !isBlank(each));
    const { learnerSeed } = this.#owner ?? NOBODY;
    this.#store({ attempts: [...worked, blankAttempt(learnerSeed, this.id, round, at)] });
  }

  /** Empty outside homework. */
  stakes(isCode: boolean): Stakes {
    return this.#owner?.stakes?.(this.id, isCode, this.record, this.attempt) ?? {};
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
