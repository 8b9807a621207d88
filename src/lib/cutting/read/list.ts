import { InputError } from '../../input-error.ts';
import { quote } from '../../words.ts';
import type { Ends } from '../segment.ts';
import { findBooking, readsLikeTitle } from './booking.ts';
import type { Collector } from './collector.ts';
import { findColumns } from './column-names.ts';
import { plainCharacters } from './number.ts';
import { readPair } from './pair.ts';
import { readPosition, type Pair, type Position } from './position.ts';
import { isTitle } from './title.ts';
import { isComment } from './cells.ts';
import { MAX_ROW_LENGTH, rowsOf, type Place, type Row } from './rows.ts';

const NAMED = String.raw`(?:(?:const |let |var )?\w{1,40} ?= ?|\{\s{0,40}"?\w{1,40}"? ?: ?)?`;
const GAP = String.raw`(?:\s|(?:#|//)[^\n]*\n){0,400}`;
const OUTER_BRACKET = new RegExp(String.raw`^[ \t]{0,40}${NAMED}\[(?=${GAP}[[({\]])`, 'm');
const BARE_ITEMS = /^[ \t]{0,40}(?=\{\s{0,40}["'a-z]|[[(][^\n\])]{1,40}[\])],? ?[[(])/im;
const TOKEN = /"(?:[^"\\\n]|\\.){0,10000}"|(?:#|\/\/).*|[[\](){}\n]/g;
const SEARCHED = 10_000;

interface Opening {
  readonly at: number;
  readonly isBracketed: boolean;
  readonly titles: readonly Row[];
}

/** Where the items start, if the text is a list in JSON, or as JavaScript or Python prints one. */
export function findList(text: string): Opening | undefined {
  const top = text.slice(0, SEARCHED);
  const outer = OUTER_BRACKET.exec(top);
  const match = outer ?? BARE_ITEMS.exec(top);
  if (!match) return undefined;
  const above = top.slice(0, match.index).split('\n');
  const isHeading = (line: string): boolean => isTitle(line) || readsLikeTitle(findBooking(line));
  if (!above.every((line) => isComment(line) || isHeading(line))) return undefined;
  const titles = [...rowsOf(top.slice(0, match.index))].filter((row) => !isComment(row.text));
  return { at: match.index + match[0].length, isBracketed: outer !== null, titles };
}

function parseObject(text: string): Record<string, unknown> {
  const asJson = (): string =>
    text
      .replace(/[“”']/g, '"')
      .replace(/([{,]\s*)(\w+)(?=\s*:)/g, '$1"$2"')
      .replace(/,\s*\}$/, '}');
  try {
    return JSON.parse(/^\{\s*"/.test(text) && !/,\s*\}$/.test(text) ? text : asJson());
  } catch {
    throw new InputError(`${quote(text)} is not a segment. Write it as {"start": 3, "end": 7}.`);
  }
}

function readItem(item: string, ends: Ends): Pair {
  if (item.length > MAX_ROW_LENGTH)
    throw new InputError(`${quote(item)} is too long for a segment.`);
  const text = plainCharacters(item);
  if (text[0] === '[' && text.at(-1) === ']') return readPair(text.slice(1, -1), ends);
  if (text[0] !== '{' || !text.includes(':')) return readPair(text, ends);
  const object = parseObject(text);
  const keys = 'start' in object && 'end' in object ? undefined : Object.keys(object);
  const columns = keys && findColumns(keys);
  if (keys && !columns) throw new InputError(`${quote(text)} needs a “start” and an “end”.`);
  const positionAt = (key: string): Position => {
    const value = object[key];
    return readPosition(typeof value === 'string' ? value : JSON.stringify(value), false);
  };
  const [start, end] =
    keys && columns ? [keys[columns.start], keys[columns.end]] : ['start', 'end'];
  const day =
    keys && columns?.day !== undefined ? object[keys[columns.day]] : (object.date ?? object.day);
  return [
    positionAt(start),
    positionAt(end),
    day === undefined ? undefined : JSON.stringify(day).replaceAll('"', ''),
  ];
}

/** Takes the list apart item by item, because `JSON.parse` cannot say which line is at fault. */
export function readList(
  text: string,
  { at, isBracketed, titles }: Opening,
  into: Collector,
): void {
  for (const title of titles) into.skip(title.line, title.text);
  let line = text.slice(0, at).split('\n').length;
  let [depth, from, item] = [0, at, ''];
  let opened: Omit<Place, 'to'> = { line, from };
  let isOpen = isBracketed;
  const refuseStray = (stray: string): void => {
    if (/[^\s,;]/.test(stray)) into.refuse(line, `${quote(stray.trim())} is not a segment.`);
  };

  TOKEN.lastIndex = at;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const [token] = match;
    const before = text.slice(from, match.index);
    from = TOKEN.lastIndex;
    if (depth === 0) refuseStray(before);
    else if (item.length <= MAX_ROW_LENGTH) item += isComment(token) ? before : before + token;

    if (token === '\n') line++;
    else if ('[({'.includes(token)) {
      if (depth++ === 0) [item, opened] = [token, { line, from: match.index }];
    } else if (depth > 0) {
      if ('])}'.includes(token) && --depth === 0)
        into.take({ line: opened.line, from: opened.from, to: from }, () =>
          readItem(item, into.ends),
        );
    } else if (token === ']' && isOpen) isOpen = false;
    else if (!isComment(token) && !(token === '}' && isBracketed && !isOpen)) refuseStray(token);
  }
  if (depth > 0) into.refuse(opened.line, `${quote(item.trim())} is never closed.`);
  else if (isOpen) into.refuse(line, 'The list has no closing “]”. It may have been cut short.');
  else refuseStray(text.slice(from));
}
