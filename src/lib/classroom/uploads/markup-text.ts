import { joinPieces, replaceEach } from '../../long-text.ts';

/** How a kind of markup becomes plain text. Any other element only wraps its text. */
export interface Markup {
  /** What an element puts in the text, at each of its tags. */
  readonly characters: Readonly<Record<string, string>>;
  /** Elements whose text is not on the page. */
  readonly hidden: readonly string[];
}

const lineBreaks = (names: string): Record<string, string> =>
  Object.fromEntries(names.split(' ').map((name) => [name, '\n']));

export const HTML: Markup = {
  characters: lineBreaks('blockquote br div h1 h2 h3 h4 h5 h6 hr li p pre td textarea th tr'),
  hidden: ['script', 'style', 'title'],
};

export const WORD: Markup = {
  characters: { ...lineBreaks('w:p w:br w:cr'), 'w:tab': ' ', 'w:nobreakhyphen': '-' },
  // A text box is written twice, the second time as a fallback.
  hidden: ['w:del', 'w:movefrom', 'w:instrtext', 'mc:fallback', 'wp:posoffset', 'wp:align'],
};

export const OPEN_DOCUMENT: Markup = {
  characters: { ...lineBreaks('text:p text:h text:line-break'), 'text:s': ' ', 'text:tab': ' ' },
  hidden: ['text:tracked-changes', 'office:annotation', 'text:note', 'office:binary-data'],
};

const NAMED = new Map(
  Object.entries({
    amp: '&',
    apos: "'",
    gt: '>',
    lt: '<',
    quot: '"',
    nbsp: ' ',
    shy: '',
    hyphen: '-',
    ndash: '–',
    mdash: '—',
    lowbar: '_',
    period: '.',
  }),
);
const LAST_CODE_POINT = 0x10ffff;

const decodeEntities = (text: string): string =>
  replaceEach(text, /&(?:#(\d{1,7})|#x([\da-f]{1,6})|([a-z]+));/gi, ([whole, ten, hex, name]) => {
    if (name) return NAMED.get(name) ?? whole;
    return String.fromCodePoint(Math.min(LAST_CODE_POINT, ten ? Number(ten) : parseInt(hex, 16)));
  });

/** The text as a reader sees it, however the editor has cut it into runs. */
export function markupText(source: string, { characters, hidden }: Markup): string {
  const characterOf = new Map(Object.entries(characters));
  function* pieces(): Generator<string, void, void> {
    let at = 0;
    let depthHidden = 0;
    for (const tag of source.matchAll(/<(\/?)([a-z!?][^\s<>/]*)(?:[\s/][^<>]*)?>/gi)) {
      const name = tag[2].toLowerCase();
      if (depthHidden === 0) yield source.slice(at, tag.index) + (characterOf.get(name) ?? '');
      if (hidden.includes(name) && !tag[0].endsWith('/>'))
        depthHidden = Math.max(0, depthHidden + (tag[1] ? -1 : 1));
      at = tag.index + tag[0].length;
    }
    yield source.slice(at);
  }
  return decodeEntities(joinPieces(pieces()));
}
