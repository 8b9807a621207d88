import { getLineInfo, tokenizer } from 'acorn';
import { MAX_PROGRAM_LENGTH, type Fault } from '../lib/exercise/program.ts';
import { faultAt } from './faults.ts';
import { KINDS } from './punctuation-kinds.ts';

const MAX_REPAIRS = 300;

const kindOf = (character: string): (typeof KINDS)[number] | undefined =>
  KINDS.find(({ characters, plain }) => character && `${characters}${plain}`.includes(character));

/** The first place that is not a token. Comments and proper strings may hold anything. */
function unreadablePlace(source: string): number | undefined {
  try {
    Array.from(tokenizer(source, { ecmaVersion: 'latest' }));
    return undefined;
  } catch (error) {
    return (error as { pos?: number }).pos;
  }
}

/** The character to replace next: a stray one, or the curly end of a string that is left open. */
function placeToRepair(source: string): number | undefined {
  const at = unreadablePlace(source);
  const kind = at === undefined ? undefined : kindOf(source[at]);
  if (at === undefined || !kind) return undefined;
  return source[at] === kind.plain ? closingQuote(source, at) : at;
}

/** The curly quote that ends the string opened here. The apostrophe of ‘it’s’ does not. */
function closingQuote(source: string, opening: number): number | undefined {
  const { characters, plain } = kindOf(source[opening]) ?? {};
  if (plain !== '"' && plain !== "'") return undefined;
  const [rest] = source.slice(opening + 1).split('\n', 1);
  const at = rest.search(new RegExp(`${plain}|[${characters}](?!\\p{L})`, 'u'));
  return at < 0 || rest[at] === plain ? undefined : opening + 1 + at;
}

const madePlain = (source: string, at: number | undefined): string =>
  at === undefined
    ? source
    : source.slice(0, at) + kindOf(source[at])?.plain + source.slice(at + 1);

/** For a program with a syntax error: names the first such character, and replaces them all. */
export function punctuationFault(source: string): Fault | undefined {
  const first = source.length > MAX_PROGRAM_LENGTH ? undefined : placeToRepair(source);
  if (first === undefined) return undefined;

  let fixedSource = source;
  let at: number | undefined = first;
  for (let repairs = 0; at !== undefined && repairs < MAX_REPAIRS; repairs++) {
    const opensString = at === unreadablePlace(fixedSource);
    if (opensString) fixedSource = madePlain(fixedSource, closingQuote(fixedSource, at));
    fixedSource = madePlain(fixedSource, at);
    at = placeToRepair(fixedSource);
  }

  const { name, plain } = kindOf(source[first]) ?? {};
  const message = `The character ${source[first]} is ${name}. Use a plain ${plain} here.`;
  return { ...faultAt('syntax', getLineInfo(source, first).line, message), fixedSource };
}
