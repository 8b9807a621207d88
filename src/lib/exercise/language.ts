import type { Language } from './program.ts';

export const LANGUAGES: readonly Language[] = ['python', 'javascript'];

export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  python: 'Python',
  javascript: 'JavaScript',
};

/** One function, written in each language. */
export interface Program {
  /** As it is in JavaScript. See `nameIn`. */
  readonly functionName: string;
  readonly sources: Readonly<Record<Language, string>>;
}

/** A JavaScript name as that language writes it: `fewestCuts` is `fewest_cuts` in Python. */
export function nameIn(language: Language, name: string): string {
  return language === 'python' ? name.replace(/[A-Z]/g, (big) => `_${big.toLowerCase()}`) : name;
}
