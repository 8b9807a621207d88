import type { Spot } from '$lib/search/excerpt.ts';
import { isUnsearched } from '$lib/search/pages.ts';
import { tokensOf } from '$lib/search/tokens.ts';
import { unfold } from './folds.ts';

export const fragmentFor = ({ word, earlier }: Spot): string =>
  `#find:${encodeURIComponent(word)}:${earlier}`;

function* searchedText(node: Node): Generator<Text> {
  if (node instanceof Text) yield node;
  if (!(node instanceof Element) || isUnsearched(node.localName, node.getAttributeNames())) return;
  for (const child of node.childNodes) yield* searchedText(child);
}

/** Marks the word that a search hit names in the address, and scrolls to it. */
export function showFoundWord(): void {
  const [, wanted, earlier] = /^#find:(.+):(\d+)$/.exec(location.hash) ?? [];
  const main = document.querySelector('main');
  if (!wanted || !main) return;
  for (const old of main.querySelectorAll('mark.found')) old.replaceWith(...old.childNodes);
  const uses = [...searchedText(main)].flatMap((node) =>
    tokensOf(node.data)
      .filter(({ word }) => encodeURIComponent(word) === wanted)
      .map((token) => ({ node, ...token })),
  );
  // An old link may count further than the page now does.
  const use = uses[Math.min(Number(earlier), uses.length - 1)];
  if (!use) return;
  const range = new Range();
  range.setStart(use.node, use.start);
  range.setEnd(use.node, use.end);
  const mark = Object.assign(document.createElement('mark'), { className: 'found', tabIndex: -1 });
  range.surroundContents(mark);
  unfold(mark);
  mark.focus({ preventScroll: true });
  mark.scrollIntoView({ block: 'center' });
}
