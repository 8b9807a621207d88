import { onMount } from 'svelte';
import { draftFor, type AssignmentDraft } from '$lib/classroom/setting/draft.ts';
import { forgetDraft, recallDraft, rememberDraft } from './stored-draft.ts';

interface Fields {
  read(): AssignmentDraft;
  show(draft: AssignmentDraft): void;
  /** What the address asks for, on an empty page. */
  asked(): AssignmentDraft;
  /** True while the fields are those of an assignment that has its link. */
  isMade(): boolean;
}

/** Keeps a half-made assignment through a reload, a visit to another page, and other tabs' changes. */
export class KeptDraft {
  /** True if the page opened on work that was begun earlier. */
  isResumed = $state(false);
  readonly #fields: Fields;
  /** The fields as they were last opened or stored. */
  #settled: string | undefined = $state();
  /** What was in storage when this page last looked, or wrote. */
  #seen = '';

  constructor(fields: Fields) {
    this.#fields = fields;
    onMount(() => {
      const stored = recallDraft();
      this.isResumed = stored !== undefined && location.hash === '';
      this.#show(draftFor(fields.asked(), stored));
      const listeners = new AbortController();
      for (const type of ['storage', 'pageshow'])
        addEventListener(type, () => this.#catchUp(), listeners);
      return () => listeners.abort();
    });
    $effect(() => {
      if (this.#settled !== undefined && this.#text !== this.#settled && !fields.isMade())
        this.save();
    });
  }

  get #text(): string {
    return JSON.stringify(this.#fields.read());
  }

  #show(draft: AssignmentDraft): void {
    this.#fields.show(draft);
    this.#settled = this.#text;
    this.#seen = JSON.stringify(recallDraft() ?? null);
  }

  #catchUp(): void {
    const stored = recallDraft();
    if (stored && JSON.stringify(stored) !== this.#seen) this.#show(stored);
  }

  save(): void {
    rememberDraft(this.#fields.read());
    this.#settled = this.#text;
    this.#seen = JSON.stringify(recallDraft() ?? null);
  }

  /** Once it has a link, or is given up, it is no longer a draft. */
  end(): void {
    forgetDraft();
    this.isResumed = false;
    this.#settled = this.#text;
    this.#seen = '';
  }

  startAfresh(): void {
    this.#fields.show(this.#fields.asked());
    this.end();
  }
}
