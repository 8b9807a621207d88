import { onMount } from 'svelte';
import { placeExercises, type Outline } from '$lib/outline.ts';
import type { Attempt } from '$lib/progress/record.ts';
import { candidatesFor, chooseReview, isDue } from '$lib/review/choose.ts';
import { reasonFor } from '$lib/review/reason.ts';
import {
  beginItem,
  freshRound,
  resultOf,
  sessionSchema,
  type ReviewItem,
  type ReviewSession,
} from '$lib/review/session.ts';
import { HOUR } from '$lib/review/standing.ts';
import { browserStore, recall, remember } from '../browser/storage.ts';
import { announceProgress } from '../progress/changes.ts';
import { practiceStore, watchProgress } from '../progress/current-store.ts';
import { ownHistory } from './history.ts';

const KEY = 'review';
const LASTS = 12 * HOUR;

export type MistakesById = Readonly<Record<string, Readonly<Record<string, string>>>>;

interface Offer {
  readonly items: readonly ReviewItem[];
  readonly minutes: number;
  readonly isDue: boolean;
}

/** What a review would hold now, and the one under way. Make it while a component starts. */
export class Review {
  /** Undefined until storage has been read. */
  offer: Offer | undefined = $state.raw();
  session: ReviewSession | undefined = $state.raw();
  results: readonly (Attempt | undefined)[] = $state.raw([]);
  readonly #outline: Outline;
  readonly #mistakes: MistakesById;

  constructor(outline: Outline, mistakes: MistakesById) {
    this.#outline = outline;
    this.#mistakes = mistakes;
    onMount(() => watchProgress(() => this.#read()));
  }

  start(): void {
    this.#read();
    const items = this.offer?.items ?? [];
    if (!this.session && items.length > 0) this.#show({ startedAt: Date.now(), items, at: 0 });
  }

  next(): void {
    if (this.session) this.#show({ ...this.session, at: this.session.at + 1 });
  }

  end(): void {
    browserStore.remove(KEY);
    this.#read();
  }

  #show(session: ReviewSession): void {
    const item = session.items.at(session.at);
    if (item) beginItem(practiceStore, item, Date.now());
    remember(KEY, session);
    announceProgress();
  }

  #read(): void {
    const [now, placed, stored] = [
      Date.now(),
      placeExercises(this.#outline),
      recall(KEY, sessionSchema),
    ];
    // One that is on show carries on, however long it has taken.
    const isRecent =
      stored && (now - stored.startedAt < LASTS || stored.startedAt === this.session?.startedAt);
    this.session = isRecent && stored.items.every(({ id }) => placed.has(id)) ? stored : undefined;
    this.results = this.session?.items.map((item) => resultOf(practiceStore, item)) ?? [];
    if (this.session) return;
    const chosen = chooseReview(candidatesFor(this.#outline, ownHistory()), now);
    this.offer = {
      minutes: Math.round(chosen.reduce((sum, { minutes }) => sum + minutes, 0)),
      isDue: chosen.some((each) => isDue(each, now)),
      items: chosen.map((each) => {
        const { id } = each.exercise;
        const reason = reasonFor(each, this.#mistakes[id], now);
        return { id, reason, round: freshRound(practiceStore.read(id)) };
      }),
    };
  }
}
