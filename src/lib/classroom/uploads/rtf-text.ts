import { joinPieces } from '../../long-text.ts';

const CHARACTERS = new Map(
  Object.entries({
    par: '\n',
    line: '\n',
    cell: '\n',
    page: '\n',
    sect: '\n',
    // TextEdit ends a line with a bare backslash.
    '\n': '\n',
    '\r': '\n',
    tab: ' ',
    '~': ' ',
    _: '-',
    endash: '–',
    emdash: '—',
    lquote: '‘',
    rquote: '’',
    '\\': '\\',
    '{': '{',
    '}': '}',
  }),
);
/** Each hides the rest of its group. */
const HIDDEN =
  /^(\*|fonttbl|colortbl|stylesheet|info|pict|object|fldinst|listtext|pntext|footnote|(head|foot)er[lrf]?)$/;
const TOKEN = /\\([a-z]+)(-?\d+)? ?|\\'([\da-f]{2})|\\([^])|([{}])|([^\\{}\r\n]+)/gi;
const MAX_DEPTH = 1000;

interface Group {
  readonly isHidden: boolean;
  readonly isDeleted: boolean;
  /** How many characters follow each `\u`, for readers that do not know it. */
  readonly substitutes: number;
}

export const isRtf = (text: string): boolean => /^\s*\{\\rtf/.test(text);

function decoderFor(source: string): TextDecoder {
  try {
    return new TextDecoder(`windows-${/\\ansicpg(\d+)/.exec(source)?.[1]}`);
  } catch {
    return new TextDecoder('windows-1252');
  }
}

/** The text of a Rich Text file, as Word, LibreOffice, WordPad and TextEdit write it. */
export function rtfText(source: string): string {
  const decoder = decoderFor(source);
  const outer: Group[] = [];
  let group: Group = { isHidden: false, isDeleted: false, substitutes: 1 };
  let toSkip = 0;

  function control(word: string, value: number): string {
    if (HIDDEN.test(word)) group = { ...group, isHidden: true };
    else if (word === 'deleted') group = { ...group, isDeleted: value !== 0 };
    else if (word === 'plain') group = { ...group, isDeleted: false };
    else if (word === 'uc') group = { ...group, substitutes: value };
    else if (word === 'u') toSkip = group.substitutes;
    return word === 'u' ? String.fromCharCode(value) : (CHARACTERS.get(word) ?? '');
  }

  function* pieces(): Generator<string, void, void> {
    for (const [, word, value, hex, symbol, brace, plain] of source.matchAll(TOKEN)) {
      const skipped = Math.min(toSkip, plain?.length ?? 1);
      toSkip = brace ? 0 : toSkip - skipped;
      let text = '';
      if (brace === '}') group = outer.pop() ?? group;
      else if (brace) outer.splice(MAX_DEPTH, 1, group);
      else if (plain) text = plain.slice(skipped);
      else if (skipped > 0) continue;
      else if (hex) text = decoder.decode(Uint8Array.of(parseInt(hex, 16)), { stream: true });
      else text = control(word ?? symbol, Number(value ?? 1));
      if (!group.isHidden && !group.isDeleted) yield text;
    }
  }
  return joinPieces(pieces());
}
