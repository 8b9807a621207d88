import { explain } from '../../input-error.ts';
import { cleanText } from '../../text.ts';
import type { ParsedDungeon } from '../dungeon.ts';
import { findWarnings } from './warnings.ts';
import { dotTokens } from './dot-tokens.ts';
import { readDot } from './read-dot.ts';
import { readRooms } from './read-rooms.ts';
import { forgiveStraySpaces } from './stray-spaces.ts';

function isDot(text: string): boolean {
  try {
    const tokens = dotTokens(text);
    const first = tokens.next().value;
    return /^(strict|graph|digraph)$/i.test(first.text) && tokens.next().value.text !== '=';
  } catch (error) {
    return !explain(error);
  }
}

/** A word processor or a phone curls the quotation marks. Beside straight ones they are text. */
function straighten(text: string): string {
  return text.includes('"') || /[:[,]\s?'/.test(text) ? text : text.replace(/[“”„]/g, '"');
}

/** Text copied from a chat or a README often keeps its fence. The lines keep their numbers. */
const unfence = (text: string): string => text.replace(/^ {0,3}```\w* *$/gm, '');

/** Reads JSON, a JavaScript literal (which is never run) or a Graphviz graph. */
export function parseDungeon(text: string): ParsedDungeon {
  const source = straighten(unfence(cleanText(text)));
  const dungeon = isDot(source)
    ? readDot(source)
    : { ...forgiveStraySpaces(readRooms(source)), warnings: [] };
  return { ...dungeon, warnings: [...dungeon.warnings, ...findWarnings(dungeon)] };
}
