import { micromark } from 'micromark';
import {
  gfmAutolinkLiteral,
  gfmAutolinkLiteralHtml,
} from 'micromark-extension-gfm-autolink-literal';
import { gfmStrikethrough, gfmStrikethroughHtml } from 'micromark-extension-gfm-strikethrough';
import { gfmTable, gfmTableHtml } from 'micromark-extension-gfm-table';

export interface Formula {
  readonly tex: string;
  readonly isDisplayed: boolean;
  /** With its dollar signs. */
  readonly typed: string;
}

export interface MarkedUp {
  /** Not yet safe to show. It holds a `FORMULA_MARK` in the place of each formula. */
  readonly html: string;
  readonly formulas: readonly Formula[];
}

export const FORMULA_MARK = /\uE000(\d+)\uE001/g;
const LONGEST_MARKDOWN = 50_000;
const MOST_MARKS = 800;

const PICTURE = /data:image\/[\w+]+;base64,[\w+/=]+/g;
const PIECES = new RegExp(
  [
    // What may hold a dollar sign that is no mathematics: code, an address, and `\$`.
    /^ {0,3}(?<fence>`{3,}|~{3,})[^`\n]*\n[^]*?(?:^ {0,3}\k<fence>|$(?![^]))/,
    /(?<ticks>`{1,9})[^`](?:(?!\n\n)[^]){0,2000}?\k<ticks>|https?:\/\/[^\s)]+|\\[$\\`]/,
    /\$\$([^]{1,5000}?)\$\$/,
    /(\\begin\{(?<name>[a-z]+\*?)\}[^]{0,5000}?\\end\{\k<name>\})/,
    // Prices stay text: "$5 or $10".
    /\$((?:\\[^]|\n(?!\n)|[^\\$\n`]){1,1000})\$(?!\d)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gm',
);

/** The parser's time can grow with the square of the number of marks in a paragraph. */
function isTooTangled(text: string): boolean {
  const marks = text
    .split(/\n[ \t]*\n/)
    .map((each) => each.match(/[*_~]+|\[|> ?(?=>)/g)?.length ?? 0);
  return marks.reduce((sum, count) => sum + count ** 2, 0) > MOST_MARKS ** 2;
}

/** Takes mathematics out first, as Jupyter does, so that Markdown leaves its `_` and `*` alone. */
export function markUp(source: string): MarkedUp | undefined {
  const pictures: string[] = [];
  const short = source
    .replace(/[\uE000\uE001]/g, '')
    .replace(PICTURE, (picture) => `data:picture,${pictures.push(picture) - 1}`);
  if (short.length > LONGEST_MARKDOWN) return undefined;
  const formulas: Formula[] = [];
  const text = short.replace(PIECES, (typed, _fence, _ticks, displayed, block, _name, inline) => {
    const tex: string | undefined = displayed ?? block ?? inline;
    if (tex === undefined) return typed;
    return `\uE000${formulas.push({ tex, typed, isDisplayed: !inline }) - 1}\uE001`;
  });
  if (isTooTangled(text)) return undefined;
  const html = micromark(text, {
    allowDangerousHtml: true,
    allowDangerousProtocol: true,
    extensions: [gfmTable(), gfmStrikethrough({ singleTilde: false }), gfmAutolinkLiteral()],
    htmlExtensions: [gfmTableHtml(), gfmStrikethroughHtml(), gfmAutolinkLiteralHtml()],
  });
  const putBack = (_: string, at: string): string => pictures.splice(Number(at), 1, '')[0] ?? '';
  return { formulas, html: html.replace(/data:picture,(\d+)/g, putBack) };
}
