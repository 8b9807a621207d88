import { onMount } from 'svelte';
import { explain, InputError } from '$lib/input-error.ts';
import { placeExercises, type Outline } from '$lib/outline.ts';
import type { Attempt } from '$lib/progress/record.ts';
import { candidatesFor, chooseReview, isDue } from '$lib/review/choose.ts';
import { practiceTokenIn, readPracticeLink } from '$lib/review/practice-link.ts';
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
import { loadAimedItems } from './aimed-items.ts';
import { ownHistory } from './history.ts';

const LASTS = 12 * HOUR;

export type MistakesById = Readonly<Record<string, Readonly<Record<string, string>>>>;

interface Offer {
  readonly items: readonly ReviewItem[];
  /** A practice link has none. */
  readonly minutes?: number;
  readonly isDue: boolean;
}

/** What a review would hold now, and the one under way. Make it while a component starts. */
export class Review {
  /** Undefined until storage has been read. */
  offer: Offer | undefined = $state.raw();
  session: ReviewSession | undefined = $state.raw();
  results: readonly (Attempt | undefined)[] = $state.raw([]);
  problem: string | undefined = $state();
  /** The practice link in the address, which takes the place of the usual choice. */
  link: { token: string; items?: () => ReviewItem[] } | undefined = $state.raw();
  readonly #outline: Outline;
  readonly #mistakes: MistakesById;

  constructor(outline: Outline, mistakes: MistakesById) {
    this.#outline = outline;
    this.#mistakes = mistakes;
    onMount(() => {
      void this.followAddress();
      return watchProgress(() => this.#read());
    });
  }

  async followAddress(): Promise<void> {
    const token = practiceTokenIn(location.hash);
    if (token === this.link?.token) return;
    [this.link, this.problem] = [token === undefined ? undefined : { token }, undefined];
    this.#read();
    if (token === undefined) return;
    try {
      const aims = readPracticeLink(token, placeExercises(this.#outline).keys());
      const items = await loadAimedItems(aims);
      if (this.link?.token === token) this.link = { token, items };
    } catch (error) {
      if (this.link?.token !== token) return;
      this.link = undefined;
      this.problem =
        error instanceof InputError ? explain(error) : 'These questions cannot be shown.';
    }
    this.#read();
  }

  /** A link's practice is kept apart, so that opening one does not end a review. */
  get #key(): string {
    return this.link ? 'review-link' : 'review';
  }

  start(): void {
    this.#read();
    const items = this.offer?.items ?? [];
    if (!this.session && items.length > 0)
      this.#show({ startedAt: Date.now(), items, at: 0, link: this.link?.token });
  }

  next(): void {
    if (this.session) this.#show({ ...this.session, at: this.session.at + 1 });
  }

  end(): void {
    browserStore.remove(this.#key);
    this.#read();
  }

  #show(session: ReviewSession): void {
    const item = session.items.at(session.at);
    if (item) beginItem(practiceStore, item, Date.now());
    remember(this.#key, session);
    announceProgress();
  }

  #read(): void {
    const [now, placed, stored] = [
      Date.now(),
      placeExercises(this.#outline),
      recall(this.#key, sessionSchema),
    ];
    // One that is on show carries on, however long it has taken.
    const isRecent =
      stored && (now - stored.startedAt < LASTS || stored.startedAt === this.session?.startedAt);
    this.session =
      isRecent && stored.link === this.link?.token && stored.items.every(({ id }) => placed.has(id))
        ? stored
        : undefined;
    this.results = this.session?.items.map((item) => resultOf(practiceStore, item)) ?? [];
    if (this.session) return;
    if (this.link) {
      this.offer = this.link.items && { items: this.link.items(), isDue: true };
      return;
    }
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
