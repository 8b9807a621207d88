// A student's program with nothing in it that says who wrote it.
import type { Language } from '../../exercise/program.ts';
import { tokensIn } from '../../highlight.ts';
import { nameWords } from '../name-match.ts';

/** Words of the two languages that are names too, and strings that a program may depend on. */
const LANGUAGE_WORDS = `abs add all any at bin cos do dir exp float hex id if in inf infinity int is key
  len list log long map max min nan new next number object of or pop pow set sin str string sum tan
  undefined val zip function boolean`;
const WORD = /[\p{L}_$][\p{L}\p{M}\p{N}_$]*/gu;
const STRING = /^("""|'''|["'`])([^]*?)(\1?)$/;
/** A shorter name is found only as a whole part of a variable's name: Al is not in `total`. */
const SHORTEST_INSIDE = 4;
const COMMENT_WAS_HERE = '\0';

export interface Secrets {
  /** Everyone's, as listed and as typed. */
  readonly names: readonly string[];
  /** The exercise's own programs, prompt and inputs. What is in these gives nobody away. */
  readonly publicText: string;
}

/** `adaBestCut2` → `ada`, `best`, `cut`. */
const partsOf = (word: string): string[] =>
  nameWords(word.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').replace(/\d+/g, ' '));

/** Gives each text a stand-in of its own, so that what was equal stays equal. */
function standIns(make: (number: number) => string): (text: string) => string {
  const given = new Map<string, string>();
  return (text) => {
    if (!given.has(text)) given.set(text, make(given.size + 1));
    return given.get(text) as string;
  };
}

/**
 * Comments go. Strings become “…” unless the exercise has them too, since a nickname is on no list.
 * A variable that holds a name gets another. The caller must check that it still does the same.
 */
export function withoutNames(source: string, language: Language, secrets: Secrets): string {
  const publicWords = new Set(`${secrets.publicText} ${LANGUAGE_WORDS}`.match(WORD));
  const publicParts = new Set([...publicWords].flatMap(partsOf));
  const names = [...new Set(secrets.names.flatMap(nameWords))].filter(
    (name) => name.length > 1 && !publicParts.has(name),
  );
  const isName = (part: string): boolean =>
    !publicParts.has(part) &&
    names.some((name) => (name.length < SHORTEST_INSIDE ? part === name : part.includes(name)));

  let stem = 'name';
  while (new RegExp(`${stem}\\d`).test(source)) stem += '_';
  const rename = standIns((number) => stem + number);
  const mask = standIns((number) => (number === 1 ? '…' : `…${number}`));

  function maskText(text: string): string {
    const plain = text.replace(/\\[nt]/g, ' ');
    const isPublic = (plain.match(WORD) ?? []).every((word) => publicWords.has(word));
    return isPublic && !/\d{3}/.test(plain) ? text : mask(text);
  }

  function cleanString(literal: string, holdsCode: boolean): string {
    const [, open, inside, close] = STRING.exec(literal) ?? [];
    if (open === undefined) return literal;
    const code = language === 'python' ? /(\{[^{}]*\})/ : /(\$\{[^{}]*\})/;
    const pieces = holdsCode ? inside.split(code) : [inside];
    return (
      open + pieces.map((text, at) => (at % 2 ? clean(text) : maskText(text))).join('') + close
    );
  }

  function clean(code: string): string {
    return [...tokensIn(code, language)]
      .map(({ text, kind }, at, all) => {
        if (kind === 'comment') return COMMENT_WAS_HERE;
        if (kind === 'literal')
          return cleanString(text, text[0] === '`' || /^r?fr?$/i.test(all[at - 1]?.text ?? ''));
        return kind || publicWords.has(text) || !partsOf(text).some(isName) ? text : rename(text);
      })
      .join('');
  }

  return clean(source.normalize().replace(/\r\n?/g, '\n'))
    .split('\n')
    .filter((line) => !line.includes(COMMENT_WAS_HERE) || line.replaceAll('\0', '').trim() !== '')
    .map((line) => line.replaceAll(COMMENT_WAS_HERE, ' ').trimEnd())
    .join('\n')
    .replace(/^\n+/, '');
}
