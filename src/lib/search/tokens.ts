export interface Token {
  /** In lower case, and without accents. */
  readonly word: string;
  readonly start: number;
  readonly end: number;
}

export function tokensOf(text: string): Token[] {
  return Array.from(text.matchAll(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu), ({ 0: written, index }) => ({
    word: written.toLowerCase().normalize('NFKD').replace(/\p{M}/gu, ''),
    start: index,
    end: index + written.length,
  }));
}

export const wordsOf = (text: string): string[] => tokensOf(text).map(({ word }) => word);
