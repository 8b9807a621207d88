import MiniSearch, { type Query } from 'minisearch';
import { stemmer } from 'stemmer';
import { readingsOf, type Alias } from './aliases.ts';
import { excerptOf, type Excerpt, type Matcher } from './excerpt.ts';
import type { SearchPage } from './pages.ts';
import { wordsOf } from './tokens.ts';

export interface Hit extends Excerpt {
  readonly page: SearchPage;
}

interface Found {
  readonly page: SearchPage;
  readonly score: number;
  readonly matchers: readonly Matcher[];
}

const LESSON_BOOST = 3;
const MOST_WORDS = 12;

/** Each word is indexed as written, for a reader who is still typing it, and by its stem. */
const stemTerm = (word: string): string => `~${stemmer(word)}`;

const anyForm = (word: string, prefix: boolean): Query => ({
  combineWith: 'OR',
  queries: [{ queries: [word], prefix }, stemTerm(word)],
});

function matcherFor(wanted: string, prefix: boolean): Matcher {
  const stem = stemmer(wanted);
  return (word) => {
    if (word === wanted) return 1;
    if (word[0] === wanted[0] && stemmer(word) === stem) return 0.8;
    return prefix && word.startsWith(wanted) ? 0.6 : 0;
  };
}

/**
 * Finds the pages that have every word of a query, in any form. After them come the pages where the
 * last word only starts a longer one. In each group the teachers' plans are last.
 */
export function pageFinder(
  pages: readonly SearchPage[],
  aliases: readonly Alias[],
): (query: string) => Hit[] {
  const index = new MiniSearch({
    fields: ['title', 'topics', 'headings', 'text'],
    tokenize: wordsOf,
    processTerm: (word) => [word, stemTerm(word)],
    searchOptions: {
      tokenize: (term) => [term],
      processTerm: (term) => term,
      boost: { title: 4, topics: 6, headings: 1.5 },
      boostDocument: (id) => (pages[id].kind === 'lesson' ? LESSON_BOOST : 1),
    },
  });
  index.addAll(pages.map((page, id) => ({ ...page, id })));

  function find(words: readonly string[], isUnfinished: boolean): Found[] {
    const isPrefix = (at: number): boolean => isUnfinished && at === words.length - 1;
    const matchers = words.map((word, at) => matcherFor(word, isPrefix(at)));
    return index
      .search({ combineWith: 'AND', queries: words.map((word, at) => anyForm(word, isPrefix(at))) })
      .map(({ id, score }) => ({ page: pages[id], score, matchers }));
  }

  const isPlan = ({ page }: Found): number => Number(page.kind === 'plan');
  const ranked = (found: Found[]): Found[] =>
    found.sort((a, b) => isPlan(a) - isPlan(b) || b.score - a.score);

  return (query) => {
    const readings = readingsOf(wordsOf(query).slice(0, MOST_WORDS).join(' '), aliases);
    const found = [
      ...ranked(readings.flatMap((words) => find(words, false))),
      ...ranked(find(readings[0], true)),
    ];
    return found
      .filter(({ page }, at) => found.findIndex((other) => other.page === page) === at)
      .map(({ page, matchers }) => ({ page, ...excerptOf(page.text, matchers) }));
  };
}
