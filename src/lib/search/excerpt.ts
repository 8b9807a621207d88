import { greatest } from 'd3-array';
import { tokensOf, type Token } from './tokens.ts';

/** One word on a page: which word, and how many times the page has used it before. */
export interface Spot {
  readonly word: string;
  readonly earlier: number;
}

export interface Excerpt {
  readonly parts: readonly { text: string; isMatch: boolean }[];
  /** Undefined if the best match is the page's main heading. */
  readonly spot?: Spot;
}

/** How well a word of the page answers one word of the query, from 0 to 1. */
export type Matcher = (word: string) => number;

const [WORDS_BEFORE, WORDS_SHOWN, WORDS_APART] = [8, 26, 8];

/** The match that has the most of the query straight after it; the first, among equals. */
function bestMatch(tokens: readonly Token[], matchers: readonly Matcher[]): number {
  const fits = matchers.map((matcher) => tokens.map(({ word }) => matcher(word)));
  const closeness = (fit: number[], from: number): number =>
    Math.max(...fit.slice(from, from + WORDS_APART).map((value, gap) => value * (1 - gap / 50)));
  const matches = [...tokens.keys()].filter((at) => fits.some((fit) => fit[at] > 0));
  return greatest(matches, (at) => fits.reduce((sum, fit) => sum + closeness(fit, at), 0)) ?? 0;
}

/** A heading or a table's cell has no full stop to part it from what follows. */
const inOneLine = (text: string): string =>
  text.replace(/([.!?:;][”’)]?)?\n/g, (_, stop?: string) => (stop ? `${stop} ` : ' · '));

export function excerptOf(text: string, matchers: readonly Matcher[]): Excerpt {
  const tokens = tokensOf(text);
  const best = bestMatch(tokens, matchers);
  const { word, start } = tokens[best];
  const isInHeading = start < text.indexOf('\n');
  const lineStart = isInHeading ? text.indexOf('\n') + 1 : text.lastIndexOf('\n', start) + 1;
  const lineFirst = tokens.findIndex((token) => token.start >= lineStart);
  const first = Math.max(lineFirst, best - WORDS_BEFORE);
  const shown = tokens.slice(first, first + WORDS_SHOWN);
  const isCutShort = first + WORDS_SHOWN < tokens.length;

  let from = first > lineFirst ? shown[0].start : lineStart;
  const parts = first > lineFirst ? [{ text: '… ', isMatch: false }] : [];
  const take = (to: number, isMatch: boolean): void => {
    parts.push({ text: inOneLine(text.slice(from, to)), isMatch });
    from = to;
  };
  for (const token of shown.filter((each) => matchers.some((matcher) => matcher(each.word) > 0))) {
    take(token.start, false);
    take(token.end, true);
  }
  take(isCutShort ? shown[shown.length - 1].end : text.length, false);
  if (isCutShort) parts.push({ text: ' …', isMatch: false });

  const earlier = tokens.slice(0, best).filter((token) => token.word === word).length;
  return { parts, spot: isInHeading ? undefined : { word, earlier } };
}
