// A text node that Svelte knows stays in its place, emptied, and a stand-in after it shows its words.

/** The words of each emptied node. */
export const hiddenWords = new WeakMap<Node, string>();

/** A translator moves the parts of a sentence about. */
const firstOrders = new WeakMap<Node, ChildNode[]>();

export const STAND_IN = 'font, [data-stand-in]';
const isStandIn = (node: Node): boolean => node instanceof Element && node.matches(STAND_IN);

function hide(text: Text): void {
  if (!text.data.trim()) return;
  hiddenWords.set(text, text.data);
  text.data = '';
}

/** `before` is the children that `parent` had until the translator came. */
export function keepOriginals(parent: Element, before: readonly ChildNode[]): void {
  const own = before.filter((node) => !isStandIn(node));
  firstOrders.set(parent, own);
  let previous: ChildNode | undefined;
  for (const node of own) {
    if (node.parentNode !== parent) {
      if (node instanceof Element) continue;
      node.parentNode?.replaceChild(node.cloneNode(), node);
      if (node instanceof Text) hide(node);
      if (previous) previous.after(node);
      else parent.prepend(node);
    }
    previous = node;
  }
}

/** Leaves `parent` as Svelte believes it to be. */
export function showOriginals(parent: Element): void {
  for (const node of [...parent.childNodes]) {
    if (isStandIn(node)) node.remove();
    else if (hiddenWords.has(node)) node.nodeValue ||= hiddenWords.get(node) ?? '';
    hiddenWords.delete(node);
  }
  const order = (firstOrders.get(parent) ?? []).filter((node) => node.parentNode === parent);
  firstOrders.delete(parent);
  for (let at = order.length - 1; at > 0; at--) {
    if (order[at].compareDocumentPosition(order[at - 1]) & Node.DOCUMENT_POSITION_FOLLOWING)
      order[at].before(order[at - 1]);
  }
}

function span(...children: (Node | string)[]): HTMLElement {
  const made = document.createElement('span');
  made.style.all = 'unset';
  made.append(...children.filter(Boolean));
  return made;
}

function name(text: string): HTMLElement {
  const made = span(text);
  made.setAttribute('translate', 'no');
  return made;
}

/** Gives the translator a new copy of each run of text, in one piece and with its names marked. */
export function showCopies(parent: Element, split: (sentence: string) => string[]): void {
  showOriginals(parent);
  const runs: Text[][] = [[]];
  for (const node of parent.childNodes) {
    if (node instanceof Element) runs.unshift([]);
    else if (node instanceof Text && node.data) runs[0].push(node);
  }
  for (const run of runs) {
    const sentence = run.map(({ data }) => data).join('');
    if (!sentence.trim()) continue;
    const copy = span(...split(sentence).map((piece, at) => (at % 2 ? name(piece) : piece)));
    copy.dataset.standIn = '';
    run[0].after(copy);
    for (const text of run) {
      hiddenWords.set(text, text.data);
      text.data = '';
    }
  }
}
