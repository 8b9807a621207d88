import { InputError } from '../input-error.ts';
import { replaceEach } from '../long-text.ts';
import { cleanText } from '../text.ts';

export const BEGIN = 'BEGIN SOLVABLE HAND-IN';
export const END = 'END SOLVABLE HAND-IN';
const MAX_IN_A_TEXT = 30_000;
const MAX_HEADING = 190;

/** A mail program may wrap the line and quote each part, and an editor may change its hyphen. */
const marker = (words: string): RegExp =>
  new RegExp(words.replaceAll(' ', '[\\s>]{1,40}').replace('-', '[-\u2010-\u2013][\\s>]{0,40}'));

export interface Block {
  /** The line above the block: `<name>: <title>`. */
  readonly heading: string;
  /** The token, and what it may have been before an editor put in long dashes. */
  readonly tokens: readonly string[];
}

function tokensIn(block: string): string[] {
  const joined = replaceEach(block, /[\s>\u200b-\u200f\u2060\u00ad]/g, () => '');
  const withDashes = (short: string): string =>
    replaceEach(joined, /[\u2010-\u2014]/g, ([dash]) =>
      dash === '—' ? '--' : dash === '–' ? short : '-',
    );
  return joined.includes('–') ? [withDashes('--'), withDashes('-')] : [withDashes('-')];
}

function lastLine(text: string): string {
  const lines = text.slice(-4 * MAX_HEADING).split('\n');
  const said = lines.map((line) => line.replace(/^[\s>]+/, '').trim()).filter(Boolean);
  return said.at(-1)?.slice(0, MAX_HEADING) ?? '';
}

/** Finds every block in a text, even when quoted in an e-mail or wrapped in a platform's HTML. */
export function findBlocks(text: string): Block[] {
  const untagged = replaceEach(cleanText(text), /<\/?[a-z][^<>]*>|&gt;/gi, ([found]) =>
    found.startsWith('<') ? '\n' : '>',
  );
  const plain = replaceEach(untagged, /(?:&nbsp;|&#160;|[^\S\n])+/g, () => ' ');
  const pieces = plain.split(marker(BEGIN), MAX_IN_A_TEXT + 2);
  if (pieces.length > MAX_IN_A_TEXT + 1)
    throw new InputError('This is over the limit of 30,000 hand-ins in one file.');
  const end = marker(END);
  return pieces.slice(1).map((piece, index) => ({
    heading: lastLine(
      pieces[index]
        .slice(-4 * MAX_HEADING)
        .split(end)
        .at(-1) ?? '',
    ),
    tokens: tokensIn(piece.split(end, 1)[0]),
  }));
}

export const hasEndOfBlock = (text: string): boolean => marker(END).test(text);
