import { untrack } from 'svelte';
import * as v from 'valibot';
import { Experiment } from '$components/browser/experiment.svelte.ts';
import { Documents } from '$components/documents/documents.svelte.ts';
import type { Linkable } from '$components/figure/link.ts';
import { Cursor } from '$components/player/cursor.svelte.ts';
import { TRAP_LEVEL } from '$lib/cutting/examples/levels.ts';
import type { Level } from '$lib/cutting/level.ts';
import { rewrite } from '$lib/cutting/rewrite.ts';
import {
  examine,
  LONGEST_SHOWN_TEXT,
  workingsSchema,
  type Findings,
  type Workings,
} from '$lib/cutting/sandbox.ts';
import { formatSegments } from '$lib/cutting/segment.ts';
import { checked, wholeNumber } from '$lib/schema.ts';

const linkSchema = v.object({
  workings: workingsSchema,
  showsStars: v.boolean(),
  isStepping: v.boolean(),
  step: wholeNumber(0, Infinity),
});

/** The sandbox's text and settings, and what follows from them. */
export class CuttingSandbox {
  readonly documents = new Documents<Workings>({
    id: 'cutting-sandbox',
    defaultName: 'My segments',
    schema: workingsSchema,
    example: { text: formatSegments(TRAP_LEVEL), ends: 'inclusive', rule: 'ends-first' },
  });
  readonly cursor = new Cursor(() => [this.workings]);
  showsStars = $state(false);
  isStepping = $state(false);
  readonly #reader = new Experiment<Workings, Findings>(
    () => new Worker(new URL('../workers/examine.worker.ts', import.meta.url), { type: 'module' }),
  );
  #lastTyped: Workings | undefined;

  /** Undefined while a long text is being read. */
  readonly findings: Findings | undefined = $derived.by(() =>
    this.#isLong ? this.#reader.latest : examine(this.workings),
  );

  readonly link: Linkable = {
    save: () => {
      const { workings, showsStars, isStepping, cursor } = this;
      return { workings, showsStars, isStepping, step: cursor.step };
    },
    content: () => this.workings,
    canShare: () => !this.#isLong,
    restore: (state, source) => {
      const linked = checked(linkSchema, state, 'This link');
      this.documents.receive(linked.workings, source);
      this.showsStars = linked.showsStars;
      this.isStepping = linked.isStepping;
      this.cursor.step = linked.step;
    },
  };

  constructor() {
    $effect(() => {
      const long = this.#isLong ? this.workings : undefined;
      untrack(() => (long ? this.#reader.start(long) : this.#reader.clear()));
    });
  }

  get workings(): Workings {
    return this.documents.current;
  }

  get readingError(): string | undefined {
    return this.#reader.error;
  }

  get #isLong(): boolean {
    return this.workings.text.length > LONGEST_SHOWN_TEXT;
  }

  change(changes: Partial<Workings>, continues = false): void {
    this.documents.push({ ...this.workings, ...changes }, continues);
  }

  /** A run of typing is one step of undo. */
  type(text: string): void {
    this.change({ text }, this.#lastTyped === this.workings);
    this.#lastTyped = this.workings;
  }

  useLevel(level: Level): void {
    this.change({ text: formatSegments(level, this.workings.ends) });
  }

  /** `level` differs from the one on show in one segment. The rest of a text on show stays. */
  editLevel(level: Level, continues: boolean): void {
    const { text, ends } = this.workings;
    const edited = this.#isLong
      ? formatSegments(level, ends, this.findings?.unit)
      : rewrite(text, ends, level);
    if (edited !== text) this.change({ text: edited }, continues);
  }
}
