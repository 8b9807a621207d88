import type { Language } from '../../exercise/program.ts';

/** A word, a number, a string or a sign; or an opening bracket, with all that it holds. */
export interface Token {
  readonly text: string;
  readonly line: number;
  readonly inside?: Token[];
}

const TOKEN =
  /"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`|[\p{L}_$][\p{L}\d_$]*|\d[\d.]*|\.\.\.|=>|\?\.|[=!]==|[-+*/%<>=!:|&]=|&&|\|\||\?\?|\+\+|--|\n|\S/u;
const COMMENT = { javascript: /\/\/.*|\/\*[^]*?\*\//, python: /#.*/ };
const MAX_DEPTH = 40;

export const isName = (token: Token | undefined): boolean =>
  token !== undefined && /^[\p{L}_$]/u.test(token.text);

/** Takes any text. A line end that can end a statement becomes a semicolon. */
export function tokenise(source: string, language: Language): Token[] {
  const pattern = new RegExp(`(${COMMENT[language].source})|${TOKEN.source}`, 'gu');
  const open: Required<Token>[] = [{ text: '', line: 1, inside: [] }];
  let line = 1;
  for (const [text, comment] of source.matchAll(pattern)) {
    const { text: bracket, inside } = open[open.length - 1];
    if (text === '\n') {
      const holdsStatements = bracket === '' || (bracket === '{' && language === 'javascript');
      if (holdsStatements) inside.push({ text: ';', line });
    } else if ('([{'.includes(text) && open.length < MAX_DEPTH) {
      open.push({ text, line, inside: [] });
      inside.push(open[open.length - 1]);
    } else if (')]}'.includes(text)) {
      if (open.length > 1) open.pop();
    } else if (!comment) {
      // A line that begins with a dot goes on from the one before.
      if (text === '.' && inside.at(-1)?.text === ';') inside.pop();
      inside.push({ text: text === '?.' ? '.' : text, line });
    }
    line += text.split('\n').length - 1;
  }
  return open[0].inside;
}

export const find = (tokens: readonly Token[], ...texts: string[]): number =>
  tokens.findIndex(({ text }) => texts.includes(text));

/** The runs of tokens between these ones. Some may be empty. */
export function split(tokens: readonly Token[], ...texts: string[]): Token[][] {
  const parts: Token[][] = [[]];
  for (const token of tokens) {
    if (texts.includes(token.text)) parts.push([]);
    else parts[parts.length - 1].push(token);
  }
  return parts;
}

export const namesIn = (tokens: readonly Token[]): Token[] =>
  tokens.flatMap((token) => (token.inside ? namesIn(token.inside) : isName(token) ? [token] : []));
