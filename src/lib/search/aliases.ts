import { wordsOf } from './tokens.ts';

/** What a reader may type, and what the course calls it. */
export type Alias = readonly [typed: string, meant: string];

const FEWEST_INITIALS = 3;
const LANGUAGES: Alias[] = [
  ['JS', 'JavaScript'],
  ['TS', 'TypeScript'],
];

/** The aliases given, and the initials of each long term: "bfs" for "breadth-first search". */
export function aliasesOf(terms: readonly string[], given: readonly Alias[]): Alias[] {
  const initials = terms
    .map((term): Alias => [
      wordsOf(term)
        .map((word) => word[0])
        .join(''),
      term,
    ])
    .filter(([letters]) => letters.length >= FEWEST_INITIALS);
  return [...given, ...initials, ...LANGUAGES];
}

/** The query's words as typed, and then once more for each alias among them, spelt out. */
export function readingsOf(query: string, aliases: readonly Alias[]): string[][] {
  const padded = (text: string): string => ` ${wordsOf(text).join(' ')} `;
  const typed = padded(query);
  const others = aliases.map(([alias, meant]) => typed.replace(padded(alias), padded(meant)));
  return [...new Set([typed, ...others])].map(wordsOf);
}
