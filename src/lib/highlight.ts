import type { Language } from './exercise/program.ts';

export interface Token {
  readonly text: string;
  readonly kind?: 'comment' | 'literal' | 'keyword';
}

const NUMBER = /\d[\w.]*/;
const QUOTED = /"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/;
const WORD = /[\p{L}_$][\p{L}\p{N}_$]*/u;

interface Grammar {
  readonly comment: RegExp;
  readonly longString: RegExp;
  readonly constants: string;
  readonly keywords: string;
}

const GRAMMARS: Readonly<Record<Language, Grammar>> = {
  javascript: {
    comment: /\/\/.*|\/\*[^]*?(?:\*\/|$)/,
    longString: /`(?:\\[^]|[^`\\])*`?/,
    constants: 'true false null undefined Infinity NaN',
    keywords:
      'async await break case catch class const continue default delete do else export extends finally for function if import in instanceof let new of return switch this throw try typeof var while yield',
  },
  python: {
    comment: /#.*/,
    longString: /"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)/,
    constants: 'True False None',
    keywords:
      'and as assert async await break class continue def del elif else except finally for from global if import in is lambda nonlocal not or pass raise return try while with yield',
  },
};

/** A comment or a string is one piece, however many lines it has. */
export function* tokensIn(source: string, language: Language): Generator<Token> {
  const grammar = GRAMMARS[language];
  const literal = [grammar.longString, QUOTED, NUMBER].map((part) => part.source).join('|');
  const pattern = new RegExp(`(${grammar.comment.source})|(${literal})|${WORD.source}|[^]`, 'gu');
  const constants = new Set(grammar.constants.split(' '));
  const keywords = new Set(grammar.keywords.split(' '));
  for (const { 0: text, 1: comment, 2: value, index } of source.matchAll(pattern)) {
    const isField = source[index - 1] === '.' && source[index - 2] !== '.';
    if (comment) yield { text, kind: 'comment' };
    else if (value || (constants.has(text) && !isField)) yield { text, kind: 'literal' };
    else if (keywords.has(text) && !isField) yield { text, kind: 'keyword' };
    else yield { text };
  }
}

/** Each line as coloured pieces. It takes any text, finished or not, and loses none of it. */
export function highlight(source: string, language?: Language): Token[][] {
  const plain = source.replace(/\r\n?/g, '\n').replace(/\n$/, '');
  const lines: Token[][] = [[]];
  const tokens = language ? tokensIn(plain, language) : [{ text: plain } as Token];
  for (const { text, kind } of tokens) {
    for (const [at, part] of text.split('\n').entries()) {
      if (at > 0) lines.push([]);
      const line = lines[lines.length - 1];
      const last = line.at(-1);
      if (last && last.kind === kind) line[line.length - 1] = { text: last.text + part, kind };
      else if (part) line.push({ text: part, kind });
    }
  }
  return lines;
}
