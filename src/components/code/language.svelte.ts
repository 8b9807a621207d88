import * as v from 'valibot';
import { LANGUAGES } from '$lib/exercise/language.ts';
import type { Language } from '$lib/exercise/program.ts';
import { recall, remember } from '../browser/storage.ts';

/** It needs no large download, and it is the language of all work saved without a choice. */
const DEFAULT: Language = 'javascript';

let chosen: Language | undefined = $state();
let prefersPseudocode: boolean | undefined = $state();

function readChoices(): void {
  chosen = recall('language', v.picklist(LANGUAGES));
  prefersPseudocode = recall('pseudocode', v.boolean());
}

if (!import.meta.env.SSR) {
  readChoices();
  addEventListener('storage', readChoices);
  // A page that comes back from the browser's history has missed those events.
  addEventListener('pageshow', readChoices);
}

/** The learner's one choice of language, the same in every island and tab. Both can be set. */
export const language = {
  get current(): Language {
    return chosen ?? DEFAULT;
  },
  set current(next: Language) {
    chosen = next;
    remember('language', next);
  },

  /** What the code panes show: pseudocode until a language is chosen, or if it is asked for. */
  get listing(): Language | 'pseudocode' {
    return (prefersPseudocode ?? !chosen) ? 'pseudocode' : this.current;
  },
  set listing(next: Language | 'pseudocode') {
    if (next !== 'pseudocode') this.current = next;
    prefersPseudocode = next === 'pseudocode';
    remember('pseudocode', prefersPseudocode);
  },
};
