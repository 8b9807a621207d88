import * as v from 'valibot';
import { LANGUAGES } from '$lib/exercise/language.ts';
import type { Language } from '$lib/exercise/program.ts';
import { browserStore, recall, remember } from '../browser/storage.ts';

/** What the server renders, and what a new learner gets. */
const DEFAULT: Language = 'python';

let chosen: Language | undefined = $state();
let unchosen: Language = $state(DEFAULT);
let prefersPseudocode: boolean | undefined = $state();

/** Work that was saved before there was a choice is JavaScript, and must not be hidden. */
function languageOfSavedWork(): Language {
  const saved = browserStore.keys().map((key) => browserStore.get(key) ?? '');
  const holds = (pattern: RegExp): boolean => saved.some((text) => pattern.test(text));
  return holds(/function \w+ ?\(|=>/) && !holds(/def \w+\(/) ? 'javascript' : DEFAULT;
}

function readChoices(): void {
  chosen = recall('language', v.picklist(LANGUAGES));
  prefersPseudocode = recall('pseudocode', v.boolean());
}

if (!import.meta.env.SSR) {
  readChoices();
  unchosen = languageOfSavedWork();
  addEventListener('storage', readChoices);
  // A page that comes back from the browser's history has missed those events.
  addEventListener('pageshow', readChoices);
}

/** The learner's one choice of language, the same in every island and tab. Both can be set. */
export const language = {
  get current(): Language {
    return chosen ?? unchosen;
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
