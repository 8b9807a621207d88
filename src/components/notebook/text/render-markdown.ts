import type { Fields } from '$lib/notebook/ipynb/format.ts';
import { FORMULA_MARK, markUp, type Formula } from '$lib/notebook/page/markdown.ts';
import { safeHtml } from './safe-html.ts';

const LONGEST_PLAIN = 100_000;

/** Gives each formula an element, which holds it as typed. In code it stays plain text. */
function placeFormulas(root: Node, formulas: readonly Formula[]): [Formula, HTMLElement][] {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  const places: [Formula, HTMLElement][] = [];
  for (const text of texts.filter(({ data }) => data.search(FORMULA_MARK) >= 0)) {
    const pieces = text.data.split(FORMULA_MARK).map((piece, at) => {
      const formula = at % 2 === 1 ? formulas[Number(piece)] : undefined;
      if (!formula || text.parentElement?.closest('code, pre')) return formula?.typed ?? piece;
      const place = Object.assign(document.createElement('span'), { textContent: formula.typed });
      places.push([formula, place]);
      return place;
    });
    text.replaceWith(...pieces);
  }
  return places;
}

export function renderPlain(source: string): Node {
  const more = source.length > LONGEST_PLAIN ? '\n\n[The rest is too long to show here.]' : '';
  const textContent = source.slice(0, LONGEST_PLAIN) + more;
  return Object.assign(document.createElement('pre'), { textContent });
}

export function renderMarkdown(source: string, attachments?: Fields): Node {
  const marked = markUp(source);
  if (!marked) return renderPlain(source);
  const fragment = safeHtml(marked.html, attachments);
  const places = placeFormulas(fragment, marked.formulas);
  if (places.length > 0) {
    void import('./typeset.ts').then(({ typeset }) => places.forEach((each) => typeset(...each)));
  }
  return fragment;
}
