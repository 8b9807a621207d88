import type { Snippet } from 'svelte';
import type { Listing } from '$lib/listing.ts';
import type { Step } from '$lib/trace.ts';
import type { Follower } from '../trace/follower.ts';

/** How to show a trace. Each part is a function of one step. */
export interface Presentation<S extends Step> {
  /** One sentence about this step, with its real values. */
  narrate: (step: S) => string;
  drawing: Snippet<[S]>;
  listing?: Listing;
  /** Draws the reader's own version of the listing as it runs. */
  follow?: Follower;
  /** The same names at every step. */
  variables?: (step: S) => Readonly<Record<string, string | number>>;
  isKeyMoment?: (step: S) => boolean;
}

/** A phrase in the prose asks for a step: the first that has this label, or this index. */
export type Cue = CustomEvent<string>;
