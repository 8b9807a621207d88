import { explain } from '../../input-error.ts';
import { replaceEach } from '../../long-text.ts';
import { cleanText } from '../../text.ts';
import type { Dungeon, ParsedDungeon } from '../dungeon.ts';
import { dotTokens } from './dot-tokens.ts';
import { findWarnings } from './find-warnings.ts';
import { readDot } from './read-dot.ts';
import { readRooms } from './read-rooms.ts';
import { forgiveStraySpaces } from './stray-spaces.ts';
import { WarningList } from './warning-list.ts';

function isDot(text: string): boolean {
  try {
    const tokens = dotTokens(text);
    const first = tokens.next().value;
    return /^(strict|graph|digraph)$/i.test(first.text) && !/^[=:]$/.test(tokens.next().value.text);
  } catch (error) {
    return !explain(error);
  }
}

/** A word processor or a phone curls the quotation marks. Beside straight ones they are text. */
function straighten(text: string): string {
  return text.includes('"') || /[:[,]\s?'/.test(text)
    ? text
    : replaceEach(text, /[“”„]/g, () => '"');
}

/** Text copied from a chat or a README often keeps its fence. The lines keep their numbers. */
function unfence(text: string): string {
  const fence = /^ {0,3}```\w* *$/gm;
  // A fence that first comes after a brace is part of a name.
  return text.search(fence) < text.indexOf('{')
    ? replaceEach(text, fence, () => '')
    : text.replace(/\n```\s*$/, '');
}

export interface Reading {
  readonly dungeon: Dungeon;
  /** What the text seems to say, but the dungeon does not hold. */
  readonly unread: string[];
  /** What had to be guessed. */
  readonly guesses: string[];
}

export function readDungeon(text: string): Reading {
  const source = straighten(unfence(cleanText(text)));
  const unread = new WarningList();
  const { dungeon, guesses } = isDot(source)
    ? readDot(source, unread)
    : { dungeon: forgiveStraySpaces(readRooms(source, unread)), guesses: [] };
  return { dungeon, unread: unread.list(), guesses };
}

/** Reads JSON, a game's source (which is never run) or a Graphviz graph. */
export function parseDungeon(text: string): ParsedDungeon {
  const { dungeon, unread, guesses } = readDungeon(text);
  return { ...dungeon, warnings: [...guesses, ...unread, ...findWarnings(dungeon)] };
}
