import { nameSplitter } from './names.ts';
import { hiddenWords, keepOriginals, showCopies, showOriginals, STAND_IN } from './stand-ins.ts';

const LEFT_ALONE = `${STAND_IN}, [translate=no], svg, head, script, style, select, textarea`;

const isFont = (node: Node): boolean => node.nodeName === 'FONT';
const textsOf = (nodes: readonly Node[]): Text[] => nodes.filter((node) => node instanceof Text);

function textsIn(root: Node): Text[] {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts = textsOf([root]);
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  return texts;
}

function childrenBefore(parent: Node, records: readonly MutationRecord[]): ChildNode[] {
  let children: Node[] = [...parent.childNodes];
  for (const { addedNodes, removedNodes, previousSibling } of [...records].reverse()) {
    children = children.filter((node) => ![...addedNodes].includes(node));
    children.splice(
      previousSibling ? children.indexOf(previousSibling) + 1 : 0,
      0,
      ...removedNodes,
    );
  }
  return children as ChildNode[];
}

/**
 * Keeps a page working while a browser translates it. The translator swaps text nodes for `<font>`
 * elements, and Svelte would go on writing to the nodes that are gone. It returns a way to run
 * `wake` on an island that is for the moment exactly as the server wrote it.
 */
export function watchTranslator(): (island: Element, wake: () => unknown) => unknown {
  const observer = new MutationObserver(mend);
  /** Some translators swap a text node for another text node. */
  const replacements = new WeakMap<Node, Text>();
  let isTranslated = false;

  function mend(records: MutationRecord[]): void {
    const byParent = new Map<Element, MutationRecord[]>();
    const toLookAt: Node[] = [];
    const stale = new Set<Element>();
    for (const record of records) {
      const { target, type } = record;
      if (type === 'childList') {
        if (!byParent.get(target as Element)?.push(record))
          byParent.set(target as Element, [record]);
        continue;
      }
      if (!target.parentNode) replacements.get(target)?.replaceWith(target);
      if (hiddenWords.delete(target) && target.parentElement) stale.add(target.parentElement);
      toLookAt.push(target);
    }

    for (const [parent, own] of byParent) {
      const added = own.flatMap(({ addedNodes }) => [...addedNodes]);
      const removed = own.flatMap(({ removedNodes }) => [...removedNodes]);
      if (added.some(isFont) && removed.length > 0) {
        if (!isTranslated) observer.observe(document, { ...TREE, characterData: true });
        isTranslated = true;
        if (parent.closest(STAND_IN)) continue;
        keepOriginals(parent, childrenBefore(parent, own));
        toLookAt.push(...textsOf(removed));
      } else if (
        isTranslated &&
        [...parent.childNodes, ...removed].some((n) => hiddenWords.has(n))
      ) {
        // "Show original" takes the translation away, and may bring its own copy of the words.
        const words = [...parent.childNodes].map((node) => hiddenWords.get(node));
        if (removed.some(isFont))
          for (const text of textsOf(added)) if (words.includes(text.data)) text.remove();
        stale.add(parent);
        toLookAt.push(...added);
      } else {
        const [gone, come] = [textsOf(removed), textsOf(added)];
        if (gone.length === come.length) gone.forEach((text, at) => follow(text, come[at]));
        if (isTranslated) toLookAt.push(...added.filter((node) => !hiddenWords.has(node)));
        if (come.some((text) => hiddenWords.has(text))) stale.add(parent);
      }
    }
    if (isTranslated) offerAgain(stale, toLookAt.flatMap(textsIn));
  }

  function follow(text: Text, replacement: Text): void {
    replacements.set(text, replacement);
    observer.observe(text, { characterData: true });
  }

  function offerAgain(stale: Set<Element>, texts: readonly Text[]): void {
    const split = nameSplitter();
    for (const text of texts) {
      const parent = text.parentElement;
      if (!parent || parent.closest(LEFT_ALONE)) continue;
      const isHidden = hiddenWords.has(text);
      const isCopied = isHidden && parent.querySelector(':scope > [data-stand-in]');
      const words = text.data || (isCopied ? '' : hiddenWords.get(text)) || '';
      if ((isHidden && text.data) || split(words).length > 1) stale.add(parent);
    }
    for (const parent of stale) {
      if (parent.closest(LEFT_ALONE)) showOriginals(parent);
      else showCopies(parent, split);
    }
    observer.takeRecords();
  }

  const TREE = { childList: true, subtree: true };
  observer.observe(document, TREE);

  return (island, wake) => {
    mend(observer.takeRecords());
    if (!isTranslated) return wake();
    const hidden = textsIn(island).filter((text) => hiddenWords.has(text));
    const parents = new Set(hidden.map((text) => text.parentElement as Element));
    parents.forEach(showOriginals);
    const result = wake();
    observer.takeRecords();
    offerAgain(parents, textsIn(island));
    return result;
  };
}
